"""What the slots lab gives its pictures: histograms, doubts and places."""

from collections import Counter
from math import inf, log, sqrt

import pytest
from scipy import stats

from rltui.labs.slots.debrief import places
from rltui.labs.slots.piles import Piles
from tests.labs.helpers import open_lab


def watched(agent, pulls, **settings):
    lab = open_lab("slots", agents=[agent], pulls=1000, **settings)
    lab.do("show", mode="watch")
    for _ in range(pulls):
        lab.do("step")
    return lab.player


@pytest.mark.parametrize("payout", ["binomial", "gaussian"])
@pytest.mark.parametrize("most_bins", [4, 12, 40])
def test_a_histogram_counts_every_payout_in_its_bin(payout, most_bins):
    lab = open_lab("slots", payout=payout, pulls=300, agents=[])
    lab.do("pull", arm=2, times=200)
    you = lab.duel.you
    scale = you.piles.scale(most_bins)
    heights = you.piles.histogram(1, scale)
    assert heights == Counter(scale.bin_of(pull.reward) for pull in you.history)
    assert set(heights) <= set(scale.bins)
    assert len(scale.bins) <= most_bins
    assert not you.piles.histogram(0, scale)


def test_the_scale_tells_nothing_of_an_untried_machine():
    scales = set()
    for other in (1, 1000):
        lab = open_lab("slots", payout="gaussian", means=[0, other])
        lab.do("pull", arm=1, times=5)
        scales.add(lab.duel.you.piles.scale(22))
    assert len(scales) == 1


def test_the_scale_makes_room_for_a_bound_but_not_an_endless_one():
    assert Piles(gaussian=False).scale(22, [12.8, inf]).bins == range(15)


def test_ucbs_doubt_is_its_bonus():
    bot = watched("ucb:2", 30)
    for mean, count, doubt in zip(bot.means, bot.counts, bot.doubts(), strict=True):
        assert doubt == pytest.approx((mean, mean + 2 * sqrt(log(30) / count)))
    assert watched("ucb:2", 0).doubts()[0].high == inf


def test_thompsons_doubt_is_the_middle_of_its_belief():
    bot = watched("thompson", 40)
    for mean, count, doubt in zip(bot.means, bot.counts, bot.doubts(), strict=True):
        belief = stats.beta(1 + mean * count, 1 + (10 - mean) * count, scale=10)
        assert doubt == pytest.approx(belief.interval(0.9), abs=0.15)
    assert max(bot.guesses()) == bot.guesses()[bot.last.arm]


def test_thompsons_doubt_about_bell_curves():
    bot = watched("thompson", 40, payout="gaussian")
    for mean, count, doubt in zip(bot.means, bot.counts, bot.doubts(), strict=True):
        assert doubt == pytest.approx(stats.norm(mean, count**-0.5).interval(0.9), abs=0.1)
    assert watched("thompson", 0, payout="gaussian").doubts()[0] == (-inf, inf)


def test_looking_at_doubts_leaves_the_dice_alone():
    bot = watched("thompson", 5)
    before = bot.agent.rng.bit_generator.state
    bot.doubts()
    assert bot.agent.rng.bit_generator.state == before


def test_other_agents_keep_no_doubts():
    bot = watched("epsilon:0.2", 5)
    assert (bot.doubts(), bot.guesses()) == ([], [])


def test_handed_estimates_clear_the_payouts():
    bot = watched("greedy", 5, arms=2)
    arm = bot.last.arm
    bot.believe([3, 4], [1, 1])
    assert not bot.piles.histogram(arm, bot.piles.scale(11))
    assert bot.last is None


def test_those_who_tie_share_a_place():
    lab = open_lab("slots", means=[10, 10], pulls=3)
    lab.do("finish")
    assert places(lab.duel.players) == [1, 1, 1]
