"""Nets that play: how surely they learn, and how soon beside Stable-Baselines3's."""

import random
from contextlib import closing
from io import BytesIO
from statistics import median

import numpy as np

from rltui.common.work import complete
from rltui.labs.deep.training import MOVES_A_SECOND
from rltui.labs.deep.tries import Try
from rltui.labs.deep.worlds import FLAP
from tests.benchmarks.figure import Figure, timed
from tests.labs.helpers import open_lab
from tests.labs.judge import SOLVED, cartpole_score, saved_policy

SEEDS = 10
HALF_A_MINUTE = 30 * MOVES_A_SECOND


def cartpole(learner, seeds):
    from tests.benchmarks import zoo

    seconds, passed = [], 0
    with closing(open_lab("deep", learner=learner)) as lab:
        lab.do("train", moves=0)  # which loads torch
        for seed in seeds:
            lab.do("restart", seed=seed)
            seconds.append(timed(lambda: complete(lab.report()), repeats=1).seconds)
            passed += cartpole_score(saved_policy(BytesIO(complete(lab.exported())))) >= SOLVED
    yield Figure(
        f"`{learner}`: saved nets that score {SOLVED}", passed, f"of {SEEDS}", target="≥ 9"
    )
    theirs = median(zoo.seconds_to_solve(learner, seed) for seed in seeds)
    yield Figure(f"`{learner}`: time to solve, median", median(seconds), "s", theirs, "≥ 5×", True)


def flap(seeds):
    """The live game's own clock is used, so this is what a watcher sees at 30 s."""
    passed, seconds = 0, []
    with closing(open_lab("deep", "flap")) as lab:
        lab.do("show", mode="watch")
        for seed in seeds:
            lab.do("restart", seed=seed)
            while not lab.trained() and lab.race.clock < HALF_A_MINUTE:
                lab.do("step")
            passed += lab.trained() and lab.score() >= 50
            seconds.append(lab.race.clock / MOVES_A_SECOND)
    yield Figure(
        "`flap`: runs that clear 50 gates within 30 s", passed, f"of {SEEDS}", target="≥ 9"
    )
    yield Figure("`flap`: watched training, median", median(seconds), "s", target="≤ 30")


def random_flapping(chance, games=1000):

    tries = (Try(FLAP, game).play_out(lambda _: random.random() < chance) for game in range(games))
    return np.mean([each.score for each in tries])


def nets():
    seeds = random.sample(
        range(10_000, 1_000_000), SEEDS
    )  # new ones each time, so none is tuned to
    yield from cartpole("ppo", seeds)
    yield from cartpole("dqn", seeds)
    yield from flap(seeds)
    best = max(random_flapping(chance) for chance in (0.05, 0.1, 0.2, 0.5))
    yield Figure("`flap`: random play, at its best rate of flapping", best, "gates", target="< 1")
