"""Play, pause and speed."""

from collections.abc import Callable
from typing import Any, Protocol

from textual.timer import Timer

from rltui.common.language import tr
from rltui.labs.lab import Lab
from rltui.ui.keys import Key, key
from rltui.ui.runner import Runner
from rltui.ui.views.view import FLAT_OUT, View


class PlaybackHost(Protocol):
    lab: Lab[Any]
    runner: Runner

    @property
    def view(self) -> View[Any]: ...
    @property
    def is_active(self) -> bool: ...
    def act(self, name: str, /, **arguments: object) -> None: ...
    def allows(self, action: str) -> bool: ...
    def say(self, text: str) -> None: ...
    def redraw(self) -> None: ...
    def set_interval(self, interval: float, callback: Callable[[], None]) -> Timer: ...


class Playback:
    def __init__(self, page: PlaybackHost) -> None:
        self._page = page
        self._timer: Timer | None = None
        self._chosen: dict[tuple[float, ...], float] = {}
        self._owed = 0.0

    @property
    def playing(self) -> bool:
        return self._timer is not None

    @property
    def pace(self) -> float:
        paces = self._page.view.paces()
        return self._chosen.get(*paces) if paces else 0

    def status(self) -> str:
        return "▶ " + (
            tr("flat out") if self.pace == FLAT_OUT else tr("{pace:g}/s", pace=self.pace)
        )

    def keys(self) -> list[Key]:
        if not self.pace or self._page.lab.finished():
            return []
        toggle = (
            key("p", tr("pause"), self.pause, "step")
            if self.playing
            else key("p", tr("play"), self.play, "step")
        )
        return [
            toggle,
            key("+ =", tr("faster"), lambda: self._shift(1), "step", in_footer=self.playing),
            key("-", tr("slower"), lambda: self._shift(-1), "step", in_footer=self.playing),
        ]

    def play(self) -> None:
        self.stop()
        if self.pace:
            self._timer = self._page.set_interval(self._interval(), self.tick)
            self._owed = 0
            self.tick()

    def pause(self) -> None:
        self.stop()
        self._page.runner.cancel()

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None

    def _interval(self) -> float:
        return 1 / min(self.pace, self._page.view.frames_a_second)

    def _shift(self, by: int) -> None:
        if paces := self._page.view.paces():
            stops = paces[0]
            self._chosen[stops] = stops[min(max(stops.index(self.pace) + by, 0), len(stops) - 1)]
        if self.playing:
            self.pause()
            self.play()
        else:
            self._page.say(self.status())

    def tick(self) -> None:
        page = self._page
        if not self.playing or not page.is_active:
            return
        if page.lab.finished() or not self.pace or not page.allows("step"):
            self.stop()
            page.redraw()
        elif self.pace == FLAT_OUT:
            if not page.runner.busy and page.allows("finish"):
                page.act("finish")
            elif not page.runner.busy:
                page.act("step", times=1000)
        else:
            # Steps missed while the lab was busy are made up, but only a frame's worth.
            self._owed = min(
                self._owed + self.pace * self._interval(), 2 * self.pace * self._interval()
            )
            if not page.runner.busy and (steps := int(self._owed + 1e-9)):
                self._owed -= steps
                page.act("step", times=steps)
