"""The planner on any MDP: its steps, its rewind, and where it ends up."""

import random
from fractions import Fraction

import numpy as np
import pytest

from rltui.common.work import complete
from rltui.labs.planning.planner import Planner
from rltui.numerics.jobs.compiler import compiled
from rltui.numerics.sweeps import Sweeps
from rltui.rl.planning import NO_ACTION, PolicyIteration, RandomWalker, ValueIteration
from tests.numerics import exact_mdp as exact
from tests.numerics.exact_mdp import go, mdp_of, random_table, toss

GAMMA = Fraction(9, 10)
SWEEPING = [(method, in_place) for method in ("value", "random") for in_place in (False, True)]


def do(step, times=1):
    for _ in range(times):
        complete(step())


@pytest.mark.parametrize(("method", "in_place"), SWEEPING)
@pytest.mark.parametrize("seed", range(10))
def test_each_backup_matches_fractions_and_can_be_taken_back(seed, method, in_place):
    table = random_table(random.Random(seed))
    planner, values, seen = Planner(mdp_of(table, GAMMA), method, in_place), [0] * len(table), []
    for _ in range(3):
        known = values if in_place else [*values]
        for state in (state for state, actions in enumerate(table) if actions):
            if planner.settled:
                break
            q = exact.q_values(table[state], known, GAMMA)
            values[state] = max(q.values()) if method == "value" else sum(q.values()) / len(q)
            wanted = [float(q.get(action, -np.inf)) for action in range(planner.q_values.shape[1])]
            assert planner.upcoming == state
            assert planner.q_values_of(state) == pytest.approx(wanted)
            seen.append(planner.values.tolist())
            do(planner.forward_one_state)
            assert planner.values == pytest.approx(np.array(values, dtype=float))
    by_sweeps = Planner(planner.mdp, method, in_place)
    do(by_sweeps.forward, 3)
    assert by_sweeps.values.tolist() == planner.values.tolist()
    part = len(planner.turns) - 1
    do(planner.back)
    do(planner.forward_one_state, part)
    for earlier in reversed(seen[-part - 1 :]):
        assert planner.values.tolist() == earlier
        do(planner.back)


@pytest.mark.parametrize("seed", range(50))
def test_every_way_of_planning_ends_at_the_true_values(seed):
    rng = random.Random(seed)
    mdp = mdp_of(random_table(rng), rng.choice([0.5, 0.9, 1, 1]))
    for method, in_place in [*SWEEPING, ("policy", False)]:
        planner, reporter = (
            Planner(mdp, method, in_place, watch, seed % 2) for watch in (True, False)
        )
        do(planner.finish)
        do(reporter.conclude)
        truth, valued = planner.truth, ~planner.valueless
        assert planner.values[valued] == pytest.approx(truth.values[valued], abs=1e-6)
        assert not (planner.arrows > truth.best)[valued].any()
        assert (planner.arrows.any(axis=1) == mdp.allowed.any(axis=1))[valued].all()
        assert (reporter.truth.best == truth.best).all()
        assert planner.diverges or reporter.sweeps == planner.sweeps


@pytest.mark.parametrize(("method", "in_place"), SWEEPING)
def test_finishing_agrees_with_stepping_and_rewinds_through_it(method, in_place):
    mdp = mdp_of([{0: toss(0, 1, 1), 2: go(1, 0.3)}, {1: toss(0, 2, -0.7)}, {0: go(0)}], 0.9)
    stepped, finished, seen = Planner(mdp, method, in_place), Planner(mdp, method, in_place), []
    while not stepped.at_end:
        seen.append(stepped.values)
        do(stepped.forward)
    do(finished.finish)
    assert finished.sweeps == stepped.sweeps > 50
    assert finished.policy_settled_at == stepped.policy_settled_at
    for values in reversed(seen):
        do(stepped.back)
        do(finished.back)
        assert stepped.values.tolist() == values.tolist()
        assert finished.values == pytest.approx(values, abs=1e-12)


def test_in_place_news_crosses_a_road_in_one_sweep():
    mdp = mdp_of([{0: go(None, 1)}, *({0: go(state)} for state in range(9))], 1)
    planners = [Planner(mdp, "value", in_place) for in_place in (False, True)]
    for planner in planners:
        do(planner.finish)
    assert [planner.sweeps for planner in planners] == [11, 2]


def test_policy_iteration_evaluates_and_improves_by_turns():
    planner = Planner(mdp_of([{0: go(None, 1), 1: go(1)}, {1: go(None, 4)}, {}], 0.5), "policy")
    seen = []
    while not planner.at_end:
        do(planner.forward)
        seen.append((planner.values[0], planner.frame.policy.tolist(), planner.frame.switched))
    assert seen == [(1, [0, 1, -1], None), (1, [1, 1, -1], 1), (2, [1, 1, -1], None), (2, [1, 1, -1], 0)]  # fmt: skip
    assert not planner.frame.shortcut


@pytest.mark.parametrize("seed", range(60))
def test_policy_iteration_takes_the_same_steps_in_plain_loops_as_on_arrays(seed):
    rng = random.Random(seed)
    mdp = mdp_of(random_table(rng), rng.choice([0.5, 0.9, 1, 1]))
    stepped, finished = Planner(mdp, "policy"), Planner(mdp, "policy")
    while not stepped.at_end:
        do(stepped.forward)
    do(finished.finish)
    for _ in range(finished.frame.number):
        assert stepped.frame.number == finished.frame.number
        assert stepped.frame.policy.tolist() == finished.frame.policy.tolist()
        assert stepped.values.tolist() == finished.values.tolist()
        do(stepped.back)
        do(finished.back)


@pytest.mark.parametrize("seed", range(20))
def test_the_listed_loops_reach_the_true_values_with_no_help(seed):
    mdp = mdp_of(random_table(random.Random(seed)), 0.9)
    planner = Planner(mdp, "value")
    do(planner.solve)
    first_allowed = np.where(mdp.allowed.any(axis=1), mdp.allowed.argmax(axis=1), NO_ACTION)
    for method in (ValueIteration(mdp, bool(seed % 2)), PolicyIteration(mdp, first_allowed)):
        method.run(1e-10, 1000)
        assert method.values == pytest.approx(planner.truth.values, abs=1e-8)


@pytest.mark.parametrize("method", ["value", "policy"])
def test_an_action_that_risks_an_endless_loss_is_never_best(method):
    planner = Planner(mdp_of([{0: toss(None, 1, 5), 1: go(None, -9)}, {0: go(1, -1)}], 1), method)
    do(planner.finish)
    assert planner.q_values[0].tolist() == planner.q_values_of(0).tolist() == [-np.inf, -9]
    assert planner.arrows[0].tolist() == [False, True]


@pytest.mark.parametrize("kind", [ValueIteration, RandomWalker])
def test_compiled_sweeps_are_the_plain_ones(kind):
    def job(seed):
        mdp = mdp_of(random_table(random.Random(seed)), 0.9)
        return Sweeps(kind(mdp, bool(seed % 2)), 40, 1e-3)

    advance = compiled(job(0))
    for seed in range(20):
        plain, fast = job(seed), job(seed)
        while not plain.done:
            plain.advance(0)
        advance(fast, 10**6)
        assert (fast.done, fast.sweeps) == (True, plain.sweeps)
        assert fast.history.tolist() == plain.history.tolist()
        listed = job(seed).iteration
        listed.run(1e-3, 40)
        assert listed.values.tolist() == fast.history[fast.sweeps].tolist()
