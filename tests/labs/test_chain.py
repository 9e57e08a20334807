import random
import re
from fractions import Fraction

import numpy as np
import pytest
import sympy

from rltui.common.errors import InputError
from rltui.common.work import complete
from tests.labs.helpers import answer, open_lab


def chain(matrix, **settings):
    return answer("chain", matrix=matrix, **{"states": [], "start": None} | settings)


def test_haunted():
    result = answer("chain", "haunted", steps=3)
    assert result["distribution"] == [0.25728125, 0.18759375, 0.555125]
    assert result["limit"] == result["stationary"][0] == pytest.approx([12 / 49, 9 / 49, 28 / 49])
    lab = open_lab("chain", "haunted")
    assert (lab.settles_at(), lab.settles_at(5e-9)) == (4, 18)


def test_grinstead_and_snell():
    oz = chain([["1/2", "1/4", "1/4"], ["50%", 0, "1/2"], ["1/4", "1/4", "1/2"]], steps=6)
    assert oz["distribution"] == [0.400146484375, 0.199951171875, 0.39990234375]
    drunkard = answer("chain", "drunkard", steps=4)
    assert drunkard["distribution"] == [0.375, 0, 0.25, 0, 0.375]
    assert drunkard["steps_to_absorb"] == [0, 3, 4, 3, 0]
    assert drunkard["limit"] == [0.5, 0, 0, 0, 0.5]


@pytest.mark.parametrize(
    ("matrix", "start", "periods", "limit"),
    [
        ([[0, 1], [1, 0]], [1, 0], [2], None),
        ([[0, 1], [1, 0]], [0.5, 0.5], [2], [0.5, 0.5]),
        ([[1, 0], [0, 1]], [1, 0], [1, 1], [1, 0]),
        # A cycle that is never entered doesn't stop the settling.
        ([[1, 0, 0], [0, 0, 1], [0, 1, 0]], [1, 0, 0], [1, 2], [1, 0, 0]),
        # One that is entered at odd and even steps equally often doesn't either.
        (
            [[0, 0.5, 0.5, 0], [0, 0, 1, 0], [0, 0, 0, 1], [0, 0, 1, 0]],
            [1, 0, 0, 0],
            [2],
            [0, 0, 0.5, 0.5],
        ),
        ([[0.5, 0.5, 0], [0, 0, 1], [0, 1, 0]], [1, 0, 0], [2], None),
    ],
)
def test_cycles_and_traps(matrix, start, periods, limit):
    result = chain(matrix, start=start)
    assert (result["periods"], result["limit"]) == (periods, limit)


def test_very_rare_transitions_keep_their_digits():
    assert chain([[1, 1e-20], [3e-20, 1]])["stationary"] == [[0.75, 0.25]]
    leaky = chain([[1, 1e-30, 3e-30], [0, 1, 0], [0, 0, 1]])
    assert leaky["limit"] == pytest.approx([0, 0.25, 0.75])
    assert leaky["steps_to_absorb"][0] == pytest.approx(2.5e29)


def test_a_long_run_of_rare_transitions_does_not_underflow():
    size = 150
    matrix = np.eye(size, k=1) * 1e-3 + np.eye(size, k=-1) * 0.999
    matrix[0, 0], matrix[-1] = 0.999, np.eye(size)[-1]
    result = chain(matrix.tolist())
    assert result["limit"][-1] == pytest.approx(1)
    assert result["steps_to_absorb"][0] is None


def test_a_billion_steps_of_200_states_do_not_drift():
    cycle = chain(np.roll(np.eye(200), 1, axis=1).tolist(), steps=10**9 - 1)
    assert cycle["distribution"][199] == 1
    matrix = np.random.default_rng(0).dirichlet(np.ones(200), 200)
    mixed = chain(matrix.tolist(), steps=10**9)
    assert mixed["distribution"] == pytest.approx(mixed["stationary"][0], abs=1e-13)


def test_rounded_rows_are_rescaled_with_a_notice():
    matrix = [[0.7, 0.2, 0.1], [0.33, 0.33, 0.33], [0.1, 0.1, 0.8]]
    assert chain(matrix, steps=300)["distribution"] == pytest.approx([6 / 17, 3 / 17, 8 / 17])
    assert "laughing" in open_lab("chain", matrix=matrix).settings.notices()[0]


@pytest.mark.parametrize("seed", range(60))
def test_against_exact_fractions(seed):
    rng = random.Random(seed)
    size = rng.randint(1, 6)
    weights = [[rng.choice([0, 0, 0, 0, 1, 2, 10**12]) for _ in range(size)] for _ in range(size)]
    for row in weights:
        row[rng.randrange(size)] += not any(row)
    exact = sympy.Matrix([[Fraction(w, sum(row)) for w in row] for row in weights])
    result = chain([[str(entry) for entry in row] for row in exact.tolist()], steps=9)
    assert result["distribution"] == pytest.approx(
        [float(p) for p in (exact**9)[0, :]], rel=1e-9, abs=0
    )
    assert len(result["stationary"]) == len((exact.T - sympy.eye(size)).nullspace())
    for vector, period in zip(result["stationary"], result["periods"], strict=True):
        members = np.flatnonzero(vector).tolist()
        inner = exact.extract(members, members)
        (fixed,) = (inner.T - sympy.eye(len(members))).nullspace()
        assert [vector[m] for m in members] == pytest.approx(
            [float(p / sum(fixed)) for p in fixed], rel=1e-9, abs=0
        )
        assert period == np.gcd.reduce([n for n in range(1, 13) if (inner**n)[0, 0]])
    if steps := result["steps_to_absorb"]:
        passing = [state for state in range(size) if exact[state, state] != 1]
        times = (sympy.eye(len(passing)) - exact.extract(passing, passing)).inv() * sympy.ones(
            len(passing), 1
        )
        assert [steps[state] for state in passing] == pytest.approx(
            [float(t) for t in times], rel=1e-9
        )


def test_going_back_and_forward_repeats_the_same_throws():
    lab = open_lab("chain")
    lab.do("step", times=200)
    path, crowd = lab.now.path, lab.now.crowd.tolist()
    lab.do("back", times=150)
    lab.do("step", times=150)
    assert (lab.now.path, lab.now.crowd.tolist()) == (path, crowd)


def test_the_thrower_and_the_crowd_follow_the_exact_chances():
    lab = open_lab("chain", steps=5000)
    lab.do("finish")
    assert lab.frequency("angry") == pytest.approx(28 / 49, abs=0.03)
    assert lab.crowd("angry") == pytest.approx(1000 * 28 / 49, abs=55)


def test_end_leaps_a_billion_steps():
    lab = open_lab("chain", "cycle", steps=10**9)
    lab.do("finish")
    assert (lab.steps_taken(), lab.state()) == (10**9, "paper")
    lab.do("back")
    assert lab.state() == "rock"


def test_a_hundred_steps_at_once_are_a_hundred_single_ones():
    one_by_one, at_once = open_lab("chain", seed=3), open_lab("chain", seed=3)
    for _ in range(100):
        one_by_one.do("step")
    at_once.do("step", times=100)
    for fact in ("state", "crowd[holy]", "frequency[angry]", "chance[laughing]"):
        assert at_once.read(fact) == pytest.approx(one_by_one.read(fact))


def curves(scene, steps):
    report = complete(open_lab("chain", scene, steps=steps).report()).with_curves()
    return {line["name"]: line for line in report.json["curves"]["distribution"]}


def test_the_curves_give_each_states_chance_at_each_step():
    home = curves("drunkard", 4)["home"]
    assert (home["x"], home["y"]) == ([0, 1, 2, 3, 4], [0, 0, 0.25, 0.25, 0.375])
    assert curves("drunkard", 0)["corner"]["y"] == [1]


def test_the_curves_of_a_billion_steps_thin_out():
    paper = curves("cycle", 10**9)["paper"]
    assert paper["x"][998:1002] == [998, 999, 1024, 2048]
    assert paper["x"][-1] == 10**9
    assert paper["y"] == [step % 3 == 1 for step in paper["x"]]


def test_the_oracle_is_markov_only_with_two_throws():
    one, two = open_lab("chain", "one-throw"), open_lab("chain", "two-throws")
    assert (one.follows("no", "yes", "yes"), one.follows("yes", "yes", "yes")) == pytest.approx(
        (0.8, 0.1)
    )
    assert two.follows("no-yes", "yes-yes", "yes-no") == pytest.approx(
        two.follows("yes-yes", "yes-yes", "yes-no")
    )


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"matrix": [[0.9, 0.5], [0.1, 0.5]]}, "transpos"),
        ({"start": [0.4, 0.25, 0.25]}, "start: The chances add up to 0.9"),
        ({"start": "hol"}, "Did you mean “holy”"),
        ({"matrix": [[1.2, -0.2], [0.5, 0.5]]}, "row 1: Entry 1"),
        ({"matrix": [[0.5, 0.489], [0.5, 0.5]]}, "row 1: The chances add up to 0.989"),
        ({"matrix": [[1, 0], [1]]}, "row 2: It has 1 entries"),
        ({"matrix": [[float("nan"), 1], [0, 1]]}, "matrix must be"),
        ({"matrix": [[80, 20], [30, 60]]}, "row 2: .* add up to 90. Make them add up to 100"),
        ({"matrix": [[90, 50], [10, 50]]}, "transpos"),
        ({"matrix": [[7, 2], [1, 3]]}, "row 1: Entry 1 is 7"),
        ({"matrix": [[10**400, 0], [0, 1]]}, "row 1: Entry 1"),
        ({"matrix": [[1.001, -0.001], [0, 1]]}, "row 1: Entry 2"),
        ({"matrix": []}, "empty"),
        ({"matrix": [[1] + [0] * 200] * 201}, "limit of 200"),
        ({"states": ["a", "b", "a"]}, "State 3 needs a name of its own"),
        ({"steps": 10**9 + 1}, "1,000,000,000"),
    ],
)
def test_refusals(settings, words):
    with pytest.raises(InputError, match=words):
        open_lab("chain", **settings)


def test_a_row_may_be_in_bare_percentages():
    lab = open_lab("chain", matrix=[[80, 15, 5], ["95%", 5, "-"], [0, 0, 1]], start=[50, 25, 25])
    assert lab.matrix.tolist() == [[0.8, 0.15, 0.05], [0.95, 0.05, 0], [0, 0, 1]]
    assert lab.first.tolist() == [0.5, 0.25, 0.25]
    assert lab.settings.notices() == ["Read as percentages: start, row holy, row laughing."]


def test_rounding_dust_is_zero():
    lab = open_lab("chain", matrix=[[0.8, 0.2, 1 - 0.8 - 0.2], [0.3, 0.5, 0.2], [0, 0, 1]])
    assert lab.entry("holy", "angry") == 0
    assert "rounding error" in lab.settings.notices()[0]


@pytest.mark.parametrize(
    ("matrix", "start", "said", "unsaid"),
    [
        ([[0.5, 0.5, 0], [0, 1, 0], [0, 0, 1]], "a", "in b after 2 steps.* can't reach c", "/"),
        ([[0.5, 0.5, 0], [0, 1, 0], [0, 0, 1]], "c", "starts in c.* can't reach b", "absorbed"),
        ([[0, 1, 1e-300], [0, 1, 0], [0, 0, 1]], "a", "in b / c after one step", "reach"),
        ([[1, 0, 0], [0, 0, 1], [0, 1, 0]], "a", "can't reach b / c", "cycle"),
        ([[1, 0, 0], [0, 0, 1], [0, 1, 0]], "b", "cycles with period 2.* never settle", "may"),
        ([[1, 0, 0], [0, 0, 1], [0, 1, 0]], [0.5, 0.5, 0], "may end in a cycle", "It cycles"),
    ],
)
def test_the_summary_speaks_of_what_the_start_can_reach(matrix, start, said, unsaid):
    lab = open_lab("chain", states=["a", "b", "c"], matrix=matrix, start=start)
    summary = complete(lab.report()).readable[-1]
    assert re.search(said, summary)
    assert unsaid not in summary
