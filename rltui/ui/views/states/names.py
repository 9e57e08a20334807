"""Making room for names, which may be of any length."""

from collections.abc import Sequence

from rltui.common.text import printable
from rltui.ui.drawing.lines import cut, spans, text_width, wrap

SAMPLED = 100
ROWS_FOR_TWO_LINES = 5


def longest(names: Sequence[str], also: range = range(0)) -> int:
    """The widest of a sample and of `also`, so that it seldom changes as a long list scrolls."""
    sample = range(len(names) - 1, -1, -(len(names) // SAMPLED + 1))
    return max((text_width(names[each]) for each in (*sample, *also)), default=0)


def name_rows(tile_rows: int) -> int:
    return 2 if tile_rows >= ROWS_FOR_TWO_LINES else 1


def name_lines(name: str, width: int, rows: int) -> list[str]:
    """On two lines, if it needs them and there are two."""
    name = cut(printable(name), 3 * width)
    if text_width(name) > width and rows > 1:
        first = "".join(span.text for span in spans(wrap(name, width)[0]))
        if name.startswith(first) and text_width(first) <= width:
            return [first, cut(name.removeprefix(first).strip(), width)]
    return [cut(name, width)]
