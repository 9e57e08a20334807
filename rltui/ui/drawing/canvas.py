"""The widget that shows a page.

A page is one widget, redrawn by a function. A key then costs no layout or style pass, and only
the rows that changed go to the terminal.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from rich.segment import Segment
from textual import events
from textual.app import App
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from rltui.common.text import printable
from rltui.ui.drawing.colours import Palette, use_palette
from rltui.ui.drawing.depths import DEPTHS, RGB, Depth, shown
from rltui.ui.drawing.inks import Inks
from rltui.ui.drawing.lagging import Laggards
from rltui.ui.drawing.lines import Block, Span, fill, fit, spans, text_width

CATCH_UP_SECONDS = 0.02
"""Long enough for the key's own frame to have gone out."""


class Colouring(NamedTuple):
    palette: Palette
    inks: Inks

    def shown(self, colour: str) -> RGB:
        """As near as the terminal can show it."""
        return shown(self.palette[colour], self.palette.depth, self.palette.grey)[0]


_latest: list[Colouring] = []


def colouring(app: App[Any]) -> Colouring:
    """For the app's theme and terminal. All pages share it, so a new one finds its styles made."""
    depth = DEPTHS.get(app.console.color_system or "", Depth.TRUE)
    if not _latest or _latest[0].palette.name != (app.current_theme.name, depth, app.no_color):
        palette = Palette(app.current_theme, depth, app.no_color)
        _latest[:] = [Colouring(palette, Inks(palette))]
    return _latest[0]


class Canvas(Widget):
    ALLOW_SELECT = False
    DEFAULT_CSS = "Canvas { width: 100%; height: 100%; }"

    def __init__(
        self, draw: Callable[[int, int], Block], attempt: Callable[[Callable[[], object]], None]
    ) -> None:
        super().__init__()
        self._draw, self._attempt = draw, attempt
        self.rows: list[list[Span]] = []
        self._strips: list[Strip] = []
        self._looks: list[list[object]] = []
        self._stale = False
        self.laggards = Laggards()
        self.hurried = False
        """Whether a key is waiting for the next frame."""

    def on_mount(self) -> None:
        self._retheme(None)
        self.app.theme_changed_signal.subscribe(self, self._retheme)

    def on_unmount(self) -> None:
        self.app.theme_changed_signal.unsubscribe(self)

    def _retheme(self, _: object) -> None:
        self._palette, self._inks = colouring(self.app)
        self._strips = []
        self.redraw()

    def redraw(self) -> None:
        """Soon, and once: keys that arrive together share a frame instead of queueing."""
        if not self._stale and self.is_running:
            self._stale = True
            self.call_later(self._catch_up)

    def on_resize(self) -> None:
        self._catch_up()

    def _catch_up(self) -> None:
        if self._stale or not self._fits():
            self._paint()

    def _fits(self) -> bool:
        width, height = self.size
        return len(self._strips) == height > 0 and self._strips[0].cell_length == width

    def _paint(self) -> None:
        self._stale = False
        width, height = self.size
        if not (width and height):
            return
        use_palette(self._palette)
        with self.laggards.frame(self.hurried):
            rows = [spans(fit(line, width)) for line in fill(self._draw(width, height), height)]
        self.hurried = False
        if self.laggards.behind:
            self.set_timer(CATCH_UP_SECONDS, self.redraw)
        looks: list[list[object]] = [[span.runs or span[:2] for span in row] for row in rows]
        if not self._fits():
            self._looks, self._strips = [[]] * height, [Strip([])] * height
        changed = [y for y in range(height) if looks[y] != self._looks[y]]
        for y in changed:
            self._strips[y] = self._strip(rows[y])
        if changed:
            self.refresh(*(Region(0, y, width, 1) for y in changed))
        self.rows, self._looks = rows, looks

    def _strip(self, row: list[Span]) -> Strip:
        segments: list[Segment] = []
        inks = self._inks
        for text, ink, _, runs in row:
            if runs:
                segments += [Segment(piece, inks[paint]) for piece, paint in runs if piece]
            elif segments and segments[-1].style is inks[ink]:
                segments[-1] = Segment(segments[-1].text + printable(text), inks[ink])
            elif text:
                segments.append(Segment(printable(text), inks[ink]))
        return Strip(segments, self.size.width)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Our colours are final, so Textual's pass of styles and filters over each is skipped."""
        if not self._fits():
            self._paint()
        return [self.render_line(y).crop(*crop.column_span) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.size.width)

    def on_click(self, event: events.Click) -> None:
        self._catch_up()
        edge = 0
        for span in self.rows[event.y] if event.y < len(self.rows) else ():
            edge += text_width(span.text)
            if event.x < edge:
                if span.click and self.screen.is_active:
                    self._attempt(span.click)
                return
