"""A state's box in a diagram: its name along the top, its emblem, and room for company."""

from collections.abc import Sequence
from typing import NamedTuple

from rltui.ui.drawing.arrows import middle
from rltui.ui.drawing.colours import mix, palette
from rltui.ui.drawing.depths import Depth
from rltui.ui.drawing.inks import series_ink
from rltui.ui.drawing.lines import Line, Span, cut, spread, text_width, width_of
from rltui.ui.drawing.picture import Box, Picture
from rltui.ui.views.chain.emblems import emblem
from rltui.ui.views.chain.symbols import on_colour

WALKER_FROM = 25
"""How wide a box must be for the walker to stand in it."""
COUNT_WIDTH = len(" 1,000")


class State(NamedTuple):
    name: str
    label: str
    """The name, after its marker."""
    shape: int
    thing: str
    chances: tuple[float, ...]


def face_room(across: int, down: int, walks: bool) -> Box:
    """Where in its box a state's emblem may go, if there is no crowd."""
    kept = 8 if walks and across >= WALKER_FROM else 0
    return Box(1, 2 + (down > 14), across - 2 - kept, down - 3 - (down > 14))


def draw_box(picture: Picture, box: Box, state: State, count: int, lit: bool, room: Box) -> None:
    """`room` is for its emblem."""
    left, top, across, down = map(int, box)
    colour = series_ink(state.shape)
    picture.rect(*box, mix("card", colour, 0.16 if palette().dark else 0.1))
    if down > 8 and palette().depth is Depth.COLOURS_16:  # too few colours for a tint to show
        picture.frame(*box, "faint")
    if face := emblem(state.thing, state.shape, count, int(room.width), int(room.height)):
        x, y = middle(room)
        picture.sprite(left + int(x - face.width / 2), top + int(y - face.height / 2), face)
    picture.rect(left, top, across, 2, colour if lit else mix("card", colour, 0.3))


def write_names(
    picture: Picture,
    boxes: Sequence[Box],
    states: Sequence[State],
    counts: Sequence[str],
    lit: int | None,
) -> None:
    """The counts go beside the names if they all can, and otherwise under them."""
    across = int(boxes[0].width)
    room = across - 2 * (across > 13)
    beside = room >= 20 or all(text_width(s.label) + COUNT_WIDTH - 2 <= room for s in states)
    for number, ((left, top, _, _), state, count) in enumerate(
        zip(boxes, states, counts, strict=True)
    ):
        spare = room - (len(count) + 1 if count and beside else 0)
        mark = "▶" + " " * (text_width(state.label) + 2 <= spare) if number == lit else ""
        ink = on_colour() + " bold" if number == lit else series_ink(state.shape) + " bold"
        name = state.label if text_width(mark + state.label) <= spare else state.name
        line: Line = [Span(cut(mark + name, spare), ink)]
        if count and beside:
            line = spread(line, [Span(count, ink if number == lit else "bold")], room)
        elif count:
            picture.text(left + across / 2, top + 2, count, "bold on:card", "^")
        picture.text(left + (across - width_of(line)) // 2, top, line)
