"""The last update, written out."""

from rltui.common.language import tr
from rltui.labs.qlearn.arithmetic import Arithmetic
from rltui.labs.qlearn.lab import QLearn
from rltui.ui.drawing.lines import Line, Span, cut, number, width_of
from rltui.ui.views.states.meanings import captioned
from rltui.worlds.maps.world import ARROWS

NAME_WIDTH = 14


def update_lines(lab: QLearn, width: int) -> list[Line]:
    """The move, then its target and its update."""
    last = lab.arithmetic()
    if last is None:
        fresh = tr("The agent (@) knows nothing yet. Each move will update one Q-value.")
        return [] if lab.moves() else [[Span(fresh, "dim")]]
    move, (first, *others) = Span(f"{_move(lab, last)}: ", "bold"), _sums(lab, last)
    if width_of([move, *first]) > width:
        return [[move], first, *others]
    return [[move, *first], *others]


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
            f" = {last.reward:g} + {lab.settings.gamma:g}×{number(last.ahead)} = {number(target)}",
        ]
    less_old, more = f"{'+' if old < 0 else '−'} {number(abs(old))}", len(last.updates) - 1
    return [
        first,
        [
            Span(f"{tr('new Q')} = Q + α × ({tr('target')} − Q)", "dim"),
            f" = {number(old)} + {alpha:.3g} × ({number(target)} {less_old}) = ",
            Span(number(new), "gold bold"),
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
