"""The exact solver on any MDP, against fractions and plain sweeps."""

import os
import random
from fractions import Fraction

import numpy as np
import pytest

from rltui.common.work import complete
from rltui.numerics.routes import moves_to_end
from rltui.numerics.truth import Cause, best_actions, true_solution, true_values
from tests.numerics import exact_mdp as exact
from tests.numerics.exact_mdp import ALMOST_1, ENORMOUS, go, mdp_of, random_table, toss

SEEDS = range(int(os.environ.get("RLTUI_RANDOM_WORLDS", 80)))
N = np.nan


def solved(table, gamma=1, at_random=False):
    return complete(true_solution(mdp_of(table, gamma), at_random))


def marked(row):
    return np.flatnonzero(row).tolist()


def assert_ties(solution, table, values, gamma, states, within=0):
    for state in states:
        q = exact.q_values(table[state], values, gamma)
        best = [action for action in q if q[action] >= max(q.values()) - within]
        assert marked(solution.best[state]) == best
        assert solution.policy[state] in (best or [-1])


@pytest.mark.parametrize("at_random", [False, True])
@pytest.mark.parametrize("seed", SEEDS)
def test_discounted_worlds(seed, at_random):
    rng = random.Random(seed)
    table, gamma = random_table(rng), Fraction(rng.choice(["0", "1e-9", "0.5", "0.9", "0.999999"]))
    values = exact.worth(table, table, gamma) if at_random else exact.optimum(table, gamma)[0]
    solution = solved(table, gamma, at_random)
    assert solution.values == pytest.approx(np.array(values, dtype=float), rel=1e-8, abs=1e-8)
    assert_ties(solution, table, values, gamma, range(len(table)))


def swings(table, choices, pick):
    """States whose sweeps never come to rest."""
    history = exact.swept(table, choices, pick)
    return np.ptp(history, axis=0) > 1e-6


def most(q):
    return np.fmax.reduce(q)


def average(q):
    return np.where(np.isnan(q), 0, q).sum(axis=0) / (q == q).sum(axis=0)


@pytest.mark.parametrize("at_random", [False, True])
@pytest.mark.parametrize("seed", SEEDS)
def test_undiscounted_worlds(seed, at_random):
    table = random_table(random.Random(seed))
    solution = solved(table, 1, at_random)
    values, policy = exact.optimum(table, ALMOST_1)
    if at_random:
        values, policy = exact.worth(table, table, ALMOST_1), [[*actions] for actions in table]
    own_swings = swings(table, policy, average)
    any_swings = own_swings | swings(table, [[*actions] for actions in table], most)
    for state, cause in enumerate(solution.causes):
        reached = exact.reached_from(table, state)
        ahead = [values[other] for other in reached if other is not None]
        gains = max(ahead) > ENORMOUS
        loses = (min(ahead) if at_random else values[state]) < -ENORMOUS
        if gains or loses:
            leaving = Cause.NEVER_LEAVES if gains and not at_random else Cause.TRAPPED
            assert cause == (leaving if None in reached else Cause.NO_EXIT)
        elif cause or own_swings[state]:
            assert cause == Cause.SWINGS
            assert (own_swings if at_random else any_swings)[state]
        else:
            assert solution.values[state] == pytest.approx(float(values[state]), abs=1e-9)
    valued = marked(solution.causes == Cause.NONE)
    assert marked(np.isfinite(solution.values)) == valued
    assert not np.delete(solution.best, valued, axis=0).any()
    assert_ties(solution, table, values, 1, valued, within=Fraction(1, ENORMOUS))
    if not at_random:
        earned = exact.swept(table, [[a] * (a >= 0) for a in solution.policy.tolist()], most)
        assert abs(earned - solution.values)[:, valued].max(initial=0) < 1e-6


@pytest.mark.parametrize(
    ("table", "values", "causes"),
    [
        ([{0: toss(None, 1)}, {0: go(1, -1)}], [N, N], "TRAPPED NO_EXIT"),
        ([{0: toss(None, 1), 1: go(None, -9)}, {0: go(1, -1)}], [-9, N], "NONE NO_EXIT"),
        ([{0: toss(None, 1), 1: go(None, 9)}, {0: go(1, 1)}], [N, N], "NEVER_LEAVES NO_EXIT"),
        ([{0: toss(1, 2)}, {0: go(1, 1)}, {0: go(2, -1)}], [N] * 3, "NO_EXIT " * 3),
        ([{0: go(1), 1: go(None, -1)}, {0: go(0)}], [0, 0], "NONE NONE"),
        ([{0: go(1, 1)}, {0: go(0, -1)}], [N, N], "SWINGS SWINGS"),
        ([{0: go(1, 1), 1: go(None, 5)}, {0: go(0, -1)}], [5, 4], "NONE NONE"),
        ([{0: go(1, 1)}, {0: go(0, -1)}, {0: toss(0, 1, 3)}], [N, N, 3], "SWINGS SWINGS NONE"),
        ([{0: toss(0, 1, 1)}, {0: go(0, -2)}], [2 / 3, -4 / 3], "NONE NONE"),
        ([{0: go(None), 1: toss(0, 1, 1)}, {0: go(0, -2)}], [2 / 3, -4 / 3], "NONE NONE"),
        ([{0: [(0.25, 0, 0.3), (0.75, 0, -0.1)]}], [0], "NONE"),
        ([{0: go(1), 1: go(2, 1)}, {0: go(0)}, {0: go(None, -1)}], [0, 0, -1], "NONE " * 3),
    ],
    ids=[
        "may fall into a loss", "can avoid a loss", "can reach a gain", "a gain or a loss",
        "idles", "swings", "leaves a swing", "two swings cancel", "a loop that breaks even",
        "a loop that beats leaving", "a fair bet", "a reward that must be paid back",
    ],
)  # fmt: skip
def test_each_way_to_have_a_value_or_none(table, values, causes):
    worth = complete(true_values(mdp_of(table, 1)))
    assert worth.values == pytest.approx(values, nan_ok=True)
    assert [Cause(cause).name for cause in worth.causes] == causes.split()


def test_a_swing_too_long_to_sweep():
    ring = [{0: go((state + 1) % 6000, {0: 1, 10: -1}.get(state, 0))} for state in range(6000)]
    assert set(solved(ring).causes) == {Cause.SWINGS}


@pytest.mark.parametrize("idle", [False, True])
def test_the_gambler_has_exact_ties_and_a_policy_that_wins(idle):
    heads = Fraction(2, 5)
    table = [
        {
            stake: [(heads, cash + stake, int(cash + stake == 40)), (1 - heads, cash - stake, 0)]
            for stake in range(0 if idle and 0 < cash < 40 else 1, min(cash, 40 - cash) + 1)
        }
        for cash in range(41)
    ]
    solution = solved(table)
    values = exact.worth(table, [[a] * (a >= 0) for a in solution.policy.tolist()], 1)
    assert (values[10], values[20], values[30]) == (heads**2, heads, Fraction(16, 25))
    assert_ties(solution, table, values, 1, range(41))
    assert solution.best.sum(axis=1).max() > 2


def test_a_prize_far_down_a_one_way_road_decides_between_two():
    def road(first, prize):
        return [{0: go(first + i + 1, -1)} for i in range(499)] + [{0: go(None, prize)}]

    table = [{0: go(1), 1: go(501), 2: go(1001)}, *road(1, 1), *road(501, 2), *road(1001, 2)]
    assert marked(solved(table, 0.9).best[0]) == [1, 2]


def test_a_long_row_of_states_that_can_only_wait_or_risk_a_trap():
    row = [{0: toss(None, state), 1: go(state + 1, -1)} for state in range(5000)]
    assert set(solved([{0: go(0, -1)}, *row]).causes[1:]) == {Cause.TRAPPED}


def ladder(rungs, *actions):
    """A fall leads back to the bottom."""
    moves = {
        "climb": lambda s: go(s + 1, -1),
        "leap": lambda s: [(0.01, min(s + 2, rungs), -1), (0.99, 0, -1)],
    }
    return [dict(enumerate(moves[each](s) for each in actions)) for s in range(rungs)] + [{}]


def test_a_shortcut_that_takes_impossible_luck_hides_no_values():
    assert solved(ladder(40, "leap", "climb")).values[:3].tolist() == [-40, -39, -38]


@pytest.mark.parametrize("at_random", [False, True])
def test_an_episode_too_long_to_add_up_gets_no_wrong_value(at_random):
    assert set(solved(ladder(40, "leap"), 1, at_random).causes[:-1]) == {Cause.TOO_LONG}
    assert solved(ladder(4, "leap"), 1, at_random).values[0] == pytest.approx(-10_100)


def test_chances_that_were_computed_tie_despite_their_last_digits():
    third, rest = 1 / 3, (1 - 1 / 3) / 2
    table = [{0: [(third, 1, 0), (rest, None, 0), (rest, None, 0)], 1: [(rest, 1, 0), (third, None, 0), (rest, None, 0)]}, {0: go(None, 1)}]  # fmt: skip
    assert marked(solved(table, 0.9).best[0]) == [0, 1]


def test_moves_to_the_end():
    mdp = mdp_of([{0: go(0), 1: toss(0, 1)}, {0: go(2)}, {}, {1: go(None)}, {0: go(4)}], 1)
    assert moves_to_end(mdp).tolist() == [2, 1, 0, 1, -1]
    assert moves_to_end(mdp, mdp.allowed & [True, False]).tolist() == [-1, 1, 0, -1, -1]


def test_every_state_has_a_best_action_however_small_its_values():
    no = -np.inf
    q = np.array([[0, 0, 0], [1e-9, 0, 1e-9], [5, 5 + 1e-13, 4], [no, -3, -4], [no, no, no]])
    assert [marked(row) for row in best_actions(q)] == [[0, 1, 2], [0, 2], [0, 1], [1], []]
