"""Running work a slice at a time between keys, so that the screen never freezes."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine
from time import perf_counter
from typing import Any, Protocol

from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.common.work import PAUSE, Work
from rltui.ui.drawing.lines import Line, Span, bar
from rltui.ui.navigator import Navigator

FIRST_SLICE = 0.005
SLICE = 0.003
TURNS_BETWEEN_SLICES = 12
"""Turns of the event loop: enough for a key to reach the page."""
MAKE_WAY = 0.012
"""After a key, work waits this long, so that the key's frame gets out first."""
REDRAW_EVERY = 0.1
PAUSE_SECONDS = 0.3
MOST_WAITING = 3
"""Presses beyond this are dropped while work is slow, so that a held key can't queue up."""


class RunnerHost(Protocol):
    @property
    def tutor(self) -> Navigator: ...
    def redraw(self) -> None: ...
    def run_worker(self, work: Coroutine[Any, Any, None]) -> object: ...


class Runner:
    def __init__(
        self, page: RunnerHost, on_done: Callable[[], None], on_error: Callable[[InputError], None]
    ) -> None:
        self._page, self._on_done, self._on_error = page, on_done, on_error
        self._queue: deque[Work[None]] = deque()
        self._share: float | None = None
        self._started = 0.0
        self._pumping = False

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    @property
    def slow(self) -> bool:
        """Busy for long enough to be worth mentioning."""
        return self.busy and perf_counter() - self._started > 2 * REDRAW_EVERY

    def run(self, work: Work[None], at_once: float = FIRST_SLICE) -> None:
        """Up to `at_once` seconds of it are done before the next key is looked at."""
        if self.slow and len(self._queue) > MOST_WAITING:
            return
        self._queue.append(work)
        if len(self._queue) == 1:
            self._share, self._started = None, perf_counter()
            self._slice(at_once)
        if self._queue and not self._pumping:
            self._pumping = True
            self._page.run_worker(self._pump())

    def cancel(self) -> None:
        while self._queue:
            try:
                self._queue.popleft().close()
            except InputError as error:
                self._on_error(error)

    def progress(self) -> Line:
        if self._share is None:
            return [Span("◐◓◑◒"[int(perf_counter() * 8) % 4] + " " + tr("working"), "accent")]
        share = max(self._share, 0)
        return [bar(share, 8, "lit accent"), Span(f"{share:4.0%}", "accent")]

    def _slice(self, seconds: float) -> None:
        deadline = perf_counter() + seconds
        while self._queue and perf_counter() < deadline:
            try:
                self._share = next(self._queue[0])
            except StopIteration:
                self._queue.popleft()
                self._share = None
                self._on_done()
            except InputError as error:
                self.cancel()
                self._on_error(error)
            if self._share == PAUSE and self._page.tutor.animated:
                return

    async def _pump(self) -> None:
        drawn = perf_counter()
        try:
            while self._queue:
                pausing = self._share == PAUSE
                if pausing or perf_counter() - drawn > REDRAW_EVERY:
                    self._page.redraw()
                    drawn = perf_counter()
                if pausing and self._page.tutor.animated:
                    await asyncio.sleep(PAUSE_SECONDS)
                await self._make_way()
                self._slice(SLICE)
        finally:
            self._pumping = False

    async def _make_way(self) -> None:
        # No short sleep here: on Windows it would last 15 ms, five times as long as a slice.
        for _ in range(TURNS_BETWEEN_SLICES):
            await asyncio.sleep(0)
        while (left := self._page.tutor.last_key_at + MAKE_WAY - perf_counter()) > 0:
            await asyncio.sleep(left)
