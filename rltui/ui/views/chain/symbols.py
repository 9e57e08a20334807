"""How a chain's states and chances are written."""

from collections.abc import Sequence

from rltui.labs.chain.words import shown_names
from rltui.ui.drawing.inks import MARKERS, marker, series_ink
from rltui.ui.drawing.lines import Span, cut


def symbol(state: int, count: int) -> Span:
    return Span(marker(state) if count <= len(MARKERS) else str(state + 1), series_ink(state))


def labels(names: list[str], width: int = 11, shapes: Sequence[int] = ()) -> list[Span]:
    """Each with a shape and colour of its own, unless `shapes` says which."""
    spans = []
    for shape, name in zip(shapes or range(len(names)), shown_names(names), strict=True):
        mark = f"{marker(shape)} " if len(names) <= len(MARKERS) else ""
        spans.append(Span(mark + cut(name, width), series_ink(shape)))
    return spans


def brief(chance: float) -> str:
    """Never 0 or 1 unless it really is."""
    if 0 < chance < 0.0005:
        return f"{chance:.0e}".replace("e-0", "e-")
    return "≈1" if 0.9995 <= chance < 1 else f"{round(chance, 3):g}"
