"""What the casino's pictures say."""

import random
import re

import numpy as np
import pytest

from rltui.labs.slots.settings import LADDER
from rltui.ui.drawing.colours import palette
from rltui.ui.drawing.lines import CLIPPED, spans, widest
from rltui.ui.drawing.sprites import sprite
from rltui.ui.views.slots.evidence import TRUTH, band_colour, coin_colour, estimate_colour
from rltui.ui.views.slots.layout import row_of
from rltui.ui.views.slots.meters import RISING, STRIP, WIDENING
from rltui.ui.views.slots.ward import WELL
from tests.ui.looking import cells, pixels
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


def covered(cells, colour, partial):
    """How many of these cells' worth has this colour, to an eighth."""
    colour = palette()[colour]
    return sum(
        1 if back == colour else max(partial.find(character), 0) / 8 * (front == colour)
        for character, front, back in cells
    )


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
        one_coin = area(player, coin_colour(), 3, rows)
        assert one_coin == area(player, coin_colour(), rows=rows) > 0
        await player.hold("pull", 0)
        assert not area(player, coin_colour(), rows=rows)
        assert player.text.count("$10") == shown - 1
        await player.press("4", "4")
        assert area(player, coin_colour(), 3, rows) == 3 * one_coin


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


@pytest.mark.parametrize("size", [(80, 24), (120, 30), ROOMY])
async def test_bars_are_as_long_as_the_estimates_and_chances_that_they_show(size):
    async with in_lab("slots", size=size, arms=3, agents=["softmax:5"]) as player:
        await player.press("m", "space")
        bot, row = player.page.lab.player, row_of(3, 0, size[0])
        bot.means[:] = 3, 2, 1
        await hide(player, "update", "chart")
        screen = cells(player)
        foot = next(y for y, line in enumerate(player.lines) if "3.00" in line)
        plotted = screen[plot(player).start // 2 : foot]
        chances = screen[next(y for y, line in enumerate(player.lines) if "%" in line) - 1]
        for arm, (mean, chance) in enumerate(zip(bot.means, bot.chances(), strict=True)):
            left, right = row.edge(arm) + 1, row.edge(arm + 1)
            tall = covered([line[right - 1] for line in plotted], estimate_colour(), RISING)
            assert tall == pytest.approx(mean / 10 * len(plotted), abs=0.07)
            long = covered(chances[left:right], "series1", WIDENING)
            assert long == pytest.approx(chance * (right - left), abs=0.07)


async def test_the_slider_keeps_the_payouts_scale_and_names_its_knob():
    async with in_lab("slots", size=(120, 30), agents=["greedy"], means=[6, 6]) as player:
        await player.press("m")
        assert "where n is its count so far" in player.text
        for _ in range(4):
            await player.press("space")
            bot = player.page.lab.player
            mean, y = bot.means[bot.last.arm], max(np.flatnonzero(["█" in s for s in player.lines]))
            track = re.search(r"0 ([─━●█]+) 10", player.lines[y])[1]
            assert track.index("█") == pytest.approx(mean / 10 * (len(track) - 1), abs=0.5)
            assert f"μ {mean:.2f}" in player.lines[y - 1]


@pytest.mark.parametrize("keys", ["mm", "mmm"])
async def test_there_are_no_axes_until_there_is_data(keys):
    async with in_lab("slots", size=ROOMY, runs=3, pulls=6) as player:
        await player.press(*keys)
        assert "└" not in player.text
        await player.press("space")
        assert "└" in player.text


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (120, 30), (120, 34), (120, 38), ROOMY])
async def test_scores_are_level_with_their_names_and_reasons_are_whole(size):
    async with in_lab("slots", size=size, agents=["epsilon:0.2", "greedy"], seed=1) as player:
        for _ in range(3):
            await player.press("1")
        assert "so it took its best" in player.text
        assert STRIP in next(line for line in player.lines if "■ ε-greedy" in line)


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
