import pytest

from tests.labs.helpers import answer, open_lab


def test_a_rat_learns_to_press_only_when_hungry():
    pressing = answer("box", steps=200)["pressing"]
    assert pressing["hungry"] > 0.99
    # A wasted press costs 0.2, at a temperature of 0.1: 1 / (1 + e²).
    assert pressing["fed"] == pytest.approx(0.119, abs=0.02)


@pytest.mark.parametrize(("lever", "most"), [("nothing", 0.2), ("shock", 0.05)])
def test_it_unlearns(lever, most):
    lab = open_lab("box")
    lab.do("show", mode="watch")
    lab.do("finish")
    lab.do("set", lever=lever)
    assert lab.pressing("hungry") > 0.99
    lab.do("finish")
    assert lab.pressing("hungry") < most


def test_negative_reinforcement_makes_pressing_common():
    assert answer("box", "buzzer")["pressing"]["hungry"] > 0.9
