"""Text to scroll through, select and copy. It is wrapped and coloured beforehand."""

from functools import partial

from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.strip import Strip
from textual.widgets import TextArea

from rltui.common.language import tr
from rltui.common.text import printable
from rltui.ui.drawing.canvas import colouring
from rltui.ui.drawing.lines import Block, spans
from rltui.ui.keys import Key, arrows, key
from rltui.ui.widgets.insets import room_for

SCROLLBAR = 2
"""The columns that the text must leave clear on the right."""


class Reader(TextArea, can_focus=False):
    DEFAULT_CSS = """
    Reader { border: none; padding: 0; overflow-x: hidden; }
    Reader .text-area--selection { color: $background; background: $accent; }
    """

    def __init__(self) -> None:
        super().__init__(
            name="reader",
            read_only=True,
            soft_wrap=False,
            show_cursor=False,
            highlight_cursor_line=False,
        )
        self.cursor_blink = self.match_cursor_bracket = False
        self._rows: Block = []
        self._palette: object = None
        self._wanted_top: int | None = None

    @property
    def top(self) -> int:
        return self.scroll_offset.y

    def draw(self, rows: Block, width: int, height: int, top: int | None = None) -> Block:
        """Show these rows, scrolled to `top` if that is given."""
        palette = colouring(self.app).palette.name
        if palette != self._palette:
            self._palette, self.theme = palette, "css"
            self.refresh()
        if rows != self._rows:
            self._rows = rows
            lines = ("".join(span.text for span in spans(row)) for row in rows)
            self.load_text("\n".join(map(printable, lines)))
            self.refresh()
        if top is not None:
            self.scroll_to(y=top, animate=False, force=True)
            self._wanted_top = top if self.size != (width, height) else None
        return room_for(self, width, height)

    def watch(self, *_: object, **__: object) -> None:
        """`draw` follows the theme. If it watched the app for that, the app would never let go."""

    def on_resize(self) -> None:
        """How far it could scroll wasn't known until now."""
        if self._wanted_top is not None:
            self.scroll_to(y=self._wanted_top, animate=False, force=True)
            self._wanted_top = None

    def _parts(self, index: int) -> list[tuple[str, Style]]:
        inks = colouring(self.app).inks
        row = spans(self._rows[index]) if index < len(self._rows) else []
        return [(printable(span.text), inks[f"card {span.ink}"]) for span in row]

    def get_line(self, line_index: int) -> Text:
        return Text.assemble(*self._parts(line_index), end="", no_wrap=True)

    def render_line(self, y: int) -> Strip:
        """With nothing selected there is a much shorter way, which keeps stepping instant."""
        if not self.selection.is_empty:
            return super().render_line(y)
        line = Strip([Segment(*part) for part in self._parts(self.top + y)])
        return line.adjust_cell_length(self.size.width, colouring(self.app).inks["card"])

    def keys(self) -> list[Key]:
        def scroll(rows: int) -> None:
            self.scroll_to(y=self.top + rows, animate=False)

        page = self.size.height - 1
        return [
            arrows(tr("scroll"), lambda way: scroll(1 if way == "down" else -1), only="up down"),
            key("pagedown space", tr("page down"), partial(scroll, page)),
            key("pageup", tr("page up"), partial(scroll, -page), in_footer=False),
        ]
