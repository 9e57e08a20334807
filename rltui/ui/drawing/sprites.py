"""Sprites, from the files in `ui/sprites/`.

A file has `[colours]`, which gives each letter a colour, and `[sprites]`, each a block of those
letters with one to a pixel. A dot is clear.
"""

import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from PIL import Image

from rltui.ui.drawing.colours import Colour, palette
from rltui.ui.drawing.keeping import keeping

Sprite = Image.Image
FOLDER = Path(__file__).parent.parent / "sprites"


@keeping(512)
def sprite(name: str, scale: int = 1, /, **tints: Colour) -> Sprite:
    """`name` is the file's and the sprite's, as in `box.rat`.

    A tint gives one of the file's letters another colour, as in `c="series1"`.
    """
    return _drawn(_rows(name), _sheet(name.partition(".")[0])["colours"] | tints, scale)


def facing(art: Sprite, *, flip: bool = False, turn: int = 0) -> Sprite:
    """`flip` swaps left and right. `turn` is in degrees, anticlockwise."""
    return (art.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if flip else art).rotate(
        turn, expand=True
    )


def size_of(name: str) -> tuple[int, int]:
    rows = _rows(name)
    return len(rows[0]), len(rows)


def largest(names: Sequence[str], width: float, height: float) -> tuple[str, int] | None:
    """Of several drawings of one thing, the name and scale that best fill so many pixels.

    List the most detailed first: a plainer one must be half as large again to be chosen.
    """
    best, area = None, 0.0
    for name in names:
        across, down = size_of(name)
        scale = int(min(width / across, height / down))
        if scale > 0 and across * down * scale**2 > 2.25 * area:
            best, area = (name, scale), across * down * scale**2
    return best


def fitted(
    names: Sequence[str], width: float, height: float, pose: str = "", /, **tints: Colour
) -> Sprite | None:
    """The `largest` of them, drawn. `pose` is an ending for its name."""
    found = largest(names, width, height)
    return sprite(found[0] + pose, found[1], **tints) if found else None


def first_to_fit(names: Sequence[str], width: float, height: float) -> str | None:
    return next((name for name in names if largest([name], width, height)), None)


def finest(
    names: Sequence[str], width: float, height: float, pose: str = "", /, **tints: Colour
) -> Sprite | None:
    """The most detailed drawing that fits. Only the first of them is ever enlarged."""
    if (name := first_to_fit(names, width, height)) is None:
        return None
    if name == names[0]:
        return fitted([name], width, height, pose, **tints)
    return sprite(name + pose, **tints)


@keeping(256)
def figures(text: str, colour: Colour, scale: int = 1) -> Sprite:
    """Digits and `+-./?` as one sprite, five pixels tall."""
    rows = [".".join(parts) for parts in zip(*(_rows(f"figures.{c}") for c in text), strict=True)]
    return _drawn(rows, {"x": colour}, scale)


@cache
def _sheet(file: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER / f"{file}.toml").read_text("utf-8"))


@cache
def _rows(name: str) -> list[str]:
    file, _, own = name.partition(".")
    return list(_sheet(file)["sprites"][own].split())


def _drawn(rows: Sequence[str], colours: dict[str, Colour], scale: int) -> Sprite:
    letters, showing = "".join(rows), palette()
    inks = {c: bytes(4) if c == "." else bytes((*showing[colours[c]], 255)) for c in set(letters)}
    image = Image.frombytes(
        "RGBA", (len(rows[0]), len(rows)), b"".join(map(inks.__getitem__, letters))
    )
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)
