"""How a chain's states and chances are written."""

from collections.abc import Sequence

from rltui.labs.chain.words import shown_names
from rltui.ui.drawing.colours import by_theme
from rltui.ui.drawing.inks import MARKERS, marker, series_ink
from rltui.ui.drawing.lines import Span, cut
from rltui.ui.drawing.picture import kept


def symbol(state: int, count: int) -> Span:
    return Span(_mark(state, state, count), series_ink(state))


def _mark(shape: int, state: int, count: int) -> str:
    """Where the shapes would run out, every state has its number."""
    return marker(shape) if count <= len(MARKERS) else str(state + 1)


def labels(names: list[str], width: int = 11, shapes: Sequence[int] = ()) -> list[Span]:
    """Each with a shape and colour of its own, unless `shapes` says which; or else a number."""
    return _labels(tuple(names), width, tuple(shapes))


@kept
def _labels(names: tuple[str, ...], width: int, shapes: tuple[int, ...]) -> list[Span]:
    spans: list[Span] = []
    for shape, name in zip(shapes or range(len(names)), shown_names([*names]), strict=True):
        own = _mark(shape, len(spans), len(names))
        mark = "" if own == name else own + " "
        spans.append(Span(mark + cut(name, width), series_ink(shape)))
    return spans


def on_colour() -> str:
    """The ink for text on a state's own colour, or on gold."""
    return by_theme("on_bright", "#ffffff")


def brief(chance: float) -> str:
    """Never 0 or 1 unless it really is."""
    if 0 < chance < 0.0005:
        return f"{chance:.0e}".replace("e-0", "e-")
    return "≈1" if 0.9995 <= chance < 1 else f"{round(chance, 3):g}"
