"""Each learner's update in words and numbers. A sum's first part is its rule."""

from rltui.common.language import tr
from rltui.labs.qlearn.casino import BETS, FLOOR, FORK, LEFT, RIGHT
from rltui.labs.qlearn.lab import QLearn
from rltui.labs.qlearn.listener import QUpdate
from rltui.labs.qlearn.workings import Average, Dreams, NextMove, Trail, TwoTables
from rltui.ui.drawing.inks import signed
from rltui.ui.drawing.lines import Line, Span, bracketed, cut, joined
from rltui.ui.views.grid.ghosts import GHOST
from rltui.ui.views.grid.trail import WAITING
from rltui.ui.views.qlearn.showing import Showing
from rltui.ui.views.qlearn.slider import TARGET, figure
from rltui.ui.views.states.meanings import captioned
from rltui.worlds.maps.world import ARROWS

NAME_WIDTH = 14
MOST_REWARDS = 4
"""That a sum has room for."""


def sums(lab: QLearn, showing: Showing) -> list[Line]:
    """The first goes beside the move's name."""
    last, workings, _ = showing
    if isinstance(workings, Trail):
        return _along_the_trail(lab, showing, workings)
    if not last.updates:  # it keeps its table in a way of its own
        changed = Span(f"Q: {figure(last.old)} → {figure(last.new)}", "gold bold")
        same = Span(tr("Its Q-value hasn't changed."), "dim")
        return [[_reward(last.reward)], [changed if last.new != last.old else same]]
    update = last.updates[0]
    if last.ahead is None:
        told = f"{_reward(last.reward)}; {tr('target')} ({pair_name(lab, update)})"
        return [[f"{told} = {figure(update.target)}"], _new_q(update, more=last.update_count - 1)]

    def target(ahead: str) -> Line:
        return _target(lab, tr("target"), ahead, last.reward, last.ahead or 0, update.target)

    match workings:
        case TwoTables(picker=picker):
            ahead = tr("{table}'s value", table=table_name(1 - picker))
            return [_picking(lab, workings), target(ahead), _new_q(update, table_name(picker))]
        case Average(terms=terms):
            average = [_average(workings, last.ahead)] if terms else []
            return [target(tr("average next")), *average, _new_q(update)]
        case Dreams():
            return [target(tr("best next")), _new_q(update), *_dreamed(lab, showing, workings)]
        case NextMove(action=action):
            letters = _letters(lab, showing, action)
            return [target(tr(lab.learner.ahead)), letters, _new_q(update)]
    return [target(tr(lab.learner.ahead)), _new_q(update, more=last.update_count - 1)]


def table_name(table: int) -> str:
    return f"Q{table + 1}"


def state_name(lab: QLearn, state: int) -> str:
    if lab.casino and state not in (FORK, FLOOR):
        return tr("end")
    return cut(lab.world.states[state], NAME_WIDTH)


def action_name(lab: QLearn, action: int) -> str:
    if lab.has_map:
        return ARROWS[action]
    if lab.casino:
        ways = {LEFT: tr("left"), RIGHT: tr("right")}
        return ways.get(action) or tr("bet {number}", number=BETS.index(action) + 1)
    return cut(captioned(lab.world, lab.settings).actions[action], NAME_WIDTH)


def pair_name(lab: QLearn, update: QUpdate) -> str:
    names = state_name(lab, update.state), action_name(lab, update.action)
    return (" " if lab.has_map else ", ").join(names)


def _reward(reward: float) -> str:
    return f"{tr('reward')} {reward:g}"


def _factor(value: float) -> Span:
    return Span(bracketed(figure(value)), signed(value))


def _target(lab: QLearn, name: str, ahead: str, reward: float, value: float, total: float) -> Line:
    return [
        Span(f"{name} = {tr('reward')} + γ × {ahead}", "dim"),
        " = ",
        Span(f"{reward:g}", signed(reward)),
        f" + {lab.settings.gamma:g}×",
        _factor(value),
        " = ",
        Span(figure(total), f"{TARGET} bold"),
    ]


def _new_q(update: QUpdate, table: str = "Q", more: int = 0, toward: str = "") -> Line:
    new = tr("new {table}", table=table)
    rule = Span(f"{new} = {table} + α × ({toward or tr('target')} − {table})", "dim")
    others = Span(tr("; other updates: {count:,}", count=more) if more else "", "dim")
    return [rule, f" = {_step(update)}", Span(f" = {figure(update.new)}", "gold bold"), others]


def _step(update: QUpdate) -> str:
    less_old = f"{'+' if update.old < 0 else '−'} {figure(abs(update.old))}"
    return f"{figure(update.old)} + {update.alpha:.3g} × ({figure(update.target)} {less_old})"


def _letters(lab: QLearn, showing: Showing, next_action: int | None) -> Line:
    """They spell its name."""
    last = showing.last
    told = (
        ("S", state_name(lab, last.state), "gold"),
        ("A", action_name(lab, last.action), "gold"),
        ("R", f"{last.reward:g}", "text"),
        ("S", state_name(lab, last.next_state), TARGET),
        ("A", "–" if next_action is None else action_name(lab, next_action), TARGET),
    )
    chips: list[Line] = [
        [Span(f" {s} ", f"on:{ink} on_bright bold"), f" {words}"] for s, words, ink in told
    ]
    return [Span(""), *joined(chips, "  "), "", ""]


def _average(average: Average, total: float) -> Line:
    terms: list[Line] = [[f"{100 * term.chance:.3g}%×", _factor(term.q)] for term in average.terms]
    rule = Span(tr("average next"), "dim")
    return [rule, " = ", *joined(terms, " + "), " = ", Span(figure(total), signed(total))]


def _picking(lab: QLearn, tables: TwoTables) -> Line:
    picker, valuer = table_name(tables.picker), table_name(1 - tables.picker)
    mean = Span(" " + tr("Q is their mean."), "dim")
    if tables.picked is None:
        return [tr("{picker} learns. Nothing is left to pick.", picker=picker), mean]
    action = action_name(lab, tables.picked)
    told = tr(
        "{picker} picks {action} next; {valuer} values it.",
        picker=picker,
        action=action,
        valuer=valuer,
    )
    return [told, mean]


def _dreamed(lab: QLearn, showing: Showing, dreams: Dreams) -> list[Line]:
    """How many there were, and the one that has changed most."""
    if not dreams.moves:
        return []
    so_far = dreams.moves[: showing.made - 1]
    count, ink = len(dreams.moves), f"{GHOST} bold"
    best = max(so_far, key=lambda dream: dream.change, default=None)
    if best is None or not best.change:
        return [[Span(tr("It imagines moves that it remembers: {count:,}.", count=count), ink)]]
    told = tr(
        "It imagines {count:,}, such as {move}:", count=count, move=pair_name(lab, best.update)
    )
    new = Span(f" = {figure(best.update.new)}", "gold bold")
    return [[Span(told, ink), f" {_step(best.update)}", new, ""]]


def _along_the_trail(lab: QLearn, showing: Showing, trail: Trail) -> list[Line]:
    last = showing.last
    if not last.updates:
        if trail.backward:
            waits = tr("Noted: {count:,} so far. No Q changes until the end.", count=trail.waiting)
        else:
            waits = tr(
                "Noted: {count:,} of {n:,} rewards. No Q changes yet.",
                count=trail.waiting,
                n=lab.settings.n,
            )
        return [[_reward(last.reward)], [Span(waits, WAITING)]]
    place = showing.featured
    update, name = last.updates[place], pair_name(lab, last.updates[place])
    if trail.backward:
        after = last.updates[place - 1].target if place else trail.ahead
        reward, earned = trail.rewards[trail.step_of(place)], tr("return")
        flows = tr("the return flows back to {move}.", move=name)
        return [
            [flows],
            _target(lab, earned, tr("what followed"), reward, after, update.target),
            _new_q(update, more=last.update_count - 1, toward=earned),
        ]
    ready = tr("time to update {move}.", move=name)
    return [
        [ready],
        _n_steps(lab, trail, update.target),
        _new_q(update, more=last.update_count - 1),
    ]


def _n_steps(lab: QLearn, trail: Trail, total: float) -> Line:
    """Each reward, and then the guess, by its power of γ."""
    written = [*((r, f"{r:g}") for r in trail.rewards), (trail.ahead, figure(trail.ahead))]
    places = [*range(len(written))]
    if len(trail.rewards) > MOST_REWARDS:
        places[2:-2] = [-1]
    terms: list[Line] = []
    for place in places:
        weight = f"{lab.settings.gamma**place:.3g}×" if place > 0 else ""
        value, words = written[place]
        term = Span(bracketed(words) if weight else words, signed(value))
        terms.append(["…"] if place < 0 else [weight, term])
    rule, sum_ = Span(tr("target"), "dim"), Span(figure(total), f"{TARGET} bold")
    return [rule, " = ", *joined(terms, " + "), " = ", sum_]
