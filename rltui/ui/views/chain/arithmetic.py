"""The multiplication written out: each new chance is the old chances times a column."""

from bisect import bisect_left
from itertools import accumulate
from typing import NamedTuple

from rltui.common.language import tr
from rltui.labs.chain.game import Way
from rltui.ui.drawing.inks import series_ink
from rltui.ui.drawing.lines import Block, Line, Span, joined, number, text_width, width_of, wrap
from rltui.ui.drawing.picture import Picture
from rltui.ui.views.chain.symbols import brief, symbol
from rltui.ui.views.chain.view import ChainView

SHORTEST = len("0.000×1+")


class Sum(NamedTuple):
    target: Span
    ways: tuple[Way, ...]
    total: float


def arithmetic_panel(view: ChainView, width: int, height: int) -> Block:
    lab, count = view.lab, len(view.lab.names)
    if lab.now.earlier is None:
        words = Span(tr("After a step, each state's new chance is worked out here."), "dim")
        inside = wrap(words, width - 5)
        return view.card("arithmetic", tr("Old chance × its move"), inside, width, height)
    # A bar needs every term, and has a row only if there are few states.
    most = count if 2 * count < height else width // SHORTEST + 2
    sums = tuple(
        Sum(symbol(state, count), tuple(lab.ways_into(state, most)), lab.now.distribution[state])
        for state in lab.in_sight(height - 1)
    )
    title = tr("Step {step:,}: old chance × its move", step=lab.now.step)
    return view.kept_card("arithmetic", title, _sums, sums)(width, height)


def _sums(sums: tuple[Sum, ...], width: int, height: int) -> Block:
    left = text_width(sums[-1].target.text) + 1
    room, each = width - left - len(" = 0.000"), min(height // len(sums), 3)
    terms = [[_term(way) for way in row.ways[: room // SHORTEST + 2]] for row in sums]
    spaced = len(sums) > 4 or all(width_of(row) + 3 * (len(row) - 1) <= room for row in terms)
    picture = Picture(width, height)
    for place, (target, ways, total) in enumerate(sums):
        y = 2 * each * place + 2 * (each > 2)
        written = _sum(terms[place], " + " if spaced else "+", room)
        picture.text(0, y, [target])
        picture.text(left, y, [*written, " = ", Span(number(total), "bold")])
        if each > 1:
            _stack(picture, (left, y + 2, width - left, each - 1), ways)
    return picture.block()


def _term(way: Way) -> Span:
    """In the colour of the state that it comes from."""
    return Span(f"{number(way.chance)}×{brief(way.move)}", series_ink(way.source))


def _sum(terms: list[Span], plus: str, room: int) -> Line:
    ends = list(accumulate(len(term.text) + len(plus) for term in terms))
    if ends and ends[-1] - len(plus) > room:
        terms = [*terms[: bisect_left(ends, room)], Span("…")]
    return joined(([term] for term in terms), plus) or ["0"]


def _stack(picture: Picture, box: tuple[int, int, int, int], ways: tuple[Way, ...]) -> None:
    """The terms end to end, on a track that is 1 long."""
    left, top, width, height = box
    picture.rect(*box, "track")
    x = float(left)
    for way in ways:
        picture.rect(x, top, way.share * width, height, series_ink(way.source))
        x += way.share * width
