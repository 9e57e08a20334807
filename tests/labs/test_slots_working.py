"""What a watched agent says of its doubts, its fading memory and its nudges; and rebuilding one."""

from math import log, sqrt

import numpy as np
import pytest

from rltui.common.errors import InputError
from rltui.labs.slots.design import designed, knobs_of, values_of
from rltui.labs.slots.settings import SlotsSettings, parse_entrant
from rltui.labs.slots.strategies import STRATEGIES
from tests.labs.helpers import open_lab


def watched(agent, pulls=0, seed=0, **settings):
    lab = open_lab("slots", seed=seed, agents=[agent], **settings)
    lab.do("show", mode="watch")
    for _ in range(pulls):
        lab.do("step")
    return lab


def test_the_bonus_follows_the_counts_that_it_is_handed():
    lab = watched("ucb:2", arms=3)
    lab.do("believe", estimates=[6, 5, 4], counts=[64, 16, 4])
    assert [lab.doubt(arm) for arm in (1, 2, 3)] == pytest.approx(
        [2 * sqrt(log(84) / count) for count in (64, 16, 4)]
    )


def test_thompsons_doubt_halves_with_four_times_the_pulls():
    lab = watched("thompson", arms=2, payout="gaussian")
    lab.do("believe", estimates=[0, 0], counts=[4, 16])
    assert [lab.doubt(1), lab.doubt(2)] == pytest.approx([3.29 / 2, 3.29 / 4], rel=0.05)


@pytest.mark.parametrize("counts", [[1], [1, 0], [1, 10**7], [1, 1.5], "many"])
def test_bad_counts_are_refused(counts):
    with pytest.raises(InputError):
        watched("ucb", arms=2).do("believe", estimates=[1, 2], counts=counts)


@pytest.mark.parametrize("seed", range(5))
def test_the_says_of_the_payouts_add_up_to_the_estimate(seed):
    bot = watched("epsilon:0.5 step_size=0.3", 40, seed, arms=3, drift=0.2).player
    arm = bot.last.arm
    paid = [moment.reward for moment in reversed(bot.recent) if moment.arm == arm]
    assert np.dot(bot.says(40), paid) == pytest.approx(bot.means[arm])
    faded = zip(bot.freshness(), bot.recent, strict=True)
    total = sum(0.3 * share * moment.reward for share, moment in faded if moment.arm == arm)
    assert total == pytest.approx(bot.means[arm])


@pytest.mark.parametrize("baseline", [True, False])
@pytest.mark.parametrize("seed", range(3))
def test_a_nudge_is_the_books_update(seed, baseline):
    lab = watched("gradient:0.2", 9, seed, baseline=baseline)
    chances = lab.player.chances()
    lab.do("step")
    lab.do("tune", value=1)  # which mustn't rewrite what has happened
    usual = lab.winnings() / 10 * baseline
    push = 0.2 * (lab.last_payout() - usual)
    assert (lab.compared_with(), lab.push()) == pytest.approx((usual, push))
    pulled = np.eye(10)[lab.last_pulled() - 1]
    assert lab.player.nudge().moves == pytest.approx(push * (pulled - chances))


def test_agents_are_rebuilt_copied_and_removed_one_at_a_time():
    lab = open_lab("slots", agents=["epsilon:0.1"])
    lab.do("add_agent")
    lab.do("build", agent="greedy initial=5")
    assert lab.settings.agents == ("epsilon:0.1", "greedy initial=5")
    assert (lab.rule(), lab.own("initial")) == ("greedy", 5)
    lab.do("remove_agent")
    assert (lab.rule(), lab.own("initial")) == ("epsilon", 0)
    lab.do("remove_agent")
    with pytest.raises(InputError, match="built-in"):
        lab.do("build", agent="greedy")


@pytest.mark.parametrize("rule", STRATEGIES)
def test_a_new_rule_keeps_only_the_settings_that_it_uses(rule):
    settings, old = SlotsSettings(), parse_entrant("epsilon:0.1 initial=5 try_each_first=true")
    new = designed(values_of(old, settings) | {"rule": rule}, settings)
    assert parse_entrant(new.name) == new
    assert dict(new.options).keys() == dict(old.options).keys() & {k.name for k in knobs_of(new)}
