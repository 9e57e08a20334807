"""A page of more lines than fit."""

from rltui.common.language import tr
from rltui.ui.drawing.lines import Block, Span, fill, indent, spread
from rltui.ui.keys import Key, arrows, key
from rltui.ui.page import Page


class ScrollingPage(Page):
    is_overlay = True

    def __init__(self) -> None:
        super().__init__()
        self.top = self._hidden_rows = 0
        self._page_rows = 1

    def content(self, width: int) -> Block:
        raise NotImplementedError

    def body(self, width: int, height: int) -> Block:
        return indent(self.scrolled(self.content(width - 2), width - 2, height))

    def scrolled(self, lines: Block, width: int, height: int) -> Block:
        """What is in view. The last row says whether there is more."""
        self._hidden_rows, self._page_rows = max(len(lines) - height + 1, 0), height - 2
        self.top = min(self.top, self._hidden_rows)
        more = [Span(tr("↓ more"), "accent")] if self.top < self._hidden_rows else []
        shown = lines[self.top : self.top + height - 1]
        return [*fill(shown, height - 1), spread([], more, width)]

    def own_keys(self) -> list[Key]:
        return [
            arrows(
                tr("scroll"), lambda way: self.wheel(1 if way == "down" else -1), only="up down"
            ),
            key("pagedown space", tr("page down"), lambda: self.wheel(self._page_rows)),
            key("pageup", tr("page up"), lambda: self.wheel(-self._page_rows), in_footer=False),
        ]

    def wheel(self, rows: int) -> None:
        self.top = min(max(self.top + rows, 0), self._hidden_rows)
        self.redraw()
