import math

import numpy as np
import pytest

from rltui.common.work import complete
from rltui.labs.box.litter import HABITS
from rltui.labs.curves import estimate
from rltui.rl.agents.rat import Rat
from rltui.rl.box import HUNGRY, PRESS, SkinnerBox
from rltui.rl.loop import train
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


@pytest.mark.parametrize(
    ("lever", "rate", "steps"),
    [("food", 0.05, 12), ("nothing", 0.3, 7), ("shock", 0.1, 4), ("quiet", 0.05, 5)],
)
def test_the_litter_is_the_average_of_many_real_rats(lever, rate, steps):
    rng, chances = np.random.default_rng(0), []
    for _ in range(2000):
        rat = Rat(rate, rng)
        train(SkinnerBox(lever, rng), rat, 1, steps)
        chances.append(rat.urges(HUNGRY)[PRESS])
    mean, error = estimate(np.array(chances))
    litter = open_lab("box", lever=lever, rate=rate).litter_pressing(steps)
    assert litter == pytest.approx(mean, abs=3.5 * error)


def test_after_one_step_half_the_litter_has_heard_the_buzzer():
    heard = 1 / (1 + math.exp(-0.2 / 0.1))
    assert open_lab("box", "buzzer").litter_pressing(1) == pytest.approx((0.5 + heard) / 2)


def test_a_steered_rat_learns_from_what_you_chose():
    lab = open_lab("box")
    lab.do("act", choice="press")
    lab.do("act", choice="press")
    assert lab.life.rat.worth == pytest.approx(np.array([[0.2, 0], [-0.04, 0]]))
    assert (lab.pellets(), lab.last_reward(), lab.streak()) == (1, -0.2, 0)
    lab.do("show", mode="watch")
    assert (lab.steps_taken(), lab.pressing("hungry")) == (0, 0.5)


@pytest.mark.parametrize(("steps", "points"), [(60, 61), (2500, 835)])
def test_the_curves_run_from_even_chances_to_the_reported_ones(steps, points):
    result = complete(open_lab("box", steps=steps).report()).with_curves().json
    lines = result["curves"]["pressing"]
    assert {line["name"]: line["y"][-1] for line in lines} == result["pressing"]
    for line in lines:
        assert (line["x"][0], line["x"][-1], len(line["x"])) == (0, steps, points)
        assert line["y"][0] == 0.5


def test_end_and_run_give_the_same_rat():
    lab = open_lab("box", seed=4)
    lab.do("show", mode="watch")
    lab.do("finish")
    assert lab.pressing("fed") == answer("box", seed=4)["pressing"]["fed"]


def crowd(**settings):
    lab = open_lab("box", **settings)
    lab.do("show", mode="crowd")
    return lab


@pytest.mark.parametrize("lever", ["food", "shock", "quiet"])
def test_five_hundred_real_rats_agree_with_the_exact_average(lever):
    lab = crowd(lever=lever, rate=0.1)
    lab.do("step", times=5)
    litter = lab.mode.litter
    assert len(litter.pressing) == sum(litter.counts) == 500
    assert litter.average.mean == pytest.approx(lab.litter_pressing(5), abs=3.5 * litter.average.se)
    for chance, habit in zip(litter.pressing, litter.habits, strict=True):
        assert HABITS[habit][0] <= chance <= HABITS[habit][1]
    assert (lab.steps_taken(), lab.pressing("hungry")) == (5, litter.pressing[0])


def test_a_step_of_the_crowd_that_is_cut_short_is_not_taken_twice():
    whole, cut = crowd(), crowd()
    work = cut.start("step")
    next(work)
    work.close()
    for lab in (whole, cut):
        lab.do("step", times=2)
    assert cut.mode.litter.pressing == whole.mode.litter.pressing


def test_a_new_setting_brings_a_new_crowd():
    lab = crowd()
    lab.do("step")
    lab.do("set", rate=0.5)
    assert set(lab.mode.litter.pressing) == {0.5}
