"""Pages that are a list to choose from: help, themes and scenes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rltui.common.language import tr
from rltui.ui.drawing.lines import (
    Block,
    Line,
    Span,
    beside,
    indent,
    inked,
    table,
    widest,
    window,
    wrap,
)
from rltui.ui.keys import Handler, Key, arrows, key
from rltui.ui.page import Page, title_bar

READING_WIDTH = 100


class Item(NamedTuple):
    name: str
    detail: str
    run: Handler | None


class MenuPage(Page):
    has_help = False
    is_overlay = True

    def __init__(
        self,
        heading: Callable[[], str],
        items: Callable[[], Sequence[Item]],
        stays_open: bool = False,
    ) -> None:
        super().__init__()
        self._heading, self._items, self._stays_open = heading, items, stays_open
        self.cursor, self._rows = 0, 1

    def header(self, width: int) -> Line:
        return title_bar(self._heading())

    def preface(self, width: int) -> Block:
        return []

    def body(self, width: int, height: int) -> Block:
        items, preface = self._items(), self.preface(min(width - 2, READING_WIDTH))
        self.cursor = min(self.cursor, len(items) - 1)
        names = table([[Span(item.name, "accent"), item.detail] for item in items], "<<")
        lines = [
            inked(
                ["▶ " if i == self.cursor else "  ", *line, " "],
                "lit" if i == self.cursor else "",
                partial(self.choose, i),
            )
            for i, line in enumerate(names)
        ]
        across = max((width - 1) // (widest(lines) + 1), 1)
        self._rows = (
            len(lines) if len(preface) + len(lines) + 2 <= height else -(-len(lines) // across)
        )
        columns = [lines[first : first + self._rows] for first in range(0, len(lines), self._rows)]
        rows = beside(*columns, gap=1)
        shown = window(len(rows), height - len(preface) - 1, self.cursor % self._rows)
        return indent([*preface, [], *rows[shown.start : shown.stop]])

    def own_keys(self) -> list[Key]:
        return [
            arrows(tr("move"), self._move),
            key("enter", tr("choose"), lambda: self.choose(self.cursor)),
        ]

    def _move(self, way: str) -> None:
        self.wheel({"up": -1, "down": 1, "left": -self._rows, "right": self._rows}[way])

    def wheel(self, rows: int) -> None:
        self.cursor = min(max(self.cursor + rows, 0), len(self._items()) - 1)
        self.redraw()

    def choose(self, index: int) -> None:
        self.cursor, run = index, self._items()[index].run
        if not self._stays_open:
            self.leave()
        if page := self.tutor.page:
            page.attempt(run)


class HelpPage(MenuPage):
    """Every key is also an item, so that arrows and Enter reach everything."""

    def __init__(self, page: Page) -> None:
        super().__init__(
            lambda: tr("Help"), lambda: [Item(k.cap, k.label, k.command) for k in page.keys()]
        )
        self._page = page

    def preface(self, width: int) -> Block:
        return [line for paragraph in self._page.about() for line in wrap(paragraph, width)]

    def own_keys(self) -> list[Key]:
        return [*super().own_keys(), key("? f1", tr("back"), self.leave, in_footer=False)]


class ThemePage(MenuPage):
    def __init__(self) -> None:
        super().__init__(lambda: tr("Themes"), self._themes, stays_open=True)

    def _themes(self) -> list[Item]:
        def detail(name: str) -> str:
            shade = tr("dark") if self.tutor.available_themes[name].dark else tr("light")
            return shade + (" ✓" if name == self.tutor.theme else "  ")

        return [
            Item(name, detail(name), partial(self.tutor.use_theme, name))
            for name in self.tutor.themes()
        ]
