"""The values at a line, short and rounded."""

import re
from collections.abc import Mapping, Sequence

from rltui.common.language import tr
from rltui.common.text import half_up
from rltui.labs.tracing.tracer import Stop
from rltui.labs.tracing.values import Row, Scalar, TableValue, Value
from rltui.ui.drawing.lines import Block, Line, Span, cut, text_width, width_of, wrap

Names = Mapping[str, Sequence[str]]
LONGEST_NAME = 16
LONGEST_ROW = 80
GAP = "   "


def of_line(stop: Stop, names: Names) -> list[Line]:
    """What the line read, then what came of it."""
    reads = (text for text in stop.reads if text not in stop.new and text != "inf")
    entries = [_entry(text, stop.reads[text], names) for text in reads]
    for text, value in stop.new.items():
        new = Span(_written(text, value, names), "gold bold")
        if text in stop.old and not isinstance(value, TableValue):
            entries.append([Span(f"{text}: {_written(text, stop.old[text], names)} → "), new])
        else:
            entries.append([Span(f"{text} → "), new])
    if stop.returned is not None:
        returned = _written(stop.calls[-1].rpartition(".")[2], stop.returned, names)
        entries.append([Span(tr("returns") + " "), Span(returned, "gold bold")])
    return entries + outcome(stop)


def outcome(stop: Stop) -> list[Line]:
    """Which way an `if` or a loop went."""
    if stop.holds is not None:
        return [[Span(f"→ {stop.holds}", "gold bold")]]
    return [[Span(tr("the loop is over"), "gold bold")]] if stop.loop_ended else []


def of_function(stop: Stop, names: Names) -> list[Line]:
    """The function's own numbers, as the line leaves them."""
    current = stop.variables | {k: v for k, v in stop.new.items() if isinstance(v, int | float)}
    named = (text for text in current if text.isidentifier() and text != "_")
    return [_entry(text, current[text], names) for text in named]


def flowed(entries: Sequence[Line], width: int) -> Block:
    """As many to a row as fit."""
    rows, room = list[Line](), 0
    for entry in entries:
        if len(GAP) + width_of(entry) <= room:
            rows[-1] = [*rows[-1], GAP, *entry]
            room -= len(GAP) + width_of(entry)
        else:
            rows += wrap(entry, width)
            room = width - width_of(entry)
    return rows


def _entry(text: str, value: Value, names: Names) -> Line:
    return [Span(f"{text} = ", "dim"), Span(_written(text, value, names))]


def _written(text: str, value: Value, names: Names) -> str:
    if isinstance(value, TableValue):
        return tr("a {size} table", size="×".join(f"{side:,}" for side in value.shape))
    if isinstance(value, Row):
        return _row(value)
    if isinstance(value, range):
        return str(value)
    known = names.get(re.split(r"[._]", text.partition("[")[0])[-1], ())
    if type(value) is int and 0 <= value < len(known) and known[value] != str(value):
        return f"{value} ‹{cut(known[value], LONGEST_NAME)}›"
    return _scalar(value)


def _row(row: Row) -> str:
    items = list(map(_scalar, row.items))
    while text_width(", ".join(items)) > LONGEST_ROW:
        items.pop()
    if len(items) < row.length:
        items.append("…")
    return row.brackets[0] + ", ".join(items) + row.brackets[1]


def _scalar(value: Scalar) -> str:
    if isinstance(value, str):
        return f'"{cut(value, LONGEST_NAME)}"'
    if isinstance(value, int):
        return str(value)
    value = half_up(value)
    return f"{value:z.0f}" if 1000 <= abs(value) < 1e9 else f"{value:z.3g}"
