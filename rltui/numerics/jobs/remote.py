"""This process's end of the line to the `worker`."""

import io
import pickle
import threading
import weakref
from collections import deque
from collections.abc import Hashable, Sequence
from concurrent.futures import Future
from typing import Any, NamedTuple

from rltui.common.child import Child, ChildDiedError
from rltui.numerics.jobs.objects import Job, is_frozen, shape

SENT_ONCE_FROM = 2048
"""Smaller arrays, in bytes, aren't worth keeping track of."""


class Request(NamedTuple):
    jobs: bytes
    seconds: float
    """How long to work on them. With 0, they are only compiled."""
    arrays: dict[int, Any]
    """Frozen arrays that the worker hasn't had yet, by the names that `jobs` knows them by."""
    forget: list[int]


class Answer(NamedTuple):
    snapshots: list[Any]
    """For each job, or None where there was no time for it."""
    trouble: str = ""
    """Why they must run plain instead."""


Reply = Future[Answer]
DIED = Answer([], "the compiler's process ended")


sent_arrays: dict[int, Any] = {}
"""Filled only in the worker."""


def sent_array(name: int) -> Any:
    return sent_arrays[name]


class _Pickler(pickle.Pickler):
    """Sets large frozen arrays aside, so that each is sent only once."""

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file, protocol=5)  # which keeps small arrays frozen
        self.arrays: dict[int, Any] = {}

    def reducer_override(self, value: Any) -> Any:
        if not is_frozen(value) or (value.nbytes < SENT_ONCE_FROM and value.flags.forc):
            return NotImplemented
        self.arrays[id(value)] = value
        return sent_array, (id(value),)


class Remote:
    def __init__(self) -> None:
        self.alive = True
        self._lock = threading.Lock()
        self._awaited: deque[Reply] = deque()
        self._compiling: dict[Hashable, Reply] = {}
        self._sent: set[int] = set()
        self._gone: deque[int] = deque()
        self._child = Child("rltui.numerics.jobs.worker", listener=self._hear)

    def compile(self, job: Job) -> Reply:
        """Have jobs of this shape compiled, unless that has been asked for already."""
        if (key := shape(job)) not in self._compiling:
            self._compiling[key] = self.ask([job], 0)
        return self._compiling[key]

    def compiles(self) -> list[Reply]:
        return list(self._compiling.values())

    def is_ready_for(self, jobs: Sequence[Job]) -> bool:
        """They are compiled, and wouldn't have to wait while others are."""
        theirs = [self.compile(job) for job in jobs]
        idle = all(reply.done() for reply in self.compiles())
        return self.alive and idle and not any(reply.result().trouble for reply in theirs)

    def give_up_on(self, jobs: Sequence[Job], failure: Reply) -> None:
        self._compiling |= dict.fromkeys(map(shape, jobs), failure)

    def ask(self, jobs: Sequence[Job], seconds: float) -> Reply:
        reply: Reply = Future()
        with self._lock:
            try:
                request = self._request(jobs, seconds)
            except (pickle.PicklingError, AttributeError, TypeError) as error:  # a lambda, say
                reply.set_result(Answer([], str(error)))
                return reply
            if self.alive:
                self._awaited.append(reply)
                self._child.send(request)
            else:
                reply.set_result(DIED)
        return reply

    def _request(self, jobs: Sequence[Job], seconds: float) -> Request:
        pickler = _Pickler(pickled := io.BytesIO())
        pickler.dump(jobs)
        # First, since a new array may have the address of one that has gone.
        forget = [self._gone.popleft() for _ in range(len(self._gone))]
        self._sent.difference_update(forget)
        new = {name: array for name, array in pickler.arrays.items() if name not in self._sent}
        for name, array in new.items():
            weakref.finalize(array, self._gone.append, name)
        self._sent.update(new)
        return Request(pickled.getvalue(), seconds, new, forget)

    def _hear(self, reply: Any) -> None:
        with self._lock:
            if isinstance(reply, ChildDiedError):
                self.alive = False
                while self._awaited:
                    self._awaited.popleft().set_result(DIED)
            else:
                self._awaited.popleft().set_result(reply)
