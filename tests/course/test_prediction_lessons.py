"""What the lessons on TD and n steps say holds on other seeds, and their challenge is fair."""

from itertools import product

import pytest

from rltui.common.work import complete
from tests.course.bundled import at_step


def after(lesson_id, step_id, seed):
    session = at_step(lesson_id, step_id, seed)
    complete(session.answer(None) if session.step.predict else session.show_me())
    return session.lab.read


@pytest.mark.parametrize("seed", [None, 0, 1])
def test_td_beats_even_a_tuned_monte_carlo_unless_its_guesses_are_wild(seed):
    read = after("random-walk", "fair", seed)
    assert read("final_error[td]") < 0.8 * read("final_error[monte-carlo]") < 0.08
    assert after("random-walk", "catch", seed)("error_ratio[td,monte-carlo]") > 2


@pytest.mark.parametrize("seed", [None, 0, 1])
def test_a_few_steps_beat_both_ends_of_the_dial(seed):
    read = after("n-steps", "race", seed)
    assert read("mean_error[n-step]") < read("mean_error[td]") < read("mean_error[monte-carlo]")


def test_no_setting_alone_earns_the_tour_guide_a_second_star():
    lab, errors = at_step("tour-guide", "try").lab, []
    for n, twentieths in product((1, 2, 3), range(1, 21)):
        lab.do("set", n=n, n_step_alpha=twentieths / 20)
        lab.do("move", to="right", times=12)
        errors.append(lab.read("error[n-step]"))
    assert 0.15 < min(errors) < 0.2
