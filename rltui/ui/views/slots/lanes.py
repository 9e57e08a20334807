"""Standings: a lane for each player, with a figure, a name, a bar and some numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from rltui.ui.drawing.lines import Block, Line, Span, cut, text_width, widest
from rltui.ui.drawing.picture import Picture
from rltui.ui.views.slots.cast import FACE, HEAD, MASK, Character, breadth
from rltui.ui.views.slots.meters import STRIP, marks

SHORTEST_BAR, REMARK = 4, 42


class Lane(NamedTuple):
    character: Character
    name: Line
    share: float | None = None
    """How far its bar goes. None for no bar."""
    figures: Sequence[Span] = ()
    remark: str = ""
    cheering: bool = False


def draw_lanes(
    lanes: Sequence[Lane],
    width: int,
    rows: int,
    heads: Sequence[str] = (),
    spare: Sequence[int] = (),
) -> Block:
    """Exactly this many rows, of which any headings take one.

    The `spare` columns give way, in that order, to long names.
    """
    picture, top = Picture(width, rows), 2 if heads else 0
    each = min(max((picture.height - top) // 2 // len(lanes), 1), 6) * 2
    top += (picture.height - top - each * len(lanes)) // 4 * 2 * (not heads)
    tall = {4: FACE, 6: MASK, 8: HEAD}.get(each, each - 1)  # which leaves a gap between figures
    name_x = breadth(tall) + 1 if breadth(tall) else 0
    bar_x = name_x + widest(lane.name for lane in lanes) + 1
    remarks_beside = each == 2 and width - bar_x > REMARK and any(lane.remark for lane in lanes)
    right = width - REMARK if remarks_beside else width
    cells = [[Span(head, "dim") for head in heads]] if heads else []
    cells += [list(lane.figures) for lane in lanes]
    columns = dict(
        enumerate(
            max(text_width(cell.text) for cell in column) for column in zip(*cells, strict=True)
        )
    )
    for column in spare:
        if bar_x + sum(columns.values()) + 2 * (len(columns) - 1) > width:
            del columns[column]
    widths = list(columns.values())
    right = max(right, min(bar_x + sum(widths) + 2 * len(widths) - 1, width))
    ends = [right - sum(widths[n + 1 :]) - 2 * (len(widths) - n - 1) for n in range(len(widths))]
    length = right - sum(widths) - 2 * len(widths) - bar_x + 1
    for column, end in zip(columns if heads else (), ends, strict=False):
        picture.text(end, 0, heads[column], "dim", ">")
    for index, lane in enumerate(lanes):
        y = top + index * each
        middle = y + (each - 2) // 4 * 2
        lane.character.stand(picture, (name_x - 1) / 2, y + (each + tall) // 2, tall, lane.cheering)
        picture.text(name_x, middle, lane.name)
        if lane.share is not None and length >= SHORTEST_BAR:
            filled = max(round(length * lane.share), lane.share > 0)
            marks(picture, bar_x, middle, STRIP * length, "track")
            marks(picture, bar_x, middle, STRIP * filled, lane.character.ink)
        for column, end in zip(columns, ends, strict=True):
            picture.text(end, middle, [lane.figures[column]], align=">")
        x, y = (right + 2, middle) if each == 2 else (name_x + 2, middle + 2)
        if width - x >= 20:
            picture.text(x, y, cut(lane.remark, width - x), "dim")
    return picture.block()
