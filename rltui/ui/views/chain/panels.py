"""The chain lab's panels: the thrower, the chances, the matrix and the arithmetic."""

from collections.abc import Sequence

from rltui.common.language import tr
from rltui.labs.chain.lab import Chain
from rltui.labs.chain.words import MOON_BLOCKS
from rltui.rl.arrays import Floats
from rltui.ui.drawing.inks import MARKERS, series_ink
from rltui.ui.drawing.lines import (
    Block,
    Cells,
    Line,
    Span,
    bar,
    beside,
    cut,
    inked,
    joined,
    number,
    table,
    window,
)
from rltui.ui.views.chain.symbols import brief, labels, symbol
from rltui.ui.views.view import View

ROUND_UP, FLAT_UP = (" ▄███▄ ", "▀▀▀▀▀▀▀"), ("▄▄▄▄▄▄▄", " ▀███▀ ")
TUMBLING = (("  ▐█▄  ", "  ▐█▀  "), ROUND_UP, ("  ▄█▌  ", "  ▀█▌  "), FLAT_UP)
LANDINGS = ((FLAT_UP, ROUND_UP), (FLAT_UP, FLAT_UP), (ROUND_UP, ROUND_UP))


def throws_blocks(lab: Chain) -> bool:
    return tuple(lab.looks) == MOON_BLOCKS


def thrower(view: View[Chain], width: int) -> Block:
    lab, path = view.lab, view.lab.now.path
    names = lab.looks
    seen = [lab.look_of[state] for state in path]
    picture: Block = []
    if throws_blocks(lab):
        frame = view.moving("step")
        pair = (TUMBLING[frame % 4], TUMBLING[(frame + 2) % 4]) if frame > 1 else LANDINGS[seen[-1]]
        picture = [[Span("  ".join(rows), "bad")] for rows in zip(*pair, strict=True)]
    between, each = ("", 1) if len(names) <= len(MARKERS) else (" ", 4)
    trail = seen[-(width // each) :]
    now = labels(names, width - 2)[seen[-1]]
    lines: Block = [
        [Span(tr("This thrower") if picture else tr("One path"), "bold")],
        *picture,
        [now._replace(ink=now.ink + " bold")],
    ]
    return view.part(
        "path", [*lines, joined(([symbol(state, len(names))] for state in trail), between)]
    )


def chances(view: View[Chain], states: Sequence[int], width: int) -> Block:
    lab, now = view.lab, view.lab.now
    length = min(max((width - 43) // 2, 0), 24)
    names = labels(lab.names)

    def column(part: str, title: str, values: Floats | None, length: int) -> Block:
        lines: Block = [[Span(title, "bold")]]
        for state in states:
            share = 0 if values is None else values[state]
            lines.append(
                [
                    "  ·  " if values is None else number(share),
                    " ",
                    bar(share, length, series_ink(state)),
                ]
            )
        return view.part(part, lines)

    far = lab.outlook.far if lab.outlook else None
    exact = tr("Exact") + (" S·Tⁿ" if view.shows("notation") else "")
    columns = [
        column("counted", tr("Counted"), now.frequencies, length),
        column("exact", exact, now.distribution, length),
        column("stationary", tr("Long run"), far.average if far else None, 0),
    ]
    margin: Block = [[" ", names[state]] for state in states]
    some = tr("{shown} of {count}", shown=len(states), count=len(names))
    corner: Line = [" ", Span(some + " ↑↓", "dim")] if len(states) < len(names) else []
    return beside([corner, *margin], *columns, gap=0) if any(columns) else []


def matrix(view: View[Chain], width: int, rows: int) -> Block:
    lab, count, path = view.lab, len(view.lab.names), view.lab.now.path
    sources, targets = window(count, rows, path[-1]), window(count, (width - 15) // 6, lab.focus)
    names, lit = labels(lab.names), view.shows("path")
    cells: list[Cells] = [[Span(tr("from ╲ to"), "dim"), *(symbol(t, count) for t in targets)]]
    for source in sources:
        entries = (
            Span(brief(p).rjust(5), "" if p else "faint")
            for p in lab.matrix[source, targets.start : targets.stop]
        )
        cells.append(
            [[Span("▶" if lit and source == path[-1] else " ", "accent"), names[source]], *entries]
        )
    if len(targets) < count:
        cells[0] = [*cells[0], Span("…", "dim")]
    lines = table(cells, "<" + ">" * (len(targets) + 1), gap=1)
    if lit:
        row = 1 + sources.index(path[-1])
        lines[row] = inked(lines[row], "lit")
    return view.part("matrix", lines)


def arithmetic(view: View[Chain], width: int, rows: int) -> Block:
    """Each new chance is the old chances times a column of the matrix."""
    lab, now, count = view.lab, view.lab.now, len(view.lab.names)
    if now.earlier is None:
        return []
    lines: Block = [[Span(tr("Step {step:,}: old chance × its move", step=now.step), "dim")]]
    targets, most = window(count, rows, lab.focus), max((width - 11) // 11, 1)
    sums = []
    for target in targets:
        ways = lab.ways_into(target)
        terms = [f"{number(chance)}×{brief(move)}" for chance, move in ways[:most]]
        if len(ways) > most:
            terms.append("…")
        sums.append(" + ".join(terms) or "0")
    room = width - 9 - len(symbol(count - 1, count).text)
    tight = max(map(len, sums)) > room
    for target, written in zip(targets, sums, strict=True):
        shown = cut(written.replace(" ", "") if tight else written, room)
        lines.append(
            [symbol(target, count), f" {shown} = ", Span(number(now.distribution[target]), "bold")]
        )
    return view.part("arithmetic", lines)
