"""A world as a table, a row for each state. Only the rows in sight are ever formatted."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rltui.common.language import tr
from rltui.ui.drawing.lines import (
    Block,
    Line,
    Span,
    cut,
    fit,
    inked,
    joined,
    pad,
    text_width,
    width_of,
)
from rltui.ui.views.grid.ghosts import GHOST_EYES, ghost_ink
from rltui.ui.views.grid.trail import footprint
from rltui.ui.views.states.depiction import BEST, Depiction, is_terminal, ranked_actions
from rltui.ui.views.states.names import longest

NUMBER = 8
MORE = 9
"""Room to say how many actions aren't listed."""
LONGEST_NAME = 28
LONGEST_ACTION = 14
LEAST_BAR, MOST_BAR = 5, 40
BAR = "▆"
ROBOT = Span("°°", "#12162a on:#f2f4fa bold")
"""Its head, in one row."""


class Column(NamedTuple):
    head: str
    width: int
    cell: Callable[[int], Line]
    align: str = "<"


def table(picture: Depiction, rows: range, width: int) -> Block:
    """A line of headings, and then the rows."""
    margin = 2 if picture.walker is None else 4
    columns = _columns(picture, rows, width - margin)
    heads = " ".join(pad(column.head, column.width, column.align) for column in columns)
    lines: Block = [[Span(" " * margin + heads, "dim bold")]]
    for state in rows:
        cells = joined((fit(c.cell(state), c.width, c.align) for c in columns), " ")
        pointer = Span("▶" if state == picture.cursor else " ", "accent")
        walker = fit(_visitor(picture, state), margin - 1)
        ink = "lit" if state == picture.focus else "dim" if picture.is_fogged(state) else ""
        lines.append(inked(fit([pointer, *walker, *cells], width), ink, picture.on_click(state)))
    return lines


def _visitor(picture: Depiction, state: int) -> Line:
    if state == picture.walker:
        return [ROBOT]
    if state in picture.ghosts:
        return [Span(GHOST_EYES, ghost_ink())]
    return [footprint(picture.noted[state])] if state in picture.noted else []


def _columns(picture: Depiction, rows: range, width: int) -> list[Column]:
    """Bars get what room is left. Values give way to a full set of Q-values."""
    world = picture.world
    wanted = max(longest(world.states, rows), text_width(tr("state")))
    name_width = min(wanted, LONGEST_NAME, max(width * 2 // 5, width - 30))
    names = [Column(tr("state"), name_width, partial(_name, picture, name_width))]
    values = []
    if picture.values is not None:
        values = [Column(tr("value"), NUMBER, partial(_value, picture), ">")]
    room = width - _taken(names + values)
    actions = _q_columns(picture, room)
    if not actions and (instead := _q_columns(picture, width - _taken(names))):
        return names + instead
    actions = actions or _listed_actions(picture, room)
    room -= _taken(actions)
    start = Column("", text_width(tr("start")) + 1, partial(_start, picture))
    if room > start.width + (3 * LEAST_BAR if values else 0):
        actions.append(start)
        room -= start.width + 1
    if values and room > LEAST_BAR:
        size = min(room - 1, MOST_BAR)
        values.append(Column("", size, partial(_bar, picture, size)))
    return names + values + actions


def _taken(columns: list[Column]) -> int:
    return sum(column.width + 1 for column in columns)


def _name(picture: Depiction, width: int, state: int) -> Line:
    ink = "bold" if state == picture.focus else ""
    return [Span(cut(picture.world.states[state], width), ink)]


def _value(picture: Depiction, state: int) -> Line:
    ink = f"{picture.heat(state)} {picture.inks.get(state, '')}"
    return [Span(picture.value_text(state, NUMBER).rjust(NUMBER), ink)]


def _bar(picture: Depiction, width: int, state: int) -> Line:
    """From 0, to the left for a loss and to the right for a gain."""
    (least, greatest), value = picture.span, picture.value(state) or 0
    scale = (width - 1) / (greatest - least or 1)
    zero = round(-least * scale)
    bar = BAR * min(round(abs(value) * scale), zero if value < 0 else width - 1 - zero)
    loss, gain = (bar, "") if value < 0 else ("", bar)
    return [Span(loss.rjust(zero), "bad"), Span("│", "faint"), Span(gain, "good")]


def _start(picture: Depiction, state: int) -> Line:
    return [Span(" " + tr("start"), "dim")] if picture.world.mdp.start[state] else []


def _q_columns(picture: Depiction, room: int) -> list[Column]:
    """One for each action, if they all fit."""
    names = picture.world.actions
    if picture.q is None or len(names) * (NUMBER + 1) > room:
        return []
    most = min(room // len(names) - 1, LONGEST_ACTION)
    return [
        Column(name, min(max(text_width(name), NUMBER), most), partial(_q, picture, action), ">")
        for action, name in enumerate(names)
    ]


def _q(picture: Depiction, action: int, state: int) -> Line:
    if not picture.world.mdp.allowed[state, action]:
        ends = action == 0 and is_terminal(picture.world, state)
        return [Span(tr("end"), "dim")] if ends else []
    star = BEST if picture.is_best(state, action) else ""
    text = (star + picture.q_text(state, action, NUMBER - 1)).rjust(NUMBER)
    return [Span(text, _ink(picture, state, action))]


def _listed_actions(picture: Depiction, room: int) -> list[Column]:
    name = min(longest(picture.world.actions), LONGEST_ACTION)
    if picture.q is not None:
        width = max(min(3 * (name + NUMBER + 2) + MORE, room), room - MOST_BAR)
        name = min(name, width - NUMBER - 2)
        entries, head = partial(_q_entries, picture, name), " " + tr("Q-values, best first")
    else:
        wanted = max(min(len(picture.world.actions), 6) * (name + 2), 8)
        width = min(wanted, max(room // 2, name + MORE), room)
        name = min(name, width - 2)
        entries = partial(_named_entries, picture, name)
        head = tr("actions") if picture.best is None else picture.best_word
    return [Column(head, width, partial(_listed, picture, entries, width))] if name > 0 else []


def _q_entries(picture: Depiction, width: int, state: int, most: int) -> tuple[list[Line], int]:
    """The first few, and how many there are."""
    actions, entries = ranked_actions(picture, state), list[Line]()
    for action in actions[:most]:
        star = BEST if picture.is_best(state, action) else " "
        q = picture.q_text(state, action, NUMBER - 2).rjust(NUMBER - 1)
        text = star + pad(picture.world.actions[action], width) + q
        entries.append(["  " if entries else "", Span(text, _ink(picture, state, action))])
    return entries, len(actions)


def _named_entries(picture: Depiction, width: int, state: int, most: int) -> tuple[list[Line], int]:
    actions, entries = ranked_actions(picture, state), list[Line]()
    if picture.best is not None:
        actions = actions[: picture.best[state].sum()]
    for action in actions[:most]:
        ink = "flash" if picture.was_taken(state, action) else ""
        comma = Span(tr(", ") if entries else "", "dim")
        entries.append([comma, Span(cut(picture.world.actions[action], width), ink)])
    return entries, len(actions)


def _listed(
    picture: Depiction,
    listing: Callable[[int, int], tuple[list[Line], int]],
    width: int,
    state: int,
) -> Line:
    """As many actions as fit, and how many more there are."""
    if is_terminal(picture.world, state):
        return [Span(tr("end"), "dim")]
    entries, count = listing(state, width // (3 if picture.q is None else NUMBER) + 1)
    line: Line = []
    for shown in range(len(entries), 0, -1):
        line = [part for entry in entries[:shown] for part in entry]
        if width_of(noted := [*line, *_more(count - shown)]) <= width:
            return noted
    return [*line, Span(" …", "dim")] if line else []


def _more(count: int) -> Line:
    return [Span(" " + tr("+{count:,} more", count=count), "dim")] if count else []


def _ink(picture: Depiction, state: int, action: int) -> str:
    ink = picture.q_heat(state, action) + (" bold" if picture.is_best(state, action) else "")
    return f"{ink} flash" if picture.was_taken(state, action) else ink
