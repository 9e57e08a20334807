"""The themes. The page beneath shows each as the highlight reaches it."""

from functools import partial

from textual.widgets import OptionList

from rltui.common.language import tr
from rltui.ui.menu import MenuDialog
from rltui.ui.navigator import Item


class ThemePage(MenuDialog):
    anchor_at = (1.0, 0.5)
    fades_page = False

    def __init__(self) -> None:
        super().__init__(lambda: tr("Themes"), self._themes)
        self._kept = self.app.theme

    def on_mount(self) -> None:
        self.choices.show(self.rows())
        self.choices.highlighted = self.tutor.themes().index(self._kept)

    def on_unmount(self) -> None:
        if self.app.is_running:
            self.app.theme = self._kept

    def on_option_list_option_highlighted(self, _: OptionList.OptionHighlighted) -> None:
        if self.is_active:
            self.app.theme = self.tutor.themes()[self.choices.index]

    def box_width(self, window: int) -> int:
        return 40

    def _themes(self) -> list[Item]:
        def detail(name: str) -> str:
            shade = tr("dark") if self.app.available_themes[name].dark else tr("light")
            return shade + (" ✓" if name == self._kept else "")

        return [Item(name, detail(name), partial(self._keep, name)) for name in self.tutor.themes()]

    def _keep(self, name: str) -> None:
        self._kept = name
        self.tutor.use_theme(name)
