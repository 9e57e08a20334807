"""The short animation after an action. The lab has already changed; only the picture lags."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, TypeVar

from textual.message_pump import MessagePump
from textual.timer import Timer

FRAMES_A_SECOND = 30
T = TypeVar("T")


class Motion:
    """It runs by the clock, so a slow terminal gets fewer frames and never a longer wait.

    Several causes may be on show at once. They share their frames.
    """

    def __init__(self, owner: MessagePump, redraw: Callable[[], None]) -> None:
        self._owner, self._redraw = owner, redraw
        self._timer: Timer | None = None
        self._shares: dict[str, float] = {}
        self._times: dict[str, tuple[float, float]] = {}
        """When each began, and how long it takes."""
        self._still: dict[object, Any] = {}

    def progress(self, *causes: str) -> float:
        """From 0 to 1 while one of these is being shown, and 1 at rest."""
        return min((self._shares.get(cause, 1.0) for cause in causes), default=1.0)

    def once(self, name: object, work: Callable[[], T]) -> T:
        """What stands still during a motion is kept from its first frame. Any key ends it."""
        if not self._timer:
            return work()
        if name not in self._still:
            self._still[name] = work()
        still: T = self._still[name]
        return still

    def start(self, cause: str, seconds: float) -> None:
        self._still = {}
        if seconds * FRAMES_A_SECOND >= 2:
            self._shares[cause], self._times[cause] = 0.0, (perf_counter(), seconds)
            self._timer = self._timer or self._owner.set_interval(1 / FRAMES_A_SECOND, self._frame)

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer, self._shares, self._times, self._still = None, {}, {}, {}

    def hold(self, cause: str, share: float) -> None:
        """Stand still at one frame."""
        self.stop()
        self._shares[cause] = share

    def _frame(self) -> None:
        for cause, (began, seconds) in self._times.items():
            self._shares[cause] = min((perf_counter() - began) / seconds, 1)
        if self.progress(*self._times) == 1:
            self.stop()
        self._redraw()
