"""The last move, and a predictor's update for it, written out in numbers."""

import re

from rltui.common.language import tr
from rltui.common.text import shorten
from rltui.labs.predict.lab import Predict
from rltui.labs.predict.walk import Working
from rltui.ui.drawing.lines import (
    Block,
    Line,
    Span,
    bracketed,
    cut,
    number,
    spans,
    stack,
    text_width,
    widest,
    width_of,
    wrap,
)
from rltui.worlds.maps.world import MapWorld

LONGEST_NAME = 8
LONGEST_ROUTE = 12


def draw_update(lab: Predict, name: str, width: int, height: int) -> Block:
    """With the formulas in words, as far as there is room."""
    working = lab.walk.working(name)
    if working is None:
        return wrap(Span(_why_none(lab, name), "dim"), width)[:height]
    target, error, new = _sums(lab, name, working, width)
    others = _other_updates(lab, name, working, width)
    more: Block = [[Span(others, "dim")]] if others else []
    # Then the bar doesn't match the sum, and saying why comes before the error's own line.
    overtaken = bool(more) and _value_now(lab, name, working) != working.credit.new
    if height >= 6 and widest([*target, *error, *new]) <= width:
        if height == 6 and overtaken:
            return [*target, _brief(error, width), *new, *more]
        rest = more if height > 6 else []
        return stack(target, error, new, rest, height=height - 1)
    brief = [_brief(lines, width) for lines in (target, error, new)]
    if height == 3 and overtaken:
        del brief[1]
    return [*brief, *more][:height] if height >= 3 else brief[3 - height :]


def _value_now(lab: Predict, name: str, working: Working) -> float:
    return float(lab.walk.lanes[name].agent.values[working.credit.state])


def _other_updates(lab: Predict, name: str, working: Working, width: int) -> str:
    """With the state's last value, if they take it further."""
    if not (count := len(lab.walk.lanes[name].credits) - 1):
        return ""
    now = _value_now(lab, name, working)
    further = tr(
        "After {count:,} more, {value} = {now}",
        count=count,
        value=_value_of(lab, working.credit.state),
        now=as_written(lab.world.shown(now)),
    )
    if now != working.credit.new and text_width(further) <= width:
        return further
    return tr("Other updates on this move: {count:,}", count=count)


def describe_move(lab: Predict, width: int) -> Line:
    if not lab.walk.steps:
        return [Span(cut(tr("Start: {state}", state=shorten(lab.walker())), width), "dim")]
    state, _, reward = lab.walk.steps[-1]
    paid: Line = [
        Span(f"  {tr('reward')} ", "dim"),
        Span(as_written(lab.world.shown(reward)), "bold"),
    ]
    room = max((width - width_of(paid) - 3) // 2, 1)
    there = tr("end") if lab.walk.terminated else lab.walker()
    names = (cut(shorten(name), room) for name in (lab.world.states[state], there))
    return [Span(" → ".join(names), "bold"), *paid]


def describe_exit(lab: Predict) -> str:
    """On a map, the last reward is two in one, and the map shows only the prize."""
    world, outcome = lab.world, lab.walk.env.outcome
    if not (isinstance(world, MapWorld) and lab.walk.terminated):
        return ""
    paid, step = (float(mdp.reward[outcome]) for mdp in (world.played, world.mdp))
    if paid == step:
        return ""
    gamma = world.mdp.gamma
    step_text, prize = (as_written(world.shown(each)) for each in (step, (paid - step) / gamma))
    return f"{tr('last reward')} = {step_text} + {gamma:g}×{bracketed(prize)}"


def describe_route(lab: Predict, width: int, height: int) -> Block:
    """As much of the episode's end as fits."""
    steps = lab.walk.steps[-LONGEST_ROUTE:]
    states = [cut(shorten(lab.world.states[state]), LONGEST_NAME) for state, _, _ in steps]
    last = tr("end") if lab.walk.terminated else cut(shorten(lab.walker()), LONGEST_NAME)
    for first in range(len(states)):
        gap = ["…"] if len(states) - first < len(lab.walk.steps) else []
        lines = wrap(Span(" → ".join([*gap, *states[first:], last]), "dim"), width)
        if len(lines) <= height:
            return lines
    return []


def _why_none(lab: Predict, name: str) -> str:
    waiting = lab.walk.waiting(name)
    if not waiting:
        return {
            "td": tr("Learns after every move, from its own next guess."),
            "n-step": tr("Waits for {n} rewards, then guesses the rest.", n=lab.settings.n),
            "monte-carlo": tr("Waits for the end, then learns from the real return."),
        }["td" if name == "n-step" and lab.settings.n == 1 else name]
    if name == "n-step":
        return tr("Waiting: {count} of {n} rewards so far.", count=waiting, n=lab.settings.n)
    return tr("Waiting for the end. Moves so far: {count:,}", count=waiting)


def _sums(lab: Predict, name: str, working: Working, width: int) -> tuple[Block, Block, Block]:
    """For the target, the error and the new value: a line of words, and a line of numbers."""
    credit, shown, settings = working.credit, lab.world.shown, lab.settings
    old, target, new = (as_written(shown(each)) for each in (credit.old, credit.target, credit.new))
    # Of the rounded figures, so that the line adds up.
    miss = as_written(float(target) - float(old))
    here, there = (_value_of(lab, state) for state in (credit.state, lab.walk.at))
    earned = as_written(shown(working.earned))
    power = "" if working.steps == 1 else f"^{working.steps}"
    rewards = tr("reward") if working.steps == 1 else tr("{count:,} rewards", count=working.steps)
    if lab.walk.terminated and name == "monte-carlo":
        words, sums = tr("the return, G"), ""
    else:
        there = tr("V(end)") if lab.walk.terminated else there
        gamma, discount = (
            ("", "") if settings.gamma == 1 else (f"γ{power}×", f"{settings.gamma:g}{power}×")
        )
        words = f"{rewards} + {gamma}{there}"
        sums = f"{earned} + {discount}{bracketed(as_written(shown(working.ahead)))} = "
    error = tr("TD error") if name == "td" else tr("error")
    step = f"{old} + {settings.dials(name).alpha:g}×{bracketed(miss)} = "
    return (
        _pair(tr("target"), "=", words, sums, target, width),
        _pair(
            error, "=", f"{tr('target')} − {here}", f"{target} − {bracketed(old)} = ", miss, width
        ),
        _pair(here, "←", f"{here} + α×{error}", step, new, width),
    )


def _pair(what: str, sign: str, words: str, sums: str, result: str, width: int) -> Block:
    head: Line = [Span(what, "bold"), Span(f" {sign} ", "dim")]
    formula = cut(words, max(width - width_of(head), 1))
    return [[*head, Span(formula, "dim")], ["  ", sums, Span(result, "gold bold")]]


def _brief(lines: Block, width: int) -> Line:
    (what, sign, _), (_, sums, result) = map(spans, lines)
    tight, close = sums.text.replace(" ", ""), sign._replace(text=sign.text.strip())
    ways: Block = [
        [what, sign, sums, result],
        [what, sign, tight, result],
        [what, close, tight, result],
        [what, close, re.sub(r"×\((.*?)\)", r"×\1", tight), result],
    ]
    return next((way for way in ways if width_of(way) <= width), [what, sign, result])


def _value_of(lab: Predict, state: int) -> str:
    name = cut(shorten(lab.world.states[state]), LONGEST_NAME)
    return f"V{name}" if name.startswith("(") and name.endswith(")") else f"V({name})"


def as_written(value: float) -> str:
    text = number(value, 3, 6) if abs(value) < 10**4 else number(value, 0)
    return text.rstrip("0").rstrip(".") if "." in text else text
