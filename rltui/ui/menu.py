"""Lists to choose from: as a page, under a picture, or as a dialog."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.widgets import OptionList

from rltui.common.language import tr
from rltui.ui.dialog import Dialog
from rltui.ui.drawing.lines import Block, Line, Span, fill, indent, table
from rltui.ui.drawing.panels import panel
from rltui.ui.keys import Key, key
from rltui.ui.navigator import Item
from rltui.ui.page import Page, title_bar
from rltui.ui.widgets.choices import Choices


class Menu(Page):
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
        self.browsed = self.choices = Choices()

    def on_mount(self) -> None:
        self.choices.show(self.rows())  # a key may come before the first drawing

    def rows(self) -> Block:
        return table([[Span(item.name, "accent"), item.detail] for item in self._items()], "<<")

    def listed(self, width: int, height: int) -> Block:
        """As tall as the list, up to `height`."""
        self.choices.show(self.rows())
        return self.choices.draw(width, min(self.choices.option_count, height))

    def own_keys(self) -> list[Key]:
        choose = key("enter", tr("choose"), lambda: self.choose(self.choices.index))
        return [*self.choices.keys(), choose]

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_active:
            self.attempt(partial(self.choose, event.option_index))

    def choose(self, index: int) -> None:
        items = self._items()
        if not self._stays_open:
            self.leave()
        if index < len(items):  # the page beneath may have changed since the list was drawn
            self.tutor.attempt(items[index].run)


class MenuPage(Menu):
    def header(self, width: int) -> Line:
        return title_bar(self._heading())

    def preface(self, width: int, height: int) -> Block:
        """What is drawn above the list, in all the room that it leaves."""
        return []

    def body(self, width: int, height: int) -> Block:
        gap: Block = [[]] if height >= 28 else []
        rows = min(len(self._items()), height // 2)
        card = panel(tr("What next?"), self.listed, width - 2, rows + 1)
        card += panel("", gap, width - 2)
        room = height - len(card) - 3 * len(gap)
        return indent([*gap, *fill(self.preface(width - 2, room), room), *gap, *card])


class MenuDialog(Menu, Dialog):
    def heading(self) -> str:
        return self._heading()

    def body(self, width: int, height: int) -> Block:
        return self.listed(width, height)
