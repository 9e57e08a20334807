"""The last update, written out and drawn."""

from functools import lru_cache

from rltui.common.language import tr
from rltui.labs.qlearn.arithmetic import Arithmetic
from rltui.labs.qlearn.lab import QLearn
from rltui.labs.qlearn.workings import TwoTables
from rltui.ui.drawing.lines import Block, Line, Span, fill, stack, width_of, wrap
from rltui.ui.views.qlearn.showing import Showing
from rltui.ui.views.qlearn.slider import draw_slider
from rltui.ui.views.qlearn.strips import draw_strip
from rltui.ui.views.qlearn.sums import action_name, state_name, sums, table_name
from rltui.worlds.maps.world import ARROWS


def draw_update(lab: QLearn, showing: Showing | None, width: int, height: int) -> Block:
    """The move, its target and its update; and as far as there is room, those drawn."""
    lines = written(lab, showing, width)
    strip = draw_strip(lab, showing, width) if showing and height > len(lines) else []
    if len(lines) + len(strip) <= height:
        lines = stack(lines, strip, height=height - 6)
    if (room := height - len(lines)) < 1 or (showing and not showing.last.updates):
        return lines
    rows = room - (room > 4)
    if showing:
        update = showing.last.updates[showing.featured]
        workings = showing.workings
        table = table_name(workings.picker) if isinstance(workings, TwoTables) else "Q"
        slider = draw_slider(update, showing.last.span, showing.share, width, rows, table)
    else:
        slider = draw_slider(None, (0, 0), 1, width, rows)
    return fill(lines, height - len(slider)) + slider


def written(lab: QLearn, showing: Showing | None, width: int) -> Block:
    if showing is None:
        return [] if lab.moves() else wrap(Span(_promise(lab), "dim"), width)
    move, (first, *others) = Span(f"{_move(lab, showing.last)}: ", "bold"), sums(lab, showing)
    return list(_laid_out(move, tuple(first), tuple(map(tuple, others)), width))


def _promise(lab: QLearn) -> str:
    if lab.takes_notes:
        return tr("The agent knows nothing yet. It will note each move, and update it later.")
    if lab.imagines:
        return tr("The agent knows nothing yet. After each real move, it will imagine more.")
    return tr("The agent knows nothing yet. Each move will update one Q-value.")


@lru_cache(maxsize=8)
def _laid_out(move: Span, first: Line, others: tuple[Line, ...], width: int) -> Block:
    """Each frame of a move has the same words, and wrapping them is slow."""
    opening: Block = [[move, *first]]
    if width_of(opening[0]) > width:
        opening = [[move], *_broken(first, width)]
    lines = [*opening, *(part for other in others for part in _broken(other, width))]
    return [row for line in lines for row in wrap(line, width)]


def _broken(line: Line, width: int) -> Block:
    """A sum that is too long has its rule on one line, and its numbers on the next."""
    if width_of(line) <= width or len(line) < 2:
        return [line]
    return (
        [line[:1], line[1:]] if width_of(line[1:]) <= width else [line[:1], line[1:-2], line[-2:]]
    )


def _move(lab: QLearn, last: Arithmetic) -> str:
    states = lab.world.states
    if not lab.has_map:
        source, reached = state_name(lab, last.state), state_name(lab, last.next_state)
        return f"{source}, {action_name(lab, last.action)} → {reached}"
    gone = lab.map_world.direction(last.state, last.action, last.outcome)
    slip = "" if gone == last.action else f" ↯{ARROWS[gone]}"
    events = "".join(f" {words}" for words in lab.map_world.events(last.state, gone))
    return f"{states[last.state]} {ARROWS[last.action]}{slip}{events}"
