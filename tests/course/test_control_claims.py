"""What the lessons and challenges on SARSA's family say is so, on other seeds too."""

from contextlib import closing

import msgspec
import pytest

from rltui.common.work import complete
from rltui.course.outline import BUNDLED
from rltui.course.session import Session
from tests.course.bundled import LESSONS, at_step

SEEDS = [None, 1]


def shown(lesson_id, step_id, seed=None):
    session = at_step(lesson_id, step_id, seed)
    complete(session.show_me())
    return session.lab.read


def test_the_worked_targets_come_out_as_they_do_by_hand():
    fall = -1 - 50
    assert shown("cliff", "letters")("last_target") == -1 + 0.5 * fall
    assert shown("expected-sarsa", "average")("last_target") == pytest.approx(-1 + 0.2 / 4 * fall)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_bold_expected_sarsa_earns_what_a_careful_sarsa_does_until_it_rains(seed):
    read = shown("expected-sarsa", "bold", seed)
    careful = read("compared_return[sarsa alpha=0.1]")
    assert read("compared_return[expected-sarsa]") == pytest.approx(careful, abs=1.5)
    assert read("compared_return[sarsa alpha=1]") < careful - 30
    assert shown("expected-sarsa", "wet", seed)("compared_lead[expected-sarsa alpha=0.25]") > 10


@pytest.mark.parametrize("seed", SEEDS)
def test_long_targets_win_in_the_maze_and_lose_on_the_cliff(seed):
    read = shown("expected-sarsa", "maze", seed)
    for learner in ("n-step-sarsa", "monte-carlo"):
        assert read(f"compared_moves[{learner}]") < 0.75 * read("compared_moves[sarsa]")
    read = shown("expected-sarsa", "far", seed)
    assert read("compared_lead[sarsa]") > 2
    assert read("compared_return[monte-carlo]") == pytest.approx(-1 - 50, abs=2)


def test_about_one_double_q_robot_in_five_gets_hooked_and_most_q_learners_do():
    lesson = LESSONS["double-q"]
    sober = next(step for step in lesson.step if step.id == "sober")
    hooked = twins_hooked = 0
    for seed in range(100):
        step = msgspec.structs.replace(sober, seed=seed)
        session = Session(msgspec.structs.replace(lesson, step=(step,)), BUNDLED)
        complete(session.enter(0, scripted=True))
        complete(session.show_me())
        hooked += session.lab.read("share_left") > 0.5
        twins_hooked += session.lab.read("twin_share_left") > 0.5
    assert 10 <= hooked <= 30 and twins_hooked >= 90


@pytest.mark.parametrize("seed", SEEDS)
def test_double_q_goes_to_the_casino_far_less_often(seed):
    read = shown("double-q", "race", seed)
    assert read("compared_share_left[double-q]") < 0.4 * read("compared_share_left[q-learning]")


@pytest.mark.parametrize("seed", SEEDS)
def test_the_first_few_planning_steps_save_the_most(seed):
    read = shown("dyna", "race", seed)
    none, few, many = (read(f"compared_moves[dyna-q planning={n}]") for n in (0, 5, 50))
    assert none - few > 5 * (few - many) > 0


@pytest.mark.parametrize("lesson_id", ["one-battery", "wet-cliff"])
@pytest.mark.parametrize("seed", range(1, 6))
def test_a_challenges_solution_earns_every_star_on_other_seeds(lesson_id, seed):
    session = at_step(lesson_id, "try", seed)
    with closing(session.lab):
        complete(session.show_me())
    assert session.stars == 3


@pytest.mark.parametrize(
    ("lesson_id", "settings", "stars"),
    [
        ("one-battery", {"learner": "dyna-q", "planning": 100, "alpha": 1}, 0),
        ("one-battery", {"step_reward": -0.01, "alpha": 1}, 0),
        ("one-battery", {"learner": "dyna-q", "step_reward": -0.01, "alpha": 0.5}, 1),
        ("wet-cliff", {"alpha": 0.5}, 0),
        ("wet-cliff", {"learner": "dyna-q", "planning": 20}, 0),
        ("wet-cliff", {"learner": "expected-sarsa", "alpha": 0.5}, 1),
    ],
)
def test_no_one_dial_wins_a_challenge(lesson_id, settings, stars):
    session = at_step(lesson_id, "try")
    with closing(session.lab):
        session.lab.do("set", **settings)
        complete(session.submit())
    assert session.stars == stars
