"""The planning lab's side panels: the Bellman microscope, the walk's ledger, and the chart."""

import math

import numpy as np

from rltui.common.language import tr
from rltui.labs.grid.lab import Grid
from rltui.labs.grid.walks import WALKS
from rltui.rl.oldmdp import SIDEWAYS, best_moves
from rltui.ui.drawing.chart import Axis, Series, chart, numbered
from rltui.ui.drawing.inks import signed
from rltui.ui.drawing.lines import Block, Cells, Line, Span, number, stack, table, wrap
from rltui.ui.views.view import View
from rltui.worlds.maps.world import ARROWS

QUIETEST = -6


def microscope(view: View[Grid], width: int, height: int) -> Block:
    lab, state = view.lab, view.lab.cursor_state
    if state < 0:
        return view.part(
            "microscope", wrap(tr("{square} is a wall.", square=lab.looking_at()), width)
        )
    if lab.oldworld.exits[state]:
        words = tr(
            "{square} is an exit. The walk ends here, so it is worth {worth:g}.",
            square=lab.looking_at(),
            worth=lab.oldworld.reward[0, state],
        )
        return view.part("microscope", wrap(words, width))
    title: Block = [[Span(tr("Square {square}, next update", square=lab.looking_at()), "bold")]]
    if lab.squares_done:
        title.append([Span(tr("from the last sweep's values"), "dim")])
    if lab.planner.valueless[state] and lab.settings.method == "policy":
        words = tr("{square} has no value, so no move is best.", square=lab.looking_at())
        return view.part("microscope", wrap(words, width))
    rows, equation = _moves(view, state), _equation(view, state)
    if view.shows("verdict") and _is_too_close_to_see(lab, state):
        equation.append([Span(tr("Too close to see, but not a tie."), "dim")])
    return view.part(
        "microscope",
        stack(title + rows, [row for line in equation for row in wrap(line, width)], height=height),
    )


def _outlook(lab: Grid, state: int) -> np.ndarray:
    """What each direction leads to: a value, or on entry the reward plus γ times the value."""
    values = lab.planner.frame.values[lab.oldworld.neighbour[:, state]]
    if lab.settings.reward_on == "entry":
        values = lab.oldworld.payout[:, state] + lab.settings.gamma * values
    return np.asarray(values)


def _chosen(lab: Grid, state: int) -> np.ndarray:
    frame = lab.planner.frame
    if frame.policy is not None and frame.number % 2 == 0:
        return np.asarray(np.arange(4) == frame.policy[state])
    if frame.arrived:
        return lab.planner.best[:, state]
    return best_moves(lab.q_values[:, [state]], lab.oldworld.sign)[:, 0]


def _is_too_close_to_see(lab: Grid, state: int) -> bool:
    """Whether a move that isn't best shows the same number as one that is."""
    if not lab.settled() or lab.settings.method == "random":
        return False
    shown = np.array([number(q) for q in lab.oldworld.chances @ _outlook(lab, state)])
    best = lab.planner.best[:, state]
    return bool(np.isin(shown[~best], shown[best]).any())


def _moves(view: View[Grid], state: int) -> Block:
    lab, slip = view.lab, view.lab.settings.slip
    outlook, chosen = _outlook(lab, state), _chosen(lab, state)
    averages, entry = lab.oldworld.chances @ outlook, lab.settings.reward_on == "entry"
    judged = view.shows("verdict") and lab.settings.method != "random"
    heads = [tr("leads to"), "r + γV" if entry else tr("worth")]
    if slip:
        heads = [tr("ahead"), tr("side"), tr("side"), tr("average")]
    rows: list[Cells] = [["", *(Span(head, "dim") for head in heads), ""]]
    if slip:
        rows.append(["", *(Span(f"×{p:.3g}", "dim") for p in (1 - slip, slip / 2, slip / 2))])
    for move, arrow in enumerate(ARROWS):
        reached = int(lab.oldworld.neighbour[move, state])
        ink = "gold bold" * bool(judged and chosen[move])
        cells = [
            tr("stays put") if reached == state else lab.layout.name(reached),
            number(averages[move], 3, 7),
        ]
        if slip:
            cells = [number(outlook[way], 3, 6) for way in (move, *SIDEWAYS[move])]
            cells.append(number(averages[move], 3, 7) if view.shows("verdict") else "?")
        rows.append(
            [
                Span(arrow, "bold " + ink),
                *(Span(cell, ink) for cell in cells),
                Span("◀" * bool(ink), ink),
            ]
        )
    return table(rows, "<>>>><" if slip else "<<><", gap=1 if slip else 2)


def _equation(view: View[Grid], state: int) -> list[Line]:
    lab, settings = view.lab, view.lab.settings
    averages = lab.oldworld.chances @ _outlook(lab, state)
    random = settings.method == "random"
    ahead = averages.mean() if random else averages[_chosen(lab, state).argmax()]
    word = (
        tr("mean of four") if random else tr("best") if settings.objective == "max" else tr("least")
    )
    if settings.reward_on == "entry":
        result = number(ahead) if view.shows("verdict") else "?"
        return [[Span(f"V = {word} (r + γV) = ", "dim"), Span(result, "gold bold")]]
    rule = Span(f"V = {tr('reward')} + γ × {word}", "dim")
    reward = lab.oldworld.reward[0, state]
    if not view.shows("verdict"):
        return [[rule], [f"  = {reward:g} + {settings.gamma:g} × ", Span("?", "gold bold")]]
    result = number(reward + settings.gamma * ahead)
    return [
        [rule],
        [f"  = {reward:g} + {settings.gamma:g} × {number(ahead)} = ", Span(result, "gold bold")],
    ]


def ledger(view: View[Grid], width: int, height: int) -> Block:
    lab, walk, discounting = view.lab, view.lab.walk, view.shows("discounting")
    totals: list[Cells] = [[tr("rewards added up"), Span(number(walk.total), "bold")]]
    if discounting:
        totals.append([tr("discounted return"), Span(number(walk.discounted), "gold bold")])
    expected: list[Cells] = []
    if (value := lab.start_value()) is not None and view.shows("expected"):
        expected.append([tr("the start's value"), Span(number(value), "good bold")])
    if lab.crowd:
        expected.append(
            [tr("{count:,} walks", count=WALKS), Span(lab.crowd.returns.text(3), "bold")]
        )
    summary = table(totals + expected, "<>")
    if lab.crowd and lab.crowd.cut_short:
        summary += wrap(Span(tr("Some walks never ended."), "dim"), width)
    heads = ["", "", tr("reward"), *[tr("weight"), tr("counts")] * discounting]
    rows: list[Cells] = [[Span(head, "dim") for head in heads]]
    for stride in list(walk.strides)[-max(min(height, 14) - len(summary) - 2, 1) :]:
        went = tr("exit")
        if stride.move is not None and stride.direction is not None:
            went = ARROWS[stride.move] + (
                f" ↯{ARROWS[stride.direction]}" if stride.direction != stride.move else ""
            )
        weighted = [
            number(stride.weight),
            number(stride.weight * stride.reward, 3, 7),
        ] * discounting
        rows.append(
            [
                Span(lab.layout.name(stride.source), "dim"),
                went,
                Span(f"{stride.reward:+g}", signed(stride.reward)),
                *weighted,
            ]
        )
    return view.part("ledger", stack(table(rows, "<<>>>", gap=1), summary, height=height))


def change_chart(view: View[Grid], width: int, height: int) -> Block:
    planner = view.lab.planner
    changes = np.array(
        planner.changes[: planner.frame.number][:: 2 if planner.method == "policy" else 1]
    )
    powers = np.log10(np.maximum(changes, 10.0**QUIETEST))
    top = max(2 * math.ceil(powers.max(initial=0) / 2 - 1e-9), 0)
    span = top - QUIETEST
    every = next(n for n in range(2, span + 1) if span % n == 0 and span // n <= max(height - 5, 1))
    ticks = tuple(
        (float(p), f"{10.0**p:,.{max(-p, 0)}f}") for p in range(top, QUIETEST - 1, -every)
    )
    lines = []
    if settled_at := planner.policy_settled_at:
        lines.append(
            Series(
                tr("policy settled: {at}", at=settled_at),
                [settled_at] * 2,
                [QUIETEST, top],
                "series1",
                pen="┊",
            )
        )
    if planner.settled and not planner.frame.shortcut:
        lines.append(
            Series(
                tr("values settled: {at}", at=planner.sweeps),
                [planner.sweeps] * 2,
                [QUIETEST, top],
                "series2",
                pen="│",
            )
        )
    lines.append(numbered(0, "", np.arange(1, len(powers) + 1), powers))
    across = Axis(
        tr("round") if planner.method == "policy" else tr("sweep"),
        0,
        max(len(powers), 10),
        whole=True,
    )
    return view.part(
        "chart",
        chart(lines, across, Axis(tr("Largest change"), QUIETEST, top, ticks=ticks), width, height),
    )
