"""The last update, written out and drawn."""

from functools import lru_cache

from rltui.common.language import tr
from rltui.labs.qlearn.arithmetic import Arithmetic
from rltui.labs.qlearn.lab import QLearn
from rltui.ui.drawing.inks import signed
from rltui.ui.drawing.lines import Block, Line, Span, cut, fill, number, width_of, wrap
from rltui.ui.views.qlearn.slider import TARGET, draw_slider
from rltui.ui.views.states.meanings import captioned
from rltui.worlds.maps.world import ARROWS

NAME_WIDTH = 14


def draw_update(lab: QLearn, share: float, width: int, height: int) -> Block:
    """The move, its target and its update; and as far as there is room, the update drawn."""
    last = lab.arithmetic()
    written = _written(lab, last, width)
    if (room := height - len(written)) < 1 or (last and not last.updates):
        return written
    update = last.updates[0] if last else None
    slider = draw_slider(update, last.span if last else (0, 0), share, width, room - (room > 4))
    return fill(written, height - len(slider)) + slider


def _written(lab: QLearn, last: Arithmetic | None, width: int) -> Block:
    if last is None:
        fresh = tr("The agent knows nothing yet. Each move will update one Q-value.")
        return [] if lab.moves() else wrap(Span(fresh, "dim"), width)
    move, (first, *others) = Span(f"{_move(lab, last)}: ", "bold"), _sums(lab, last)
    return list(_laid_out(move, tuple(first), tuple(map(tuple, others)), width))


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


def _sums(lab: QLearn, last: Arithmetic) -> list[Line]:
    reward = f"{tr('reward')} {last.reward:g}"
    if not last.updates:  # it learns later, or keeps its table in its own way
        changed = f"Q: {number(last.old)} → {number(last.new)}"
        return [
            [reward],
            [
                Span(changed, "gold bold")
                if last.new != last.old
                else Span(tr("Its Q-value hasn't changed."), "dim")
            ],
        ]
    state, action, old, target, alpha, new = last.updates[0]
    if last.ahead is None:
        pair = f"{_name(lab.world.states[state])}, {_name(_action(lab, action))}"
        first: Line = [f"{reward}; {tr('target')} ({pair}) = {number(target)}"]
    else:
        first = [
            Span(f"{tr('target')} = {tr('reward')} + γ × {tr(lab.learner.ahead)}", "dim"),
            " = ",
            Span(f"{last.reward:g}", signed(last.reward)),
            f" + {lab.settings.gamma:g}×",
            Span(number(last.ahead), signed(last.ahead)),
            " = ",
            Span(number(target), f"{TARGET} bold"),
        ]
    less_old, more = f"{'+' if old < 0 else '−'} {number(abs(old))}", len(last.updates) - 1
    return [
        first,
        [
            Span(f"{tr('new Q')} = Q + α × ({tr('target')} − Q)", "dim"),
            f" = {number(old)} + {alpha:.3g} × ({number(target)} {less_old})",
            Span(f" = {number(new)}", "gold bold"),
            Span(tr("; and {count:,} more", count=more) if more else "", "dim"),
        ],
    ]


def _action(lab: QLearn, action: int) -> str:
    return captioned(lab.world, lab.settings).actions[action]


def _name(name: str) -> str:
    return cut(name, NAME_WIDTH)


def _move(lab: QLearn, last: Arithmetic) -> str:
    states = lab.world.states
    if not lab.has_map:
        names = (states[last.state], _action(lab, last.action), states[last.next_state])
        return "{}, {} → {}".format(*map(_name, names))
    gone = lab.map_world.direction(last.state, last.action, last.outcome)
    slip = "" if gone == last.action else f" ↯{ARROWS[gone]}"
    events = "".join(f" {words}" for words in lab.map_world.events(last.state, gone))
    return f"{states[last.state]} {ARROWS[last.action]}{slip}{events}"
