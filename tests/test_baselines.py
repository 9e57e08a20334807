"""The benchmarks' plain loops do the same experiments as the labs. No time is asserted."""

from functools import partial

import numpy as np
import pytest

from rltui.common.work import complete
from tests.benchmarks import baselines
from tests.benchmarks.experiments import assert_alike, repeated
from tests.benchmarks.figure import Figure
from tests.labs.helpers import answer, open_lab


@pytest.mark.parametrize("arms", [10, 30])
@pytest.mark.parametrize(
    ("agent", "plain"),
    [("epsilon:0.2", baselines.epsilon_greedy_regret), ("softmax:0.7", baselines.softmax_regret)],
)
def test_the_bandits_regret_alike(agent, plain, arms):
    (ours,) = answer("slots", agents=[agent], arms=arms, runs=1000, pulls=100)["agents"]
    theirs = repeated(1000, partial(plain, arms, 100, np.random.default_rng(0)))
    assert_alike(ours["regret"], ours["regret_se"], theirs)


def test_the_q_learners_earn_alike_unless_they_explore_differently():
    lab = open_lab("qlearn", "textbook", runs=300, episodes=100)
    ours = complete(lab.report()).json
    plain = partial(
        baselines.q_learning_return, baselines.as_lists(lab.world.played), lab.layout.start
    )
    compare = partial(assert_alike, ours["final_return"], ours["final_return_se"])
    compare(repeated(300, partial(plain, lab.settings)))
    with pytest.raises(AssertionError):
        compare(repeated(300, partial(plain, lab.settings.changed({"epsilon": 0.5}))))


@pytest.mark.parametrize(
    ("figure", "ending"),
    [
        (Figure("", 1, "s", 40, "≥ 30×", speedup=True), "40.0× faster | ≥ 30× |"),
        (Figure("", 4, "s", 1, "≥ 2×", speedup=True), "4.0× slower | ≥ 2×: **missed** |"),
        (Figure("", 3, "ms", 1, "≤ 2.5×"), "3.00× | ≤ 2.5×: **missed** |"),
        (Figure("", 70, "MB", target="< 90 MB"), "| < 90 MB |"),
    ],
)
def test_a_row_says_when_a_target_is_missed(figure, ending):
    assert figure.row().endswith(ending)
