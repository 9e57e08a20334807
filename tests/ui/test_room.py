"""How the window is shared out, and what survives a change of scene."""

from pathlib import Path

import pytest

from tests.ui.player import in_lab, in_lesson
from tests.without_torch import needs_torch


async def test_a_long_text_pages_and_leaves_the_lab_its_rows():
    text = "word " * 300
    Path("mine.toml").write_text(
        f'title = "{"A long title " * 4}ends here"\nchapter = "A chapter with a long name"\n'
        f'lab = "grid"\nstep = [{{ id = "a", text = "{text}" }}]'
    )
    async with in_lesson("mine", course=Path("mine.toml")) as player:
        rule = next(y for y, line in enumerate(player.lines) if "PgDn for more" in line)
        assert len(player.lines[rule + 1 : -1]) == 14
        assert player.lines[0].startswith(" A long title")
        assert player.lines[0].endswith("1/1")


@pytest.mark.parametrize(
    ("size", "keys", "rows"),
    [
        ((80, 24), ["1"], 20),
        ((140, 40), ["1"], 22),
        ((80, 24), ["m", "space", "space", "space"], 11),
    ],
)
async def test_the_box_leaves_room_for_its_story(size, keys, rows):
    async with in_lab("box", size=size) as player:
        await player.press(*keys)
        assert sum(line[1:2] in ("╔", "║", "╚") for line in player.lines) == rows
        assert "state hungry → action press → reward +1" in player.words


@needs_torch
async def test_the_microscope_shows_all_ten_ads_in_eighty_columns():
    async with in_lab("ads") as player:
        await player.click("microscope")
        await player.press("space", "space")
        assert "tea bike lamp tent hat pizza phone sofa kite soap" in player.words


async def test_another_scene_opens_in_the_same_mode():
    async with in_lab("grid") as player:
        await player.click("walk")
        await player.press("o")
        await player.click("berkeley")
        assert "Moves: 0" in player.text


async def test_restarting_stops_play_and_stepping_does_not():
    async with in_lab("chain") as player:
        await player.press("-", "p", "space")
        assert "p pause" in player.lines[-1]
        await player.press("r")
        assert "p play" in player.lines[-1]
        assert "Step 0" in player.text


async def test_the_sweeps_chart_keeps_its_place_as_results_come_in():
    async with in_lab("slots", runs=20, pulls=20) as player:
        await player.click("sweep")
        axes = []
        for _ in ("before", "after"):
            axis = next(line for line in player.lines if "└" in line)
            axes.append(len(axis) - axis.index("└"))
            assert not player.clipped
            await player.press("space")
        assert max(axes) <= 52
