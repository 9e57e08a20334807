"""What a diagram's marks mean."""

from rltui.common.language import tr
from rltui.ui.drawing.lines import Line, Span, joined, width_of
from rltui.ui.views.states.depiction import BEST, Depiction
from rltui.ui.views.states.pen import NODE, TAKEN
from rltui.ui.views.states.tiles import FINISH, START


def legend(picture: Depiction, width: int) -> Line:
    """As many entries as fit."""
    allowed = picture.world.mdp.allowed
    entries = [(Span(NODE), tr("action"))]
    if picture.best is not None and allowed.shape[1] > 1:
        entries.append((Span(BEST, "gold bold"), picture.best_word))
    if picture.shows_odds:
        entries += [(Span("%"), tr("chance")), (Span("±"), tr("reward"))]
    entries.append((Span(START), tr("start")))
    if not allowed.any(axis=1).all():
        entries.append((Span(FINISH), tr("end")))
    if picture.taken:
        entries.append((Span("━━", TAKEN), tr("last move")))
    if picture.route and picture.best is not None and picture.best.any():
        entries.append((Span("━━", "gold"), tr("route from the start")))
    if picture.tried is not None:
        entries.append((Span("┄┄", "dim"), tr("never tried")))
    lines = [[mark, Span(f" {word}", "dim")] for mark, word in entries]
    while width_of(joined(lines, "   ")) > width:
        lines.pop()
    return joined(lines, "   ")
