"""The pictures that stand for labs, and stars. They are decoration: no lab draws from them."""

from collections.abc import Sequence
from itertools import cycle

from rltui.ui.drawing.colours import by_theme
from rltui.ui.drawing.lines import Block, Line, Span
from rltui.ui.drawing.picture import Picture, kept
from rltui.ui.drawing.sprites import size_of, sprite

SPARE_LANDMARKS = 4


@kept
def poster(name: str, width: int, rows: int) -> Block:
    """Of a lab, or of one of home's extras. One that has none gets the castle."""
    picture = Picture(width, rows, by_theme("#16233d", "#2f4f7f"))
    name = f"home.poster.{name}" if _is_drawn(f"home.poster.{name}") else "home.castle"
    art = sprite(name, max(min(width // 22, rows // 5), 1))
    picture.sprite((width - art.width) // 2, (picture.height - art.height) // 2, art)
    return picture.block()


def landmarks(labs: Sequence[str]) -> list[str]:
    """A sprite for each chapter: its lab's, unless an earlier chapter has taken that."""
    spares, chosen = cycle(range(SPARE_LANDMARKS)), []
    for lab in labs:
        own = f"home.landmark.{lab}"
        chosen.append(own if own not in chosen and _is_drawn(own) else f"home.spare.{next(spares)}")
    return chosen


def _is_drawn(name: str) -> bool:
    try:
        return bool(size_of(name))
    except KeyError:
        return False


def stars(won: int, helped: int = 0) -> Line:
    """Stars won after the solution was shown have a shape of their own."""
    return [Span("★" * won, "gold"), Span("✦" * helped), Span("☆" * (3 - won - helped), "dim")]
