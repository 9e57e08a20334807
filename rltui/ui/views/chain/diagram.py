"""A small chain as boxes and arrows, with the crowd standing under each state."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from rltui.labs.chain.lab import Chain
from rltui.numerics.chains.moments import CROWD
from rltui.ui.drawing.inks import series_ink
from rltui.ui.drawing.lines import Block, Span, pad
from rltui.ui.drawing.sheet import Sheet
from rltui.ui.views.chain.symbols import brief, labels

MOST_STATES = 6
GAP = 3
BOX_ROWS = 4


class Arc(NamedTuple):
    source: int
    target: int
    start: int
    end: int
    level: int


def box_width(count: int, width: int) -> int:
    return min((width + GAP) // count - GAP, 22)


def _arcs(lab: Chain, each: int, rightward: bool) -> list[Arc]:
    """Short arrows go low and outside, so that long ones pass over them."""
    pairs = [
        (source, target)
        for source, target in permutations(range(len(lab.names)), 2)
        if lab.matrix[source, target] and (source < target) == rightward
    ]
    arcs: list[Arc] = []
    for source, target in sorted(pairs, key=lambda pair: abs(pair[0] - pair[1])):
        inset = min(abs(source - target) * (2 if each > 4 * len(lab.names) else 1), each // 2 - 1)
        left = min(source, target) * (each + GAP) + each - 1 - inset
        right = max(source, target) * (each + GAP) + inset
        under = [arc.level for arc in arcs if min(arc[2:4]) <= right and max(arc[2:4]) >= left]
        ends = (left, right) if rightward else (right, left)
        arcs.append(Arc(source, target, *ends, max(under, default=0) + 1))
    return arcs


def diagram(lab: Chain, width: int, height: int, frame: int, shapes: Sequence[int] = ()) -> Block:
    """Empty if it doesn't fit. While `frame` counts down, dots travel along the arrows."""
    count, each = len(lab.names), box_width(len(lab.names), width)
    if count > MOST_STATES or each < 10:
        return []
    above, below = _arcs(lab, each, True), _arcs(lab, each, False)
    top, depth = (max((arc.level for arc in arcs), default=0) for arcs in (above, below))
    if top + BOX_ROWS + depth > height:
        return []
    sheet, path = Sheet(count * (each + GAP) - GAP, top + BOX_ROWS + depth), lab.now.path
    names = labels(lab.names, each - 4, shapes)
    for state, label in enumerate(names):
        here, x, stay = state == path[-1], state * (each + GAP), lab.matrix[state, state]
        corners, ink = ("┏┓┗┛━┃", label.ink + " bold") if here else ("╭╮╰╯─│", label.ink)
        sheet.put(x, top, corners[0] + corners[4] * (each - 2) + corners[1], ink)
        for y, text in enumerate((label.text, f"↺ {brief(stay)}" if stay else ""), top + 1):
            sheet.put(x, y, corners[5] + " " * (each - 2) + corners[5], ink)
            sheet.put(x + 1, y, pad(text, each - 2, "^"), ink + " lit" if here else ink)
        sheet.put(x, top + 3, corners[2] + corners[4] * (each - 2) + corners[3], ink)
    for arcs, edge, away, glyphs in ((above, top, -1, "╭╮┴▼"), (below, top + 3, 1, "╰╯┬▲")):
        for arc in reversed(arcs):
            ink = names[arc.source].ink + (" bold lit" if path[-2:] == arc[:2] else "")
            (left, right), y = sorted(arc[2:4]), edge + away * arc.level
            line = brief(lab.matrix[arc.source, arc.target]).center(right - left - 1, "─")
            sheet.put(left, y, glyphs[0] + line + glyphs[1], ink)
            for x, tip in ((arc.start, glyphs[2]), (arc.end, glyphs[3])):
                sheet.put(x, edge, tip, ink)
                for level in range(1, arc.level):
                    sheet.put(x, edge + away * level, "│", ink)
            if frame and lab.now.earlier is not None and lab.now.earlier[arc.source]:
                sheet.put(arc.end + (arc.start - arc.end) * frame // 6, y, "•", "gold bold")
    return sheet.block()


def crowd(lab: Chain, width: int, rows: int) -> Block:
    """Dots in proportion to how many stand in each state."""
    each = box_width(len(lab.names), width)
    counts: list[Span] = [Span(pad(f"{n:,}", each, "^") + " " * GAP, "bold") for n in lab.now.crowd]
    dots = [-(-int(n) * each * rows // CROWD) for n in lab.now.crowd]
    piles = [
        [
            Span(pad("•" * min(max(n - row * each, 0), each), each, "^") + " " * GAP, series_ink(s))
            for s, n in enumerate(dots)
        ]
        for row in range(rows)
    ]
    return [[*line[:-1], line[-1]._replace(text=line[-1].text[:-GAP])] for line in (counts, *piles)]
