"""What the lessons on one neuron claim, over other seeds and other ways to play."""

import pytest

from tests.course.bundled import LESSONS
from tests.labs.helpers import answer, open_lab


@pytest.mark.parametrize("seed", range(10))
def test_layers_alone_stay_straight_and_a_relu_finds_the_hill(seed):
    straight = answer("neuron", "hill", seed, relu=False)
    assert straight["loss"] == pytest.approx(straight["best_line_loss"])
    assert answer("neuron", "hill", seed, steps=300)["loss"] < 0.3
    assert answer("neuron", "hill", seed, units=1, steps=300)["loss"] > 5


def test_the_gold_shop_has_units_on_and_off_when_blame_is_asked_about():
    lab = open_lab("neuron", "hill", LESSONS["bend-the-line"].seed)
    lab.do("step", times=3)
    assert sum(lab.hidden(unit, 2) == 0 for unit in range(1, 5)) == 2


def test_a_unit_that_is_off_takes_no_blame():
    lab = open_lab("neuron", "hill", **LESSONS["wake-the-dead"].settings)
    assert lab.dead_units() == 3
    assert {slope for name, slope in lab.fit.slopes().items() if name != "b"} == {0}


@pytest.mark.parametrize(
    ("turns", "loss"),
    [
        ({}, 7.73),
        ({"b1": -1}, 7.73),
        ({"b3": 2.5}, 7.73),
        ({"b2": -1}, 5.11),
        ({"b1": -1, "b2": -1}, 5.11),
        ({"b2": -1.5, "b3": -1.5}, 0.11),
    ],
)
def test_the_dead_must_be_woken_on_both_sides(turns, loss):
    lab = open_lab("neuron", "hill", **LESSONS["wake-the-dead"].settings)
    for weight, to in turns.items():
        lab.do("turn", weight=weight, to=to)
    lab.do("finish")
    assert lab.loss() == pytest.approx(loss, abs=0.01)


def test_no_straight_line_earns_a_star_by_hand():
    challenge = LESSONS["hinge-by-hinge"]
    assert open_lab("neuron", "hill", **challenge.settings).best_line_loss() > 3
