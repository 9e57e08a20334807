"""Running jobs. They begin plain, at once, and move to the compiler's process when it is ready.

Since both give the same result, nothing waits for a compile, and nothing is lost if one fails.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import wait
from contextlib import suppress
from contextvars import ContextVar
from itertools import islice
from time import perf_counter
from typing import TypeVar

from rltui.common.work import WAIT_SECONDS, Work
from rltui.numerics.jobs.objects import Job, adopt, luggage
from rltui.numerics.jobs.remote import Remote, Reply

J = TypeVar("J", bound=Job)
Share = Callable[[], float | None]

FIRST_EFFORT = 32
"""Always done plain, so that a tiny job never leaves this process."""
PLAIN_SECONDS = 0.001
PATIENCE_SECONDS = 0.03
"""The compiler's process starts once this much plain work has been done, all told."""
WORTH_KEEPING_SECONDS = 0.5
AWAY_SECONDS = 0.05
BYTES_A_SECOND = 3e8
"""There and back. A job with large tables leaves only once it has spent that long here."""
MOST_STARTS = 3
FEWEST_AT_ONCE = 16
"""The cores stand idle between trips, so a figure's small jobs should all go in one."""

followed: ContextVar[bool] = ContextVar("followed", default=False)
"""Set by whoever follows the work line by line, which only plain code allows."""


class _Compiler:
    def __init__(self) -> None:
        self.plain_seconds, self.starts = 0.0, 0
        self._remote: Remote | None = None

    def remote(self) -> Remote:
        if self._remote is None or (not self._remote.alive and self.starts < MOST_STARTS):
            self._remote, self.starts = Remote(), self.starts + 1
        return self._remote

    def is_ready_for(self, jobs: list[J]) -> bool:
        if followed.get():
            return False
        wanted = self.starts or self.plain_seconds > PATIENCE_SECONDS
        return bool(wanted) and self.remote().is_ready_for(jobs)


_compiler = _Compiler()


def run(job: Job, share: Share = lambda: None) -> Work[None]:
    """Do one job. It is changed in place, and in order whenever this yields its `share`."""
    return run_all([job], share=share)


def run_all(
    jobs: Iterable[J], finished: Callable[[J], None] = lambda _: None, share: Share = lambda: None
) -> Work[None]:
    """Do jobs side by side, and hand each to `finished` in the order given.

    Only a few are made at a time, so memory doesn't grow with their number.
    """
    waiting = iter(jobs)
    begun = list(islice(waiting, 1))
    effort, at_once = FIRST_EFFORT, max(FEWEST_AT_ONCE, 2 * (os.cpu_count() or 1))
    leave_at = perf_counter() + _fare(begun)
    while begun:
        unfinished = [job for job in begun if not job.done]
        restless = effort > FIRST_EFFORT and perf_counter() >= leave_at
        if unfinished and restless and _compiler.is_ready_for(unfinished):
            added = yield from _top_up(begun, waiting, at_once, share)
            if not added or _compiler.is_ready_for(added):
                in_time = yield from _advance_away([*unfinished, *added], share)
                at_once *= 2 if in_time and len(begun) == at_once else 1
        elif unfinished:
            effort = _advance_here(unfinished[0], effort)
        while begun and begun[0].done:
            finished(begun.pop(0))
        begun += islice(waiting, not begun)
        if begun:
            yield share()


def start_compiler() -> None:
    """It takes half a second to load, in which the caller can be loading other things."""
    _compiler.remote()


def warm_up(job: Job) -> Reply:
    """Have jobs like this one compiled, ahead of need."""
    return _compiler.remote().compile(job)


def compiling_troubles() -> list[str]:
    """Why any jobs have had to run plain."""
    replies = _compiler.remote().compiles() if _compiler.starts else []
    return sorted({reply.result().trouble for reply in replies if reply.done()} - {""})


def finish_compiling() -> None:
    """Before a command exits: if it could have used compiled code, let the next one have it."""
    if _compiler.plain_seconds > WORTH_KEEPING_SECONDS:
        with suppress(KeyboardInterrupt):
            wait(_compiler.remote().compiles())


def _advance_here(job: Job, effort: int) -> int:
    """Returns the effort that would take about `PLAIN_SECONDS`."""
    began = perf_counter()
    job.advance(effort)
    taken = perf_counter() - began
    _compiler.plain_seconds += taken
    if job.done:
        return max(effort, FIRST_EFFORT + 1)
    return max(int(effort * min(PLAIN_SECONDS / (taken or 1e-9), 4)), FIRST_EFFORT + 1)


def _fare(jobs: list[J]) -> float:
    return sum(map(luggage, jobs)) / BYTES_A_SECOND


def _top_up(begun: list[J], waiting: Iterator[J], count: int, share: Share) -> Work[list[J]]:
    before = len(begun)
    for job in islice(waiting, max(count - before, 0)):
        begun.append(job)
        yield share()
    return begun[before:]


def _advance_away(jobs: list[J], share: Share) -> Work[bool]:
    """Says whether all were finished with time to spare."""
    remote, began = _compiler.remote(), perf_counter()
    reply = remote.ask(jobs, max(AWAY_SECONDS, 5 * _fare(jobs)))
    while not wait([reply], WAIT_SECONDS).done:
        yield share()
    if reply.result().trouble:
        remote.give_up_on(jobs, reply)
        return False
    for job, changes in zip(jobs, reply.result().snapshots, strict=True):
        if changes:
            adopt(job, changes)
    return perf_counter() - began < AWAY_SECONDS
