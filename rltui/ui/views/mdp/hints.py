"""Keys shown next to what they work on, where the footer has no room for them."""

from collections.abc import Sequence
from typing import Any

from rltui.ui.drawing.lines import Block, Line, Span, joined, spread, width_of
from rltui.ui.keys import Key
from rltui.ui.views.planning.view import PlanningView


def hinted(view: PlanningView[Any], keys: Sequence[Key], width: int) -> Block:
    """The view's top lines, with as many of these keys as fit before the settings."""
    status, knobs = [" ", *view.status()], [*view.knob_line(), " "]
    offered = [each for each in keys if not each.does or view.page.allows(each.does)]
    hints: list[Line] = [
        [Span(each.cap, "accent", each.command), Span(" " + each.label, "dim", each.command)]
        for each in offered
        if each.in_footer
    ]
    first, *others = view.top(width)
    while (
        hints
        and width_of(line := spread(status, [*joined(hints, "  "), "   ", *knobs], width)) > width
    ):
        hints.pop()
    return [line if hints else first, *others]
