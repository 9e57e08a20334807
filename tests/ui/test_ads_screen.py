import re

from rltui.labs.ads.settings import ADS
from tests.ui.player import in_lab
from tests.without_torch import needs_torch


async def test_the_ad_nets_reward_climbs_and_a_ghost_stays():
    def clicks():
        return float(re.search(r"clicks (\d+\.\d)", player.text)[1])

    async with in_lab("ads", steps=2000) as player:
        await player.press("p")
        await player.tick(2)
        early = clicks()
        await player.press("p", "end")
        assert clicks() > early + 2
        await player.press("s", "right")
        assert "○ last run" in player.text


async def test_the_microscope_walks_one_visitor_through():
    async with in_lab("ads") as player:
        await player.press("m", "m", *["space"] * 7)
        assert "7/8 The loss is the mean squared error" in player.words
        assert player.page.lab.steps_done() == 1


async def test_a_dead_trainer_is_explained_and_restarted():
    async with in_lab("ads") as player:
        await player.press("space")
        player.page.lab.trainer.child.process.kill()
        await player.press("space")
        assert "Press r to start it again" in player.words
        await player.press("r", "space")
        assert "1 of 10,000 visitors" in player.text


async def test_a_blown_up_net_says_so():
    async with in_lab("ads", learning_rate=10, steps=100) as player:
        await player.press("end")
        assert "The net blew up" in player.text


@needs_torch
async def test_the_microscope_shows_all_ten_ads_in_eighty_columns():
    async with in_lab("ads") as player:
        await player.click("microscope")
        await player.press("space", "space")
        predicted = player.page.lab.training.last.predicted
        for ad, clicks in zip(ADS, predicted, strict=True):
            assert re.search(rf"{ad} +{clicks:.2f}", player.text)
