"""One line of typed text."""

from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widgets import Input
from textual.widgets.input import Selection

from rltui.common.text import printable
from rltui.ui.drawing.lines import Line, text_width
from rltui.ui.widgets.insets import room_for

MOST_CHARACTERS = 2000


class Field(Input):
    DEFAULT_CSS = """
    Field, Field:focus {
        border: none;
        padding: 0;
        background: $panel;
        background-tint: transparent;
        text-style: bold;
    }
    Field > .input--cursor { color: $accent; background: $panel; text-style: reverse; }
    Field > .input--selection { color: $foreground; background: $lit; text-style: underline; }
    """

    def __init__(self, suggestion: str = "") -> None:
        """A suggestion starts selected: typing replaces it, and an arrow key keeps it."""
        super().__init__(printable(suggestion), select_on_focus=False, name="field")
        self.cursor_blink = False
        self.selection = Selection(0, len(self.value))

    def draw(self, width: int) -> Line:
        return room_for(self, width)[0]

    def insert(self, text: str, index: int | None = None) -> None:
        """By default as if typed: at the caret, or in place of what is selected."""
        self.replace(text, *(self.selection if index is None else (index, index)))

    def replace(self, text: str, start: int, end: int) -> None:
        """Every edit comes through here."""
        room = max(MOST_CHARACTERS - len(self.value) + abs(end - start), 0)
        super().replace(printable(text.strip("\r\n"))[:room], start, end)

    def on_resize(self) -> None:
        self.scroll_to_region(Region(self._caret, 0, 2, 1), force=True, animate=False)

    @property
    def _caret(self) -> int:
        return text_width(self.value[: self.cursor_position])

    @property
    def cursor_screen_offset(self) -> Offset:
        """Textual's is a column too far at the end of the text."""
        return self.content_region.offset + Offset(self._caret - self.scroll_offset.x, 0)

    def render_lines(self, crop: Region) -> list[Strip]:
        """The terminal's cursor is where an input method shows what is being composed."""
        if not self.is_attached:  # a frame can fall between its removal and the next layout
            return [Strip.blank(crop.width)] * crop.height
        if self.screen.is_active:
            self.app.cursor_position = self.cursor_screen_offset
        return super().render_lines(crop)
