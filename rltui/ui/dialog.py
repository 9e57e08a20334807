"""A page that opens as a box over another, which stays in sight."""

from functools import lru_cache
from typing import NamedTuple

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.screen import ModalScreen
from textual.strip import Strip

from rltui.ui.drawing.canvas import Canvas, colouring
from rltui.ui.drawing.colours import blend
from rltui.ui.drawing.depths import RGB, Depth
from rltui.ui.drawing.lines import Block, Span, cut, fill, fit, inked, text_width, wrap
from rltui.ui.page import Page, too_small
from rltui.ui.widgets.insets import place

ROOMY = (100, 30)
"""In a smaller window a box has no margins, and less padding."""
FADE = 0.6


class Drawn(NamedTuple):
    window: Size
    rows: Block
    stale: bool = False


class Dialog(Page, ModalScreen[None]):
    has_help = False
    is_overlay = True
    anchor_at = (0.5, 0.5)
    """How far across and down the window the box sits."""
    fades_page = True

    def __init__(self) -> None:
        super().__init__()
        self.styles.background = "transparent"  # so that Textual keeps the pages beneath up to date
        self._bar = Canvas(lambda width, _: [self.footer(width)], self.attempt)
        self._drawn: Drawn | None = None

    def heading(self) -> str:
        return ""

    def box_width(self, window: int) -> int:
        return 76 if window >= ROOMY[0] else window

    def compose(self) -> ComposeResult:
        yield self._bar
        yield from super().compose()

    def on_resize(self, event: events.Resize) -> None:
        if self._drawn and self._drawn.window != event.size:
            self.redraw()
            self.draw(*event.size)

    def redraw(self) -> None:
        if self._drawn:
            self._drawn = self._drawn._replace(stale=True)
        super().redraw()
        self._bar.redraw()

    def draw(self, width: int, height: int) -> Block:
        """The box sizes itself by the window, and the canvas follows."""
        window = self.app.size
        if not self._drawn or self._drawn.stale or self._drawn.window != window:
            self._drawn = Drawn(window, self._arranged(*window))
        return self._drawn.rows

    def _arranged(self, width: int, height: int) -> Block:
        rows = [] if too_small(width, height) else self._box(width, height)
        across, down = self.anchor_at
        size = min(self.box_width(width), width), len(rows)
        spare = width - size[0], height - 2 - size[1]
        region = Region(round(spare[0] * across), 1 + round(spare[1] * down), *size)
        place(self.canvas, region)
        place(self._bar, Region(0, height - 1, width, 1 if rows else 0))
        self.lay_insets(rows, region.offset)
        return rows

    def _box(self, window: int, height: int) -> Block:
        width, tall = min(self.box_width(window), window), height >= ROOMY[1]
        margin = " " * (2 if window >= ROOMY[0] else 1)
        inner = width - 2 - 2 * len(margin)
        room = height - (8 if tall else 4)
        notes = wrap(self.message, inner)[: room // 2] if self.message else []
        gap: Block = [[]] if tall else []
        lines = [*self.body(inner, room - len(notes)), *notes]
        lines = [*gap, *fill(lines, min(len(lines), room)), *gap]
        title = f" {cut(self.heading(), inner - 2)} " if self.heading() else ""
        edge = Span("│", "dim")
        top = [
            Span("╭─", "dim"),
            Span(title, "accent"),
            Span("─" * (width - 3 - text_width(title)) + "╮", "dim"),
        ]
        rows: Block = [
            top,
            *([edge, margin, *fit(line, inner), margin, edge] for line in lines),
            [Span("╰" + "─" * (width - 2) + "╯", "dim")],
        ]
        return [inked(row, "card") for row in rows]

    def render_lines(self, crop: Region) -> list[Strip]:
        """The page beneath. Textual's own tint would take several frames over a picture."""
        stack = self.app.screen_stack
        if self not in stack:
            return super().render_lines(crop)
        beneath = stack[stack.index(self) - 1]._compositor.render_strips()
        beneath += [Strip([])] * (crop.bottom - len(beneath))
        lines = [beneath[y].crop_extend(*crop.column_span, None) for y in crop.line_range]
        palette = colouring(self.app).palette
        if not self.fades_page or palette.depth is not Depth.TRUE:
            return lines
        shade = colouring(self.app).shown("paper")
        return [
            Strip([Segment(text, _faded(style, shade)) for text, style, _ in line], crop.width)
            for line in lines
        ]


@lru_cache(maxsize=4000)
def _faded(style: Style | None, shade: RGB) -> Style:
    colours = (style.color, style.bgcolor) if style else (None, None)
    front, back = (blend(c.get_truecolor(), shade, FADE) if c else shade for c in colours)
    return Style.from_color(Color.from_rgb(*front), Color.from_rgb(*back))
