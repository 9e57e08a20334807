"""The short animation after an action. The lab has already changed; only the picture lags."""

from collections.abc import Callable
from time import perf_counter

from textual.message_pump import MessagePump
from textual.timer import Timer

FRAMES_A_SECOND = 30


class Motion:
    """It runs by the clock, so a slow terminal gets fewer frames and never a longer wait."""

    def __init__(self, owner: MessagePump, redraw: Callable[[], None]) -> None:
        self._owner, self._redraw = owner, redraw
        self._timer: Timer | None = None
        self._cause, self._share = "", 1.0

    def progress(self, *causes: str) -> float:
        """From 0 to 1 while one of these is being shown, and 1 at rest."""
        return self._share if self._cause in causes else 1.0

    def start(self, cause: str, seconds: float) -> None:
        self.stop()
        if seconds * FRAMES_A_SECOND < 2:
            return
        began = perf_counter()

        def next_frame() -> None:
            self._share = (perf_counter() - began) / seconds
            if self._share >= 1:
                self.stop()
            self._redraw()

        self._cause, self._share = cause, 0.0
        self._timer = self._owner.set_interval(1 / FRAMES_A_SECOND, next_frame)

    def stop(self) -> None:
        self.hold("", 1.0)

    def hold(self, cause: str, share: float) -> None:
        """Stand still at one frame."""
        if self._timer:
            self._timer.stop()
        self._timer, self._cause, self._share = None, cause, share
