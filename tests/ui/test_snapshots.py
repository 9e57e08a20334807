"""A few whole screens. After a change that you meant, run with RLTUI_UPDATE_SNAPSHOTS=1."""

import os
from pathlib import Path

import pytest

from tests.ui.player import at_home, in_lab, in_lesson

FOLDER = Path(__file__).parent / "snapshots"
SCREENS = {
    "home": (at_home, []),
    "grid": (lambda: in_lab("grid", "textbook"), ["end", "right", "right"]),
    "lesson-zh-TW": (lambda: in_lesson("bellman"), ["f2", "space", "enter", "space", "enter"]),
}


@pytest.mark.parametrize("name", SCREENS)
async def test_the_screen_is_as_it_was(name):
    opened, keys = SCREENS[name]
    async with opened() as player:
        await player.press(*keys)
        path = FOLDER / f"{name}.txt"
        if os.environ.get("RLTUI_UPDATE_SNAPSHOTS"):
            path.write_text(player.text + "\n", "utf-8")
        assert player.text + "\n" == path.read_text("utf-8")
