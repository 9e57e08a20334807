"""A list to choose from."""

from rich.segment import Segment
from textual.content import Content
from textual.strip import Strip
from textual.style import Style
from textual.widgets import OptionList

from rltui.common.language import tr
from rltui.common.text import printable
from rltui.ui.drawing.canvas import colouring
from rltui.ui.drawing.lines import Block, Line, spans
from rltui.ui.keys import Key, arrows
from rltui.ui.widgets.insets import room_for

MARGINS = 4
"""The columns that the pointer and the scrollbar take from a row."""


class Choices(OptionList, can_focus=False):
    DEFAULT_CSS = """
    Choices { border: none; padding: 0; text-wrap: nowrap; text-overflow: ellipsis; }
    Choices > .option-list--option { padding: 0 1 0 2; }
    Choices > .option-list--option-highlighted { background: $lit; text-style: bold; }
    Choices > .option-list--option-hover { background: $panel; }
    """

    def __init__(self) -> None:
        super().__init__(name="choices", markup=False)
        self._shown: object = None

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

    def _content(self, row: Line) -> Content:
        """Never a string, in which Textual would take `Q[s]` for markup."""
        inks, parts = colouring(self.app).inks, []
        for span in spans(row):
            style = Style.from_rich_style(inks[f"lit {span.ink}"], self.app.ansi_theme)
            parts.append(
                (printable(span.text), Style(foreground=style.foreground, bold=style.bold))
            )
        return Content.assemble(*parts)

    def on_resize(self) -> None:
        self.call_later(self.scroll_to_highlight)

    def render_line(self, y: int) -> Strip:
        """The highlight has a pointer too, so that it doesn't rest on colour alone."""
        line = super().render_line(y)
        if y + self.scroll_offset.y != self.highlighted or not line.cell_length:
            return line
        pointer = Segment("▶", colouring(self.app).inks["lit accent"])
        return Strip([pointer, *line.crop(1)], line.cell_length)
