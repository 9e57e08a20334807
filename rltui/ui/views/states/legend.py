"""What a diagram's marks mean."""

from rltui.common.language import tr
from rltui.ui.drawing.lines import Line, Span, joined, width_of
from rltui.ui.views.states.pen import NODE, START
from rltui.ui.views.states.picture import BEST, Picture


def legend(picture: Picture, width: int) -> Line:
    """As many entries as fit."""
    allowed = picture.world.mdp.allowed
    entries = [(Span(NODE), tr("action"))]
    if picture.best is not None and allowed.shape[1] > 1:
        entries.append((Span(BEST, "gold bold"), picture.best_word))
    if picture.shows_odds:
        entries += [(Span("%"), tr("chance")), (Span("±"), tr("reward"))]
    entries.append((Span(START, "accent"), tr("start")))
    if not allowed.any(axis=1).all():
        entries.append((Span("╔╗", "dim"), tr("end")))
    if picture.taken:
        entries.append((Span("──", "code bold"), tr("last move")))
    lines = [[mark, Span(f" {word}", "dim")] for mark, word in entries]
    while width_of(joined(lines, "   ")) > width:
        lines.pop()
    return joined(lines, "   ")
