"""The duel: a row of machines, the scores and a live chart."""

import numpy as np

from rltui.common.language import tr
from rltui.labs.slots.lab import Slots
from rltui.labs.slots.words import money, reason
from rltui.ui.drawing.chart import Axis, chart, level, numbered
from rltui.ui.drawing.inks import marker, series_ink
from rltui.ui.drawing.lines import (
    Block,
    Line,
    Span,
    bar,
    beside,
    cut,
    inked,
    number,
    pad,
    stack,
    table,
    widest,
    window,
)
from rltui.ui.views.view import View

LABELS = 8
REEL = "7★$♦♣♥"


def names(lab: Slots) -> list[Span]:
    labels = [tr("You"), *(rival.agent.label for rival in lab.rivals)]
    return [Span(f"{marker(i)} {label}", series_ink(i)) for i, label in enumerate(labels)]


def draw(view: View[Slots], width: int, height: int) -> Block:
    lab = view.lab
    made = tr("{made} of {pulls} pulls made", made=lab.you.pulls, pulls=lab.settings.pulls)
    advice = (
        ""
        if lab.you.pulls or lab.series or not view.page.allows("pull")
        else tr("Which machine pays best? Press a number to pull it.")
    )
    if lab.series:
        made += " · " + tr("casino {number}", number=len(lab.series) + 1)
    status: Block = [[" ", Span(made, "bold"), "   ", Span(advice, "gold")]]
    machines = _machines(view, width - 1, tall=height >= 19)
    scores = view.part("scores", _scores(lab, width - 2))
    room = height - len(status + machines + scores)
    plot = (
        winnings_chart(view, width - 2, room - 2 * (room > 9)) if lab.you.pulls or room > 6 else []
    )
    return stack(status + machines, scores, plot, height=height)


def _machines(view: View[Slots], width: int, tall: bool) -> Block:
    lab = view.lab
    each = min(max((width - LABELS) // min(lab.settings.arms, 10), 7), 12)
    shown = window(lab.settings.arms, (width - LABELS) // each, lab.cursor)
    paid = {int(pull.arm[0]): float(pull.reward[0]) for pull in lab.yours}
    row = beside(*(_machine(view, arm, paid.get(arm), each, tall) for arm in shown), gap=0)
    more = "‹" * (shown.start > 0) + "›" * (shown.stop < lab.settings.arms)
    row[1] = [*row[1], Span(" " + more, "accent")]
    counts, means = lab.you.counts[0], lab.you.means[0]
    averages = (
        pad(number(means[a], 1, each - 2) if counts[a] else "·", each - 1, "^") + " " for a in shown
    )
    pulls = (pad(f"×{counts[a]}" if counts[a] else "", each - 1, "^") + " " for a in shown)
    findings: Block = [
        [Span("".join(averages), "bold"), Span(tr("average"), "dim")],
        [Span("".join(pulls) + tr("pulls"), "dim")],
    ]
    return view.part("machines", row) + view.part("averages", findings)


def _machine(view: View[Slots], arm: int, paid: float | None, width: int, tall: bool) -> Block:
    lab, inner = view.lab, width - 3 - (width > 8)
    current, last = arm == lab.cursor, lab.you.last
    spin = view.moving("pull", "step") if last and last.arm[0] == arm else 0
    corners, side, edge = ("┏┓┗┛", "┃", "━") if current else ("╭╮╰╯", "│", "─")
    ink = "accent" if current else "dim"
    face = Span("?", "faint")
    if paid is not None:
        face = Span(
            number(paid, 1, inner) if lab.settings.gaussian else money(paid),
            "gold bold" if current else "bold",
        )
    reels = (" " if inner > 4 else "").join(
        REEL[(arm + (spin + lab.you.counts[0, arm]) * k) % len(REEL)] for k in (1, 2, 5)
    )
    if spin > 1 and not tall:
        face = Span(reels, "gold")
    lever = (" ", "╮", "●") if spin > 2 else ("●", "╯", " ")
    windows = [Span(reels, "gold" if spin else "faint")] * tall + [face]
    lines: list[Line] = [
        [
            Span(corners[0] + str(arm + 1).center(inner, edge) + corners[1], ink),
            Span(lever[0], "bad"),
        ]
    ]
    for row, shown in enumerate(windows):
        wall = side if row else "┠" if current else "├"
        lines.append(
            [
                Span(side, ink),
                shown._replace(text=pad(shown.text, inner, "^")),
                Span(wall, ink),
                Span(lever[1 + row], "bad" if row else "dim"),
            ]
        )
    lines.append(
        [Span(corners[2] + edge * inner + corners[3], ink), Span(" " if tall else lever[2], "bad")]
    )
    return [
        inked([*line, " " * (width > 8)], click=view.acting("pull", arm=arm + 1)) for line in lines
    ]


def _scores(lab: Slots, width: int) -> Block:
    players, last, cents = [lab.you, *lab.rivals], lab.you.last, int(lab.settings.gaussian)
    yours = (
        tr("won {paid} on machine {arm}", paid=money(last.reward[0], cents), arm=last.arm[0] + 1)
        if last
        else ""
    )
    totals = [float(player.winnings[0]) for player in players]
    left = table(
        [
            [name, Span(money(total, cents).rjust(4), "bold")]
            for name, total in zip(names(lab), totals, strict=True)
        ],
        "<>",
    )
    low, length = min(0, *totals), max(width - widest(left) - 44, 4)
    bars: Block = [
        [bar((total - low) / (max(*totals, 1) - low), length, series_ink(i))]
        for i, total in enumerate(totals)
    ]
    room = width - widest(left) - length - 2
    words: Block = [[Span(cut(text, room), "dim")] for text in (yours, *map(reason, lab.rivals))]
    return beside(left, bars, words, gap=1)


def winnings_chart(view: View[Slots], width: int, height: int) -> Block:
    lab = view.lab
    players = list(enumerate((lab.you, *lab.rivals)))
    if lab.mode == "watch":
        players = [(lab.chosen + 1, lab.player)]
    lines = [numbered(i, "", *np.array(p.trail).reshape(-1, 2).T) for i, p in reversed(players)]
    if lab.finished():  # until then it would give the best machine away
        lines.insert(0, level(tr("the best machine"), lab.best_mean()))
    up = Axis(
        tr("Average winnings per pull, $"), *((None, None) if lab.settings.gaussian else (0, 10))
    )
    return view.part(
        "chart",
        chart(lines, Axis(tr("pulls"), 0, lab.settings.pulls, whole=True), up, width, height),
    )
