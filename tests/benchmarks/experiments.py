"""Experiments against their baselines. A figure is given only if both sides' results agree."""

import math
import random
from contextlib import closing
from functools import partial

import numpy as np

from rltui.common.work import complete
from rltui.labs import lab_class
from rltui.labs.scenes import load_scene
from rltui.numerics.jobs import warm_up
from tests.benchmarks import baselines, solving
from tests.benchmarks.figure import Figure, timed
from tests.labs.helpers import answer, open_lab


def repeated(runs, one_run):
    random.seed(0)
    return np.array([one_run() for _ in range(runs)])


def assert_alike(mean, error, theirs):
    """Within four standard errors, since the two sides roll different dice."""
    doubt = math.hypot(error, theirs.std(ddof=1) / math.sqrt(len(theirs)))
    assert abs(mean - theirs.mean()) < 4 * doubt, f"{mean} against {theirs.mean()}, ± {doubt}"


def plain_arena(arms, runs, pulls):
    rng = np.random.default_rng(0)
    strategies = (baselines.epsilon_greedy_regret, baselines.softmax_regret)
    return [repeated(runs, partial(strategy, arms, pulls, rng)) for strategy in strategies]


def arena(arms, target="", runs=2000, pulls=500):
    agents = ["epsilon:0.2", "softmax:0.7"]
    ours = timed(partial(answer, "slots", agents=agents, runs=runs, pulls=pulls, arms=arms))
    theirs = timed(partial(plain_arena, arms, runs, pulls))
    for agent, regrets in zip(ours.result["agents"], theirs.result, strict=True):
        assert_alike(agent["regret"], agent["regret_se"], regrets)
    what = f"arena: ε-greedy and softmax, {runs:,} × {pulls} pulls, {arms} machines"
    return Figure(what, ours.seconds, "s", theirs.seconds, target, speedup=True)


def ad_nets(runs, target="", steps=2000):
    def plain():
        return repeated(runs, partial(baselines.net_regret, steps, np.random.default_rng(0)))

    # The first of the repeats loads torch, on both sides.
    with closing(open_lab("ads", "classic", steps=steps, runs=runs)) as lab:
        ours = timed(lambda: complete(lab.report()).json)
    theirs = timed(plain)
    if runs > 1:
        assert_alike(ours.result["regret"], ours.result["regret_se"], theirs.result)
    what = f"ad nets: {runs} × {steps:,} visitors"
    return Figure(what, ours.seconds, "s", theirs.seconds, target, speedup=True)


def plain_q_learning(scene, runs, episodes):
    settings = load_scene(lab_class("qlearn"), scene).changed({"episodes": episodes})
    world = settings.world()
    table = baselines.as_lists(world.played)
    return repeated(runs, partial(baselines.q_learning_return, table, world.layout.start, settings))


def q_learning(scene, runs, target="", episodes=500):
    settings = {"scene": scene, "runs": runs, "episodes": episodes, "learner": "q-learning"}
    plain = partial(plain_q_learning, scene, runs, episodes)
    warm_up(open_lab("qlearn", **settings).pupil.job).result()
    repeats = 3 if runs > 1 else 20
    ours, theirs = timed(partial(answer, "qlearn", **settings), repeats), timed(plain, repeats)
    if runs > 1:
        assert_alike(ours.result["final_return"], ours.result["final_return_se"], theirs.result)
    what = f"Q-learning on `{scene}`: {runs:,} × {episodes} episodes"
    return Figure(what, ours.seconds, "s", theirs.seconds, target, speedup=True)


def experiments():
    yield arena(10, "≥ 30×")
    yield arena(100, "≥ 25×")
    yield ad_nets(1, "≥ 1.5×")
    yield ad_nets(32, "≥ 25×")
    yield from solving.figures()
    yield q_learning("book-cliff", 1000, "≥ 25×")
    yield q_learning("book-cliff", 1, "≥ 1×")
    yield q_learning("lake", 1000, "≥ 25×")
