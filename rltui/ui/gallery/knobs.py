"""A figure's knobs."""

from collections.abc import Callable, Mapping
from typing import Any

from rltui.common.language import tr
from rltui.labs.figures import Figure
from rltui.labs.settings import Setting
from rltui.ui.gallery.easel import Easel
from rltui.ui.knobs import Button, Knobs, KnobsHost


class FigureKnobs(Knobs):
    def __init__(
        self, page: KnobsHost, easel: Easel, opened: Figure, button: Callable[[], Button]
    ) -> None:
        super().__init__(page, opened.knobs)
        self.opened, self._easel, self._button = opened, easel, button

    @property
    def _figure(self) -> Figure:
        return self._easel.exhibit.figure or self.opened

    def value(self, setting: Setting) -> Any:
        return self._figure.value(setting.name)

    def options(self, setting: Setting) -> Mapping[object, str]:
        options: Mapping[object, str] = self._figure.lines[0].settings[0].options(setting.name)
        return options

    def set(self, setting: Setting, value: object) -> None:
        turned = self._figure.changed({setting.name: value})
        if turned.lines != self._figure.lines:
            self._easel.exhibit.figure = turned
            self._easel.show(self._easel.exhibit)

    def button(self) -> Button:
        return self._button()

    def help(self, focused: bool) -> str:
        return super().help(focused) if focused else tr("Press Enter, and turn a knob with ← →.")

    def move(self, way: str) -> None:
        """Past either end lies the list of figures."""
        if self.cursor == (0 if way == "up" else len(self.settings)):
            self._page.focus_on = "figures"
        else:
            super().move(way)
