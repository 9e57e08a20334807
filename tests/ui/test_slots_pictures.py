"""What the casino's pictures say."""

import random

import numpy as np
import pytest

from rltui.labs.slots.settings import LADDER
from rltui.ui.drawing.colours import palette
from rltui.ui.drawing.lines import CLIPPED, spans, widest
from rltui.ui.drawing.sprites import sprite
from rltui.ui.views.slots.evidence import COIN, TRUTH, band_colour
from rltui.ui.views.slots.layout import row_of
from rltui.ui.views.slots.ward import WELL
from tests.ui.looking import pixels
from tests.ui.player import in_lab

ROOMY = (140, 40)


def area(player, colour, arm=None, rows=slice(None)):
    """How many pixels have this colour, in one machine's column or anywhere."""
    row = row_of(player.page.lab.settings.arms, 0, ROOMY[0])
    columns = slice(None) if arm is None else slice(row.edge(arm) + 1, row.edge(arm + 1) + 1)
    return sum(line[columns].count(palette()[colour]) for line in pixels(player)[rows])


def plot(player):
    """The pixel rows between the legend and the numbers."""
    top = next(y for y, line in enumerate(player.lines) if "■ payouts" in line)
    foot = next(y for y, line in enumerate(player.lines) if "×" in line)
    return slice(2 * top + 2, 2 * foot - 2)


def standing_at(player, mark):
    row = row_of(player.page.lab.settings.arms, 0, ROOMY[0])
    line = next(line for line in player.lines[2:] if mark in line)
    return (line.index(mark) - 1 - row.left) // row.pitch


async def hide(player, *parts):
    player.page.hidden_parts = lambda: parts
    await player.hold("", 1)


async def test_everyone_stands_at_the_machine_that_they_pulled():
    async with in_lab("slots", size=ROOMY) as player:
        for key in "3971":
            await player.press(key)
            pulled = [each.last.arm for each in player.page.lab.duel.players]
            assert [standing_at(player, mark) for mark in "●■▲"] == pulled


async def test_hidden_rivals_and_averages_leave_no_trace():
    async with in_lab("slots", size=ROOMY) as player:
        await player.press(*"333")
        await hide(player, "rivals", "averages", "scores", "chart")
        assert not area(player, "series1") + area(player, "series2")
        assert not set("■▲×") & set(player.text)


async def test_a_click_on_a_cabinet_pulls_it():
    async with in_lab("slots", size=ROOMY) as player:
        await player.pilot.click(offset=(int(row_of(10, 0, 140).middle(6)), 6))
        await player.settle()
        assert player.page.lab.count(7) == 1


async def test_a_payout_joins_its_pile_once_the_reels_have_stopped():
    async with in_lab("slots", size=ROOMY, means=[10] * 10, agents=[]) as player:
        await player.press("4")
        rows, shown = plot(player), player.text.count("$10")
        one_coin = area(player, COIN, 3, rows)
        assert one_coin == area(player, COIN, rows=rows) > 0
        await player.hold("pull", 0)
        assert not area(player, COIN, rows=rows)
        assert player.text.count("$10") == shown - 1
        await player.press("4", "4")
        assert area(player, COIN, 3, rows) == 3 * one_coin


@pytest.mark.parametrize("agent", ["ucb:3", "thompson"])
async def test_doubt_shrinks_where_the_pulls_go(agent):
    async with in_lab("slots", size=ROOMY, agents=[agent], means=[2, 6], pulls=200) as player:
        await player.press("m", "end")
        band, rows = band_colour(), plot(player)
        assert area(player, band, 0, rows) > 2 * area(player, band, 1, rows)
        await hide(player, "estimates")
        assert not area(player, band)


async def test_the_truth_is_drawn_only_at_the_end_and_only_if_shown():
    async with in_lab("slots", size=ROOMY, means=[2.3, 8.6], pulls=2, agents=[]) as player:
        await player.press("1")
        assert not area(player, TRUTH)
        await player.press("1")
        assert "truth 2.3 8.6" in player.words
        assert area(player, TRUTH, 1)
        assert area(player, "bad", 0)
        await hide(player, "split")
        assert not area(player, "bad")
        await hide(player, "truth", "chart")
        assert not area(player, TRUTH)
        assert "8.6" not in player.text
        assert "★2" not in player.text


@pytest.mark.parametrize(("key", "won"), [("2", True), ("1", False)])
async def test_confetti_is_for_a_win(key, won):
    async with in_lab("slots", size=ROOMY, means=[0, 10], pulls=8, agents=["random"]) as player:
        await player.press(*key * 8)
        assert ("★ You win! ★" in player.text) == won
        assert bool(area(player, "series3")) == won


async def test_as_many_patients_sit_up_as_were_cured():
    async with in_lab("slots", "doctor", size=ROOMY) as player:
        await player.press("m")
        assert not area(player, WELL["q"])
        quilt = np.asarray(sprite("slots.bed_well", q=WELL["q"]))[..., :3] == palette()[WELL["q"]]
        quilt = quilt.all(axis=2).sum()
        for _ in range(4):
            await player.press("space")
            assert area(player, WELL["q"]) == quilt * player.page.lab.player.last.reward


async def test_a_hundred_machines_come_a_page_at_a_time():
    async with in_lab("slots", arms=100) as player:
        assert "1–10 / 100" in player.text
        await player.press("left", "space")
        assert "91–100 / 100" in player.text
        assert "×1" in player.text


WORLDS = [
    {"arms": 2, "agents": []},
    {"arms": 3, "story": "doctor", "agents": ["ucb:1000000"], "initial": 1e6},
    {"agents": [*LADDER, *LADDER]},
    {"arms": 100, "payout": "gaussian", "story": "doctor", "agents": ["thompson"]},
    {"means": [-1e6, 0, 1e6] * 4, "payout": "gaussian"},
]


@pytest.mark.parametrize("settings", WORLDS)
async def test_every_frame_fits_whatever_is_hidden(settings):
    rng = random.Random(0)
    async with in_lab("slots", runs=3, pulls=6, **settings) as player:
        page = player.page
        for key in ["space", "space", "end", "m"] * 4:
            for width, height in [(80, 13), (80, 22), (99, 38), (140, 38), (200, 58), (9, 2)]:
                for hidden in ([], rng.sample(list(page.lab.parts), 5)):
                    page.hidden_parts = lambda parts=hidden: parts
                    page.motion.hold(page.last_action, rng.random())
                    block = page.view.draw(width, height)
                    if width >= 80:
                        assert widest(block) <= width, (width, height, hidden)
                        assert len(block) <= height, (width, height, hidden)
                        assert all(CLIPPED not in s.ink for line in block for s in spans(line))
            await player.press(key)
