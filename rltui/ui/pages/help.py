"""Help: what a page is for, and its keys."""

from rltui.common.language import tr
from rltui.ui.drawing.lines import Block, stack, wrap
from rltui.ui.keys import Key, key
from rltui.ui.menu import MenuDialog
from rltui.ui.navigator import Item
from rltui.ui.page import Page


class HelpPage(MenuDialog):
    """Every key is also an item, so that arrows and Enter reach everything."""

    def __init__(self, page: Page) -> None:
        super().__init__(lambda: tr("Help"), self._keys_listed)
        self._page = page

    def _keys_listed(self) -> list[Item]:
        items = [Item(each.caps, each.label, each.command) for each in self._page.keys()]
        return [*items, Item(self._closing_key().caps, tr("help"), None)]

    def _closing_key(self) -> Key:
        return key("f1 ?", tr("back"), self.leave, in_footer=False)

    def own_keys(self) -> list[Key]:
        return [*super().own_keys(), self._closing_key()]

    def body(self, width: int, height: int) -> Block:
        words = [line for paragraph in self._page.about() for line in wrap(paragraph, width)]
        return stack(words, self.listed(width, max(height - len(words) - 1, 3)), height=height)
