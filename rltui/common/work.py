"""Long work as a generator, so that one piece of code serves the screen and the command line.

Work yields every few milliseconds: the share done (0 to 1), or None when that is unknown. The
screen resumes it between keys and closes it to cancel, so things must be in order at each yield.
"""

import threading
from collections.abc import Callable, Generator
from concurrent.futures import Future, wait
from contextlib import closing
from typing import TypeVar

T = TypeVar("T")
Work = Generator[float | None, None, T]

PAUSE = -1.0
"""Yielded where someone watching should get a moment to see what just happened."""

WAIT_SECONDS = 0.002
"""How long work may block before it yields, while it waits for a thread or a process."""

_one_at_a_time = threading.Lock()


def complete(work: Work[T], on_progress: Callable[[float | None], None] = lambda _: None) -> T:
    """Run work to its end and return its result."""
    while True:
        try:
            on_progress(next(work))
        except StopIteration as stop:
            result: T = stop.value
            return result


def in_background(compute: Callable[[], T], queue: "threading.Lock" = _one_at_a_time) -> Work[T]:
    """Run a call that can't be sliced, such as a sparse solve, in a thread.

    `compute` must change nothing that others can see: if cancelled, it may run on unheard.
    So calls wait their turn, and one that may take seconds should bring a `queue` of its own.
    """
    future: Future[T] = Future()

    def run() -> None:
        with queue:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(compute())
                except Exception as error:  # noqa: BLE001 - raised again by result() below
                    future.set_exception(error)

    # A daemon, unlike a pool's thread, never delays quitting.
    threading.Thread(target=run, daemon=True).start()
    try:
        while not wait([future], WAIT_SECONDS).done:
            yield None
    finally:
        future.cancel()
    return future.result()


def part_of(work: Work[T], index: int, parts: int) -> Work[T]:
    """Report the progress of `work` as that of one of several equal parts."""
    with closing(work):
        while True:
            try:
                share = next(work)
            except StopIteration as stop:
                result: T = stop.value
                return result
            yield None if share is None else (index + share) / parts
