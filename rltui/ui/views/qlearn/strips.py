"""Where a target came from, drawn in a row or two."""

from rltui.common.language import tr
from rltui.labs.qlearn.lab import QLearn
from rltui.labs.qlearn.workings import Average, Dreams, Trail, TwoTables
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.lines import Block, Line, Span, joined, number, pad, text_width, width_of
from rltui.ui.drawing.picture import Picture
from rltui.ui.views.grid.ghosts import GHOST
from rltui.ui.views.grid.trail import WAITING
from rltui.ui.views.qlearn.showing import Showing
from rltui.ui.views.qlearn.slider import TARGET
from rltui.ui.views.qlearn.sums import action_name, table_name

TABLES = ("series1", "series3")
"""The colours of double Q's two."""


def draw_strip(lab: QLearn, showing: Showing, width: int) -> Block:
    match workings := showing.workings:
        case Average() if workings.terms:
            return _weights(lab, workings, width)
        case TwoTables() if workings.next_q:
            return _two_rows(lab, workings, width)
        case Trail():
            return [_beads(lab, showing, workings, width)]
        case Dreams() if workings.moves:
            return [_ticks(showing, workings, width)]
    return []


def _weights(lab: QLearn, average: Average, width: int) -> Block:
    """Each next action is as wide as its chance, once it has room for a letter."""
    terms = [term for term in average.terms if term.chance]
    picture, x, most = Picture(width, 1), 0.0, max(term.chance for term in terms)
    for term in terms:
        room = 2 + term.chance * (width + 1 - 2 * len(terms))
        name = action_name(lab, term.actions[0])
        name = tr("{count:,} actions", count=len(term.actions)) if len(term.actions) > 1 else name
        colour = mix("card", TARGET, 0.6 if term.chance == most else 0.3)
        labels = (f"{name} {100 * term.chance:.3g}%", name, "")
        picture.rect(x, 0, room - 1, 2, colour)
        label = next(each for each in labels if text_width(each) <= room - 1)
        picture.text(x + (room - 1) / 2, 0, label, "bold", "^")
        x += room
    return picture.block()


def _two_rows(lab: QLearn, tables: TwoTables, width: int) -> Block:
    """The next state in each table: the star is in one, and the value is read from the other."""
    cells = {
        action: [f"{action_name(lab, action)} {number(q, 2, 6)}" for q in both]
        for action, both in sorted(tables.next_q.items(), key=lambda a: a[0] != tables.picked)[:12]
    }
    each = max(text_width(cell) for both in cells.values() for cell in both) + 1
    shown = sorted(list(cells)[: max((width - 4) // (each + 1), 1)])
    rows: Block = []
    for table, colour in enumerate(TABLES):
        row: Line = [Span(table_name(table), f"{colour} bold")]
        for action in shown:
            picked, picks = action == tables.picked, table == tables.picker
            ink = "dim" if not picked else "gold bold" if picks else f"on:{TARGET} on_bright bold"
            words = ("★" if picked and picks else " ") + cells[action][table]
            row = [*row, " ", Span(pad(words, each), ink)]
        rows.append([*row, Span(" …" if len(shown) < len(tables.next_q) else "", "dim")])
    return rows


def _beads(lab: QLearn, showing: Showing, trail: Trail, width: int) -> Line:
    """A bead for each noted reward. As a return passes back through one, the bead shows that."""
    updates, count = showing.last.updates, len(trail.rewards)
    spent = {trail.step_of(place): updates[place].target for place in range(showing.made)}

    def bead(step: int) -> Line:
        if trail.backward and step in spent:
            return [Span(f" {number(spent[step], 2, 6)} ", f"on:{mix('card', TARGET, 0.4)} bold")]
        colour = mix("card", "gold" if step in spent else WAITING, 0.4)
        return [Span(f" {trail.rewards[step]:.3g} ", f"on:{colour} bold")]

    flowing = trail.backward and bool(updates)
    head = Span(f"{tr('return') if flowing else tr('reward')} ", "dim")
    tail: Line = []
    if not trail.backward and updates:
        guess = f" {tr('guess')} " if trail.next_action is not None else " "
        tail = [" ", Span(f"{guess}{number(trail.ahead, 2, 6)} ", f"on:{TARGET} on_bright bold")]
    elif not trail.backward:
        tail = [Span(" ○" * min(lab.settings.n - count, 4), "dim")]
    # Those in sight begin with the update that is written out, or else end with the newest.
    first = trail.step_of(showing.featured) if updates else 0
    steps = range(first, count) if updates else range(count - 1, -1, -1)
    beads, room = list[Line](), width - width_of([head, *tail]) - 2
    for step in steps:
        if (room := room - width_of(bead(step)) - 1) < 0:
            break
        beads.append(bead(step))
    beads += [[Span("…", "dim")]] * (len(beads) < len(steps))
    return [head, *joined(beads if updates else beads[::-1], "‹" if flowing else " "), *tail]


def _ticks(showing: Showing, dreams: Dreams, width: int) -> Line:
    """A mark for each imagined move, or for several: solid if a Q-value changed."""
    count, made = len(dreams.moves), showing.made - 1
    changed = [bool(dream.change) for dream in dreams.moves[:made]]
    tally = " " + tr("{count:,} changed a Q", count=sum(changed))
    each = -(-count // max(width - text_width(tally) - 3, 1))
    marks = (
        "·" if first >= made else "●" if any(changed[first : first + each]) else "○"
        for first in range(0, count, each)
    )
    return [Span("".join(marks), GHOST), Span(tally, "dim")]
