"""Free play, by key presses."""

import re
from pathlib import Path

import pytest

from rltui.course.progress import Progress
from rltui.ui.drawing.colours import Palette
from rltui.ui.drawing.inks import Inks
from tests.labs.helpers import answer
from tests.ui.player import at_home, in_lab


async def test_no_key_of_a_burst_is_lost_behind_short_work():
    async with in_lab("grid", "maze", method="random") as player:
        for _ in range(12):
            player.page.press("space", " ")
        await player.settle()
        assert "Sweep 12" in player.text


async def test_editing_saving_and_never_losing_a_world():
    Path("mine.toml").write_text("precious")
    async with in_lab("grid") as player:
        await player.press("e", "right", "space", "right", "x", "5", "enter", "u", "q")
        assert "aren't saved" in player.words
        await player.press("enter", "ctrl+s", *"mine", "enter")
        assert "already exists" in player.words
        await player.press("enter")
        assert Path("mine.toml").read_text() == "precious"
        await player.press("ctrl+s", *"mine", "enter", "y", "escape", "escape")
        assert player.page.is_home
    assert answer("grid", "mine.toml")["values"][2][1:3] == [None, pytest.approx(0.6206)]


async def test_opening_another_scene():
    async with in_lab("grid") as player:
        await player.press("o")
        await player.click("berkeley")
        await player.press("end")
        assert "0.491" in player.text


async def test_long_work_leaves_the_keys_alive_and_can_be_stopped():
    async with in_lab("slots", runs=100_000, pulls=1000) as player:
        await player.press("a", wait=False)
        while "Esc stop" not in player.lines[-1]:
            await player.pilot.pause()
        assert re.search(r"\d%", player.lines[0])
        await player.press(*["space"] * 50, wait=False)
        await player.press("escape")
        assert "Space runs them" in player.text


async def test_play_pause_and_speed():
    async with in_lab("chain") as player:
        await player.press("+", "+", "+", "p", "p")
        assert player.page.lab.steps_taken() >= 5
        paused = player.text
        await player.tick(3)
        assert player.text == paused


async def test_language_size_and_help_lose_nothing():
    async with in_lab("grid") as player:
        await player.press("space", "space")
        before = player.text
        await player.press("f2")
        assert "第 2 輪" in player.text
        await player.resize(20, 5)
        await player.resize(80, 24)
        await player.press("f2", "c")
        assert "def backup(" in player.text
        await player.press("escape")
        assert player.text == before
        await player.press("f1", "enter")
        assert "Sweep 3" in player.text


async def test_the_palette_runs_the_pages_own_keys():
    async with in_lab("grid") as player:
        commands = {c.title: c.callback for c in player.app.get_system_commands(player.page)}
        commands["finish"]()
        await player.press("ctrl+p", wait=False)
        assert type(player.page).__name__ == "CommandPalette"
        await player.pilot.press("escape")
        await player.settle(wait=False)
        assert "✓ settled" in player.text


async def test_theme_language_and_animation_are_remembered():
    async with at_home() as player:
        await player.press("f4")
        await player.click("textual-light")
        await player.press("escape", "f2", "f5")
    assert (Progress().preference("language"), Progress().preference("animation")) == ("zh-TW", 1)
    async with at_home() as player:
        assert player.app.theme == "textual-light"


async def test_text_stands_out_from_its_background_in_every_theme():
    def luminance(colour):
        linear = (((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour.get_truecolor())
        return sum(w * c for w, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True)) + 0.05

    async with at_home() as player:
        for name in player.app.themes():
            inks = Inks(Palette(player.app.available_themes[name]))
            for ink in ("", "dim", "accent", "good", "bad", "gold", "heat8", "heat-8", "lit"):
                darker, lighter = sorted(map(luminance, (inks[ink].color, inks[ink].bgcolor)))
                assert lighter / darker > 3, (name, ink)
