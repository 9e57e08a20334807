"""How a chain's states and chances are written."""

from rltui.labs.chain.words import shown_names
from rltui.ui.drawing.inks import MARKERS, marker, series_ink
from rltui.ui.drawing.lines import Span, cut


def symbol(state: int, count: int) -> Span:
    return Span(marker(state) if count <= len(MARKERS) else str(state + 1), series_ink(state))


def labels(names: list[str], width: int = 11) -> list[Span]:
    shaped = len(names) <= len(MARKERS)
    return [
        Span(f"{marker(state)} " * shaped + cut(name, width), series_ink(state))
        for state, name in enumerate(shown_names(names))
    ]


def brief(chance: float) -> str:
    """Never 0 or 1 unless it really is."""
    if 0 < chance < 0.0005:
        return f"{chance:.0e}".replace("e-0", "e-")
    return "≈1" if 0.9995 <= chance < 1 else f"{round(chance, 3):g}"
