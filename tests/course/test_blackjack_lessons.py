"""What the blackjack lessons say holds on other seeds, and the challenge's stars take thought."""

import pytest

from rltui.common.work import complete
from rltui.labs.blackjack.cells import CELLS
from tests.course.bundled import at_step, words


@pytest.mark.parametrize("seed", [1, 2])
def test_some_gamblers_lead_at_first_and_none_at_last(seed):
    session = at_step("blackjack", "gamblers", seed)
    lab = session.lab
    assert lab.favourite("15 vs 6") == "stick"
    assert lab.gamblers_ahead() > 5 and lab.lucky_chips() > 5
    complete(session.show_me())
    assert lab.gamblers_ahead() == 0


def stars_for(sticks_from):
    session = at_step("card-sense", "try")
    for cell in CELLS:
        if cell.total == sticks_from(cell):
            session.lab.do("stick_from", hand=cell.name)
    complete(session.submit())
    return session.stars, words(session.reply)


def test_monte_carlos_own_chart_wins_no_star():
    stars, reply = stars_for(lambda cell: None)
    assert stars == 0 and "yet hits on a higher one" in reply


@pytest.mark.parametrize("total", range(13, 18))
def test_nor_does_one_that_ignores_the_dealers_card(total):
    stars, reply = stars_for(lambda cell: 18 if cell.soft else total)
    assert stars == 0 and "won't suit every column" in reply


def test_the_last_star_needs_the_soft_hands_too():
    def hard(cell):
        return 13 if 2 <= cell.shown <= 6 else 17

    assert 1 <= stars_for(lambda cell: None if cell.soft else hard(cell))[0] < 3
    assert 1 <= stars_for(hard)[0] < 3
    assert stars_for(lambda cell: 18 if cell.soft else hard(cell))[0] == 3
