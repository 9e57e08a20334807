"""A list to choose from."""

from functools import lru_cache

from rich.segment import Segment
from rich.style import Style as RichStyle
from textual import events
from textual.content import Content
from textual.geometry import Region
from textual.strip import Strip
from textual.style import Style
from textual.widgets import OptionList

from rltui.common.language import tr
from rltui.common.text import printable
from rltui.ui.drawing.canvas import colouring
from rltui.ui.drawing.lines import Block, Line, spans
from rltui.ui.keys import Key, arrows
from rltui.ui.widgets.insets import room_for
from rltui.ui.widgets.styling import ANSI_THEME

MARGINS = 4
"""The columns that the pointer and the scrollbar take from a row."""


class Choices(OptionList, can_focus=False):
    DEFAULT_CSS = """
    Choices { border: none; padding: 0; text-wrap: nowrap; text-overflow: ellipsis; }
    Choices > .option-list--option { padding: 0 1 0 2; }
    Choices > .option-list--option-highlighted { background: $lit; text-style: bold; }
    Choices > .option-list--option-hover { background: $panel; text-style: underline; }
    """

    def __init__(self) -> None:
        super().__init__(name="choices", markup=False)
        self._shown: object = None
        self._drawn_width = 0

    @property
    def index(self) -> int:
        return self.highlighted or 0

    def show(self, rows: Block) -> None:
        """The highlight stays where it was."""
        shown = (rows, colouring(self.app).palette.name)
        if shown != self._shown:
            self._shown, index = shown, self.index
            self.set_options(map(self._content, rows))
            self.highlighted = index
            self.refresh()

    def draw(self, width: int, height: int) -> Block:
        return room_for(self, width, height)

    def keys(self) -> list[Key]:
        moves = {"up": self.action_cursor_up, "down": self.action_cursor_down}
        return [arrows(tr("move"), lambda way: moves[way](), only="up down")]

    def action_page_down(self) -> None:
        """Textual's own raises if the key comes before the list has been laid out."""
        self.highlighted = self.index + self.size.height

    def action_page_up(self) -> None:
        self.highlighted = self.index - self.size.height

    def _content(self, row: Line) -> Content:
        """Never a string, in which Textual would take `Q[s]` for markup."""
        inks = colouring(self.app).inks
        parts = ((printable(s.text), _lettering(inks[f"lit {s.ink}"])) for s in spans(row))
        return Content.assemble(*parts)

    def on_resize(self, event: events.Resize) -> None:
        if self._drawn_width == self.scrollable_content_region.width:
            event.prevent_default()  # which is to draw every option again
        else:
            self._drawn_width = 0
        self.call_later(self.scroll_to_highlight)

    def render_lines(self, crop: Region) -> list[Strip]:
        self._drawn_width = self._drawn_width or self.scrollable_content_region.width
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        """The highlight has a pointer too, so that it doesn't rest on colour alone."""
        line = super().render_line(y)
        if y + self.scroll_offset.y != self.highlighted or not line.cell_length:
            return line
        pointer = Segment("▶", colouring(self.app).inks["lit accent"])
        return Strip([pointer, *line.crop(1)], line.cell_length)


@lru_cache(maxsize=64)
def _lettering(ink: RichStyle) -> Style:
    """Without its background, which the highlight and the mouse change."""
    return Style(foreground=Style.from_rich_style(ink, ANSI_THEME).foreground, bold=ink.bold)
