"""Widgets set into a canvas: the page draws room for each, and the widget is laid over that."""

from textual.binding import Binding
from textual.geometry import Region
from textual.widget import Widget

from rltui.ui.drawing.lines import Block, Span, spans, width_of


def room_for(widget: Widget, width: int, height: int = 1) -> Block:
    """A page holds at most one widget of each name."""
    return [[Span(" " * width, _mark(widget))]] * height


def find_room(widget: Widget, rows: Block) -> Region:
    """An empty region if none was drawn."""
    mark = _mark(widget)
    found = [
        Region(width_of(row[:index]), y, len(span.text), 1)
        for y, row in enumerate(rows)
        for index, span in enumerate(spans(row))
        if mark in span.ink
    ]
    return Region.from_union(found) if found else Region()


def _mark(widget: Widget) -> str:
    return f"room:{widget.name}"


def place(widget: Widget, region: Region) -> None:
    styles = widget.styles
    widget.display = bool(region)
    styles.position = "absolute"
    styles.offset = region.offset
    styles.width, styles.height = region.size


async def offer_key(widget: Widget | None, name: str) -> bool:
    """Run the widget's own binding for this key now, so that the next key can't overtake it."""
    if widget is None:
        return False
    actions = {binding.key: binding.action for binding in Binding.make_bindings(widget.BINDINGS)}
    return name in actions and await widget.app.run_action(actions[name], widget)
