"""Titled panels, and sharing the window out between them."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise

from rltui.ui.drawing.lines import Block, Line, Span, cut, fill, fit, indent, inked, widest

Drawer = Callable[[int, int], Block]
"""Draws in at most this many columns and rows."""


def panel(
    title: str | Line, inside: Block | Drawer, width: int, height: int | None = None
) -> Block:
    """A card of exactly this size, or as tall as what it holds. A title takes one row."""
    margin = " " * padding(width)
    room = width - 2 * len(margin)
    heading = [Span(cut(title, room), "dim bold")] if isinstance(title, str) else title
    lines: Block = [heading] if title else []
    lines += inside(room, (height or 0) - len(lines)) if callable(inside) else inside
    lines = lines if height is None else fill(lines, height)
    return [inked([margin, *fit(line, room), margin], "card") for line in lines]


def padding(width: int) -> int:
    """The columns that a panel keeps clear on each side."""
    return 2 if width >= 44 else 1


def split(total: int, weights: Sequence[float], gap: int = 1) -> list[int]:
    """Sizes in proportion, which with the gaps between them add up to `total`."""
    room = max(total - gap * (len(weights) - 1), 0)
    edges = (round(room * edge / sum(weights)) for edge in accumulate(weights, initial=0))
    return [after - before for before, after in pairwise(edges)]


def centred(block: Block, width: int, height: int) -> Block:
    above: Block = [[]] * ((height - len(block)) // 2)
    return above + indent(block, max((width - widest(block)) // 2, 0))
