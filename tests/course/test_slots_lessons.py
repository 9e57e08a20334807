"""What the later lessons on slot machines say holds on other seeds, and their examples fit."""

import pytest

from rltui.common.work import complete
from tests.course.bundled import at_step


def after(lesson_id, step_id, seed=None):
    session = at_step(lesson_id, step_id, seed)
    complete(session.show_me())
    return session.lab.read


@pytest.mark.parametrize("seed", range(5))
def test_thompson_spends_little_on_a_dud(seed):
    assert after("doubt", "waste", seed)("count[3]") <= 5


def test_a_constant_step_size_ends_nearer_to_a_drifting_truth():
    lag, follow = (
        sum(after("drift", step_id, seed)("mean_error") for seed in range(10))
        for step_id in ("lag", "follow")
    )
    assert follow < 0.7 * lag


def test_the_worked_pulls_are_those_that_the_replies_were_written_for():
    read = after("preferences", "letdown")
    assert 0 < read("last_payout") < read("compared_with")
    read = after("preferences", "push")
    assert (read("last_payout"), read("compared_with")) == pytest.approx((9, 5))
    read = after("preferences", "bare")
    assert 0 < read("last_payout") < read("best_mean") / 2


@pytest.mark.parametrize("seed", range(5))
def test_preferences_find_the_best_machine(seed):
    assert after("preferences", "climb", seed)("chance[2]") > 0.9


@pytest.mark.parametrize(
    ("agent", "stars"),
    [
        ("greedy initial=10 step_size=0.3", 1),
        ("epsilon:0.05 initial=10 step_size=0.7", 3),
        ("softmax:1 initial=10 step_size=0.3", 3),
    ],
)
def test_the_restless_casino_takes_more_than_the_last_lessons_optimist(agent, stars):
    session = at_step("restless", "design")
    session.lab.do("build", agent=agent)
    complete(session.submit())
    assert session.stars == stars
