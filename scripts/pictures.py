"""Takes the README's pictures from the running app: `python -m scripts.pictures`."""

import asyncio
import os
import tempfile
from pathlib import Path

os.environ["TEXTUAL_COLOR_SYSTEM"] = "truecolor"  # read when Textual is imported

from tests.ui.player import at_home, in_lab, in_lesson

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
PICTURES = {
    "home": (at_home, []),
    "lesson": (
        lambda: in_lesson("bellman"),
        ["space", "enter", "space", "enter", *"0.82", "enter"],
    ),
    "slots": (lambda: in_lab("slots"), [*"1234567", *["space"] * 23]),
    "ads": (lambda: in_lab("ads", steps=3000), ["end"]),
}


async def main():
    for name, (opened, keys) in PICTURES.items():
        async with opened() as player:
            await player.press(*keys)
            (FOLDER / f"{name}.svg").write_text(
                player.app.export_screenshot(simplify=True), "utf-8"
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["RLTUI_HOME"] = home
        asyncio.run(main())
