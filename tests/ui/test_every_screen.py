"""Every mode of every bundled scene fits, and no keys, clicks or resizes can crash the app."""

import os
import random

import pytest

from rltui.common.language import LANGUAGES, set_language
from rltui.labs import LABS, lab_class
from rltui.labs.scenes import bundled_scenes
from rltui.ui.page import Page
from tests.ui.player import at_home, in_lab, in_lesson

QUICK = {
    "slots": {"runs": 20, "pulls": 30},
    "ads": {"steps": 60},
    "deep": {"steps": 3000},
    "qlearn": {"episodes": 5, "most_moves": 30},
    "predict": {"episodes": 5, "most_moves": 30, "runs": 5},
}
SCENES = [(name, scene) for name in LABS for scene in bundled_scenes(lab_class(name))]
SIZES = [(80, 24), (120, 36), (200, 60)]


async def tour(player):
    """Each mode: fresh, after some steps and finished; with the settings open; and its help."""
    for _ in player.page.lab.modes:
        editing = player.page.lab.mode.edits
        steps = [] if editing else ["space", "space", "end"]
        for key in [None, *steps, "s", "s", "?", "escape", "m"]:
            await player.press(*filter(None, [key]))
            assert not player.clipped, player.text


@pytest.mark.parametrize(("name", "scene"), SCENES)
async def test_every_scene_fits(name, scene):
    async with in_lab(name, scene, **QUICK.get(name, {})) as player:
        await tour(player)


@pytest.mark.parametrize("name", LABS)
async def test_every_lab_fits_at_every_size_in_both_languages(name):
    async with in_lab(name, **QUICK.get(name, {})) as player:
        for size in SIZES:
            await player.resize(*size)
            for language in LANGUAGES:
                set_language(language)
                await player.press("r")
                await tour(player)


HUGE = {
    "slots": {"arms": 100, "payout": "gaussian", "runs": 5, "pulls": 120},
    "ads": {"sites": 100, "ads": 100, "hidden": 5, "steps": 20},
    "grid": {"map": (". " * 120 + "\n") * 110 + "S " + ". " * 118 + "+1", "gamma": 0.5},
    "chain": {"matrix": [[1 / 120] * 120] * 120},
    "qlearn": {"map": (". " * 60 + "\n") * 50 + "S " + ". " * 58 + "+1", **QUICK["qlearn"]},
}


@pytest.mark.parametrize("name", HUGE)
async def test_large_worlds_scroll_instead_of_spilling(name):
    async with in_lab(name, **HUGE[name]) as player:
        await tour(player)


KEYS = [
    *["space", "enter", "up", "down", "left", "right"] * 4,
    *["tab", "backspace", "end", "pageup", "pagedown", "escape", "f1", "f2", "f3", "f4", "f5"],
    *["shift+right", "shift+left", "ctrl+s"],
    *"0123456789.+-#?mmmssabcdegijnoprtuvwxyz[/]貓",
]
PRESSES = int(os.environ.get("RLTUI_RANDOM_PRESSES", "250"))
STARTS = {
    "home": at_home,
    **{name: lambda name=name: in_lab(name, animated=True, **QUICK.get(name, {})) for name in LABS},
    "qlearn on a table": lambda: in_lab("qlearn", "gambler", animated=True, **QUICK["qlearn"]),
    **{name: lambda name=name: in_lesson(name) for name in ("explore", "bellman", "climate")},
}


@pytest.mark.parametrize("start", STARTS)
async def test_random_keys_clicks_and_resizes(start):
    rng = random.Random(f"{start} {PRESSES}")
    async with STARTS[start]() as player:
        player.app.exit = lambda: None  # the help page offers “quit” too
        for _ in range(PRESSES):
            roll, (width, height) = rng.random(), player.app.size
            if roll < 0.02:
                sizes = [*SIZES, (20, 5), (70, 20), (rng.randint(1, 150), rng.randint(1, 50))]
                await player.pilot.resize_terminal(*rng.choice(sizes))
            elif roll < 0.06:
                await player.pilot.click(offset=(rng.randrange(width), rng.randrange(height)))
            else:
                await player.press(rng.choice(KEYS), wait=False)
        await player.resize(80, 24)
        assert isinstance(player.page, Page)
        assert len(player.lines) == 24
        assert player.lines[-1].strip()
