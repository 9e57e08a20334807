"""The duel's row of slot machines."""

from rltui.common.language import tr
from rltui.labs.slots.debrief import money
from rltui.ui.drawing.lines import Block, Line, Span, beside, inked, number, pad, window
from rltui.ui.views.slots.view import SlotsView

LABELS = 8
REEL = "7★$♦♣♥"


def draw_machines(view: SlotsView, width: int, tall: bool) -> Block:
    lab, you = view.lab, view.lab.duel.you
    each = min(max((width - LABELS) // min(lab.settings.arms, 10), 7), 12)
    shown = window(lab.settings.arms, (width - LABELS) // each, lab.duel.cursor)
    row = beside(*(_machine(view, arm, each, tall) for arm in shown), gap=0)
    more = ("‹" if shown.start > 0 else "") + ("›" if shown.stop < lab.settings.arms else "")
    row[1] = [*row[1], Span(" " + more, "accent")]
    counts, means = you.counts, you.means
    averages = (
        pad(number(means[a], 1, each - 2) if counts[a] else "·", each - 1, "^") + " " for a in shown
    )
    pulls = (pad(f"×{counts[a]}" if counts[a] else "", each - 1, "^") + " " for a in shown)
    findings: Block = [
        [Span("".join(averages), "bold"), Span(tr("average"), "dim")],
        [Span("".join(pulls) + tr("pulls"), "dim")],
    ]
    return view.part("machines", row) + view.part("averages", findings)


def _machine(view: SlotsView, arm: int, width: int, tall: bool) -> Block:
    lab, you = view.lab, view.lab.duel.you
    gap = " " if width > 8 else ""
    inner = width - 3 - len(gap)
    current, last, paid = arm == lab.duel.cursor, you.last, you.paid.get(arm)
    spin = view.moving("pull", "step") if last and last.arm == arm else 0
    corners, side, edge = ("┏┓┗┛", "┃", "━") if current else ("╭╮╰╯", "│", "─")
    ink = "accent" if current else "dim"
    face = Span("?", "faint")
    if paid is not None:
        face = Span(
            number(paid, 1, inner) if lab.settings.gaussian else money(paid),
            "gold bold" if current else "bold",
        )
    reels = (" " if inner > 4 else "").join(
        REEL[(arm + (spin + you.counts[arm]) * k) % len(REEL)] for k in (1, 2, 5)
    )
    if spin > 1 and not tall:
        face = Span(reels, "gold")
    lever = (" ", "╮", "●") if spin > 2 else ("●", "╯", " ")
    windows = [Span(reels, "gold" if spin else "faint"), face] if tall else [face]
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
    return [inked([*line, gap], click=view.acting("pull", arm=arm + 1)) for line in lines]
