"""A listing with its running line marked, and that line's values under it."""

import re
from collections.abc import Sequence
from textwrap import dedent

from rltui.labs.tracing.tracer import Stop
from rltui.ui.code.text import Listing, margin_of, plain_text
from rltui.ui.code.values import flowed
from rltui.ui.drawing.lines import Block, Line, Span, fit, inked

GUTTER = 2
CONTEXT_ROWS = 2


def marked(
    code: Listing, stop: Stop | None, values: Sequence[Line], width: int
) -> tuple[Block, range]:
    """The rows, and which of them are the running line and its values."""
    rows: Block = [[" " * GUTTER, *row] for row in code.rows]
    if stop is None:
        return rows, range(0)
    first = code.places[stop.module, stop.lines[0]].start
    end = code.places[stop.module, stop.lines[-1]].stop
    margin = min(margin_of(code.rows[first]), width // 6) + GUTTER
    under = flowed(values, width - margin - 2)
    rows[first] = [Span("▶ ", "accent"), *code.rows[first]]
    rows[first:end] = [
        *(inked(fit(row, width), "lit bold") for row in rows[first:end]),
        *(inked(fit([" " * margin, Span("┆ ", "accent"), *row], width), "panel") for row in under),
    ]
    return rows, range(first, end + len(under))


def as_source(copied: str) -> str:
    """Copied rows as Python again: unfolded, and without the pointer or the values."""
    unmarked = re.sub(r"(?m)^ *┆.*\n?", "", copied.replace("▶", " "))
    return dedent(re.sub(r"(?m) +$", "", re.sub(r" *\n *↪", "", unmarked)))


def top_to_show(rows: Block, running: range, room: int, top: int) -> int:
    """The running line with as much of its function as fits, by the least scrolling from `top`."""
    function = _function_around(rows, running)
    top = max(top, function.stop - room)
    top = min(top, function.start - 1)
    top = max(top, running.stop + CONTEXT_ROWS - room)
    return max(min(top, running.start), 0)


def _function_around(rows: Block, running: range) -> range:
    """The rows of the function that the running line is in."""
    above = range(running.start, -1, -1)
    first = next(n for n in above if plain_text(rows[n]).lstrip().startswith("def "))
    below = (n for n in range(running.stop, len(rows)) if plain_text(rows[n]).strip())
    last = running.stop - 1
    for number in below:
        if margin_of(rows[number]) <= margin_of(rows[first]):
            break
        last = number
    return range(first, last + 1)
