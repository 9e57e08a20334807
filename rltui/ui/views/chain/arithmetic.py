"""The multiplication written out: each new chance is the old chances times a column."""

from bisect import bisect_left
from functools import partial
from itertools import accumulate

from rltui.common.language import tr
from rltui.labs.chain.game import Way
from rltui.labs.chain.lab import Chain
from rltui.ui.drawing.inks import series_ink
from rltui.ui.drawing.lines import Block, Line, Span, joined, number, text_width, width_of
from rltui.ui.drawing.picture import Picture
from rltui.ui.views.chain.symbols import brief, symbol
from rltui.ui.views.chain.view import ChainView

SHORTEST = len("0.000×1+")


def arithmetic_panel(view: ChainView, width: int, height: int) -> Block:
    lab, title = view.lab, tr("Old chance × its move")
    if lab.now.step:
        title = tr("Step {step:,}: old chance × its move", step=lab.now.step)
    card = partial(view.card, "arithmetic", title, partial(_sums, lab))
    state = "arithmetic", lab.now.step, lab.now.earlier is None, lab.focus
    return view.remembered(card, *state)(width, height)


def _sums(lab: Chain, width: int, height: int) -> Block:
    """Before the first step, only the places where they will go."""
    count, targets = len(lab.names), lab.in_sight(height)
    left = text_width(symbol(count - 1, count).text) + 1
    room, each = width - left - len(" = 0.000"), min(height // len(targets), 3)
    ways = [lab.ways_into(t, count if each > 1 else room // SHORTEST + 2) for t in targets]
    terms = [[_term(way) for way in into[: room // SHORTEST + 2]] for into in ways]
    spaced = count > 4 or all(width_of(row) + 3 * (len(row) - 1) <= room for row in terms)
    picture = Picture(width, height)
    for place, target in enumerate(targets):
        y = 2 * each * place + 2 * (each > 2)
        written: Line = [Span("… = ?", "dim")]
        if lab.now.earlier is not None:
            total = Span(number(lab.now.distribution[target]), "bold")
            written = [*_sum(terms[place], " + " if spaced else "+", room), " = ", total]
        picture.text(0, y, [symbol(target, count)])
        picture.text(left, y, written)
        if each > 1:
            _stack(picture, (left, y + 2, width - left, each - 1), ways[place])
    return picture.block()


def _term(way: Way) -> Span:
    """In the colour of the state that it comes from."""
    return Span(f"{number(way.chance)}×{brief(way.move)}", series_ink(way.source))


def _sum(terms: list[Span], plus: str, room: int) -> Line:
    ends = list(accumulate(len(term.text) + len(plus) for term in terms))
    if ends and ends[-1] - len(plus) > room:
        terms = [*terms[: bisect_left(ends, room)], Span("…")]
    return joined(([term] for term in terms), plus) or ["0"]


def _stack(picture: Picture, box: tuple[int, int, int, int], ways: list[Way]) -> None:
    """The terms end to end, on a track that is 1 long."""
    left, top, width, height = box
    picture.rect(*box, "track")
    x = float(left)
    for way in ways:
        picture.rect(x, top, way.share * width, height, series_ink(way.source))
        x += way.share * width
