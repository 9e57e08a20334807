"""The numbers behind the chart: a cell's two averages, and how a hand has moved them."""

from collections.abc import Sequence
from math import nan

from rltui.common.language import tr
from rltui.labs.blackjack.cells import ACTIONS, Cell
from rltui.labs.blackjack.deals import Credit
from rltui.labs.blackjack.evidence import Evidence
from rltui.ui.drawing.bars import Bar, draw_bars
from rltui.ui.drawing.inks import signed
from rltui.ui.drawing.lines import Block, Cells, Line, Span, joined, table, widest, width_of
from rltui.ui.views.blackjack.felt import signed_return


def figure(evidence: Evidence, cell: Cell, action: int) -> str:
    """An average, and its count."""
    average = evidence.average(cell.state, action)
    if average is None:
        return tr("0 (untried)")
    return f"{average:+z.2f} ({evidence.counts[cell.state, action]})"


def cell_line(evidence: Evidence, cell: Cell) -> Line:
    choices: list[Line] = [
        [Span(f"{tr(name)} ", "dim"), figure(evidence, cell, action)]
        for action, name in enumerate(ACTIONS)
    ]
    return joined([[Span(cell.label, "gold bold")], *choices], "  ")


def cell_bars(evidence: Evidence, cell: Cell, note: str, width: int, rows: int) -> Block:
    bars = [
        Bar(
            tr(name),
            evidence.averages[cell.state, action] if evidence.counts[cell.state, action] else nan,
            figure(evidence, cell, action),
            evidence.leaders[cell.state] == action,
        )
        for action, name in enumerate(ACTIONS)
    ]
    heading: Line = [Span(cell.label, "gold bold"), "  ", Span(note, "dim")]
    heading = heading if width_of(heading) <= width else heading[:1]
    return [heading, *draw_bars(bars, (-1, 1), width, rows - 1)]


def sums(credits: Sequence[Credit], reward: float, width: int, rows: int) -> Block:
    """The last choices, if there isn't room for all."""
    lines = table([[_choice(each), _sum(each, reward)] for each in credits[-rows:]], "<<")
    if widest(lines) > width:
        lines = table([[_choice(each), _change(each)] for each in credits[-rows:]], "<<", gap=1)
    return lines if rows > 0 else []


def sums_line(credits: Sequence[Credit], reward: float, width: int) -> Line:
    forms = (
        [[*_choice(each), " ", *_sum(each, reward)] for each in credits],
        *(
            [[*_choice(each), " ", *_change(each)] for each in credits[first:]]
            for first in range(len(credits))
        ),
    )
    return next((line for form in forms if width_of(line := joined(form, "   ")) <= width), [])


def column_table(evidence: Evidence, cursor: Cell, width: int, rows: int) -> Block:
    """Every total against the cursor's card, so that neighbours can be compared."""

    def row(cell: Cell) -> Cells:
        leader = evidence.strategy[cell.state]
        figures = [
            Span(figure(evidence, cell, action), "bold" if action == leader else "dim")
            for action in range(len(ACTIONS))
        ]
        sign = {0: ">", 1: "<"}.get(leader, "=") * (1 + int(evidence.sure[cell.state]))
        here = Span(f"{'▶' if cell == cursor else ' '}{cell.total}", "gold" * (cell == cursor))
        return [here, figures[0], sign, figures[1]]

    header: Cells = ["", Span(tr(ACTIONS[0]), "dim"), "", Span(tr(ACTIONS[1]), "dim")]
    lines = table([header, *map(row, cursor.column)], "><^<", gap=1 + (width > 40))
    if widest(lines) > width or len(lines) >= rows:
        return cell_bars(evidence, cursor, "", width, rows)
    note = Span(tr("average (count)"), "dim")
    return [[Span(cursor.label, "gold bold"), "  ", note], *lines]


def _choice(credit: Credit) -> Line:
    return [Span(credit.cell.label, "gold"), " " + tr(ACTIONS[credit.action])]


def _sum(credit: Credit, reward: float) -> Line:
    """(n·μ + r) / (n + 1), as for a slot machine."""
    new = Span(f"{credit.new:+z.2f}", "bold")
    if not credit.earlier:
        return [Span(signed_return(reward), signed(reward)), " / 1 = ", new]
    gain = Span(f"{'-' if reward < 0 else '+'} {abs(reward):.0f}", signed(reward))
    return [f"({credit.earlier} × {credit.old:z.2f} ", gain, f") / {credit.earlier + 1} = ", new]


def _change(credit: Credit) -> Line:
    old = f"{credit.old:+z.2f}" if credit.earlier else "?"
    return [Span(f"{old} → ", "dim"), Span(f"{credit.new:+z.2f}", "bold")]
