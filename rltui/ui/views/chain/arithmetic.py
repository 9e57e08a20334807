"""The multiplication written out: each new chance is the old chances times a column."""

from functools import partial

from rltui.common.language import tr
from rltui.labs.chain.game import Way
from rltui.labs.chain.lab import Chain
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.inks import series_ink
from rltui.ui.drawing.lines import Block, Line, Span, joined, number, text_width, width_of
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.tweens import ease
from rltui.ui.views.chain.symbols import brief, symbol
from rltui.ui.views.chain.view import ChainView


def arithmetic_panel(view: ChainView, width: int, height: int) -> Block:
    step = view.lab.now.step
    title = (
        tr("Step {step:,}: old chance × its move", step=step)
        if step
        else tr("Old chance × its move")
    )
    sums = partial(_sums, view.lab, view.progress("step"))
    return view.card("arithmetic", title, sums, width, height)


def _sums(lab: Chain, share: float, width: int, height: int) -> Block:
    """Before the first step, only the places where they will go."""
    count, targets = len(lab.names), lab.in_sight(height)
    left = text_width(symbol(count - 1, count).text) + 1
    room = width - left - len(" = 0.000")
    ways = [lab.ways_into(target) for target in targets]
    spaced = all(width_of(_terms(each, " + ", len(each))) <= room for each in ways) or count > 4
    each = min(height // len(targets), 3)
    picture = Picture(width, height)
    for place, (target, into) in enumerate(zip(targets, ways, strict=True)):
        y = 2 * each * place + 2 * (each > 2)
        options = (_terms(into, " + " if spaced else "+", n) for n in range(room // 7, 0, -1))
        terms = next((line for line in options if width_of(line) <= room), ["…"])
        total = Span(number(lab.now.distribution[target]), "bold")
        picture.text(0, y, [symbol(target, count)])
        empty = lab.now.earlier is None
        picture.text(left, y, [Span("… = ?", "dim")] if empty else [*terms, " = ", total])
        if each > 1:
            _stack(picture, (left, y + 2, width - left, each - 1), into, ease(share))
    return picture.block()


def _terms(ways: list[Way], between: str, most: int) -> Line:
    """Each in the colour of the state that it comes from."""
    terms = [
        [Span(f"{number(w.chance)}×{brief(w.move)}", series_ink(w.source))] for w in ways[:most]
    ]
    return joined([*terms, *[["…"]] * (len(ways) > most)], between) or ["0"]


def _stack(picture: Picture, box: tuple[int, int, int, int], ways: list[Way], grown: float) -> None:
    """The terms end to end, on a track that is 1 long."""
    left, top, width, height = box
    picture.rect(*box, mix("card", "text", 0.08))
    x = float(left)
    for way in ways:
        picture.rect(x, top, way.share * width * grown, height, series_ink(way.source))
        x += way.share * width * grown
