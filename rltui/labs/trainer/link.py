"""A lab's side of training: asking things of the jobs in the child process."""

from collections import deque
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from itertools import count
from typing import Any, Literal, NamedTuple

from rltui.common.child import Child, ChildDiedError
from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.common.text import shorten
from rltui.common.work import Work, complete
from rltui.labs.tracing.tracer import pass_on, stops_wanted
from rltui.labs.trainer.orders import Order

PATIENCE = 2
"""Seconds to wait for an answer after cancelling. A job answers well within it."""
_job_numbers: Iterator[int] = count(1)


class TrainerError(InputError):
    """The trainer died, or torch would not load."""


class Trouble(NamedTuple):
    kind: Literal["missing", "failed", "crashed", "stopped"]
    detail: str = ""

    def __str__(self) -> str:
        return {
            "missing": tr(
                "The neural network needs torch, which isn't installed. Add it with `pip install "
                "torch`. There is none for Intel Macs, macOS 13 or older, or Windows on ARM."
            ),
            "failed": tr("torch could not run ({why}).", why=self.detail),
            "crashed": tr("torch could not run: its process stopped while loading it."),
            "stopped": tr("The training process stopped."),
        }[self.kind]


def has_torch() -> bool:
    """Found without loading it, which would take seconds."""
    try:
        return find_spec("torch") is not None
    except ImportError:
        return False


class Job:
    """An object that lives in the child: `kind(build)`, where `kind` is named as `module:Name`."""

    def __init__(self, kind: str, build: object) -> None:
        self.number, self.kind, self.build = next(_job_numbers), kind, build
        self.begun = False


class _Spare(NamedTuple):
    child: Child
    ready: bool
    answers_owed: int


_spares: list[_Spare] = []
"""The process that the last lab left, so that the next needn't wait seconds for torch."""


def end_spare() -> None:
    while _spares:
        _spares.pop().child.close()


class Trainer:
    """A lab's link to the child process, which starts on first use."""

    def __init__(self) -> None:
        self.child: Child | None = None
        self.ready = False
        self.trouble: Trouble | None = None
        self._waiting: deque[Callable[[Any], None]] = deque()
        """Who is to get each answer that is still to come."""

    def forget_trouble(self) -> None:
        self.trouble = None if has_torch() else Trouble("missing")

    def start(self) -> Child:
        if self.child is None and _spares and _spares[0].child.process.poll() is None:
            self.child, self.ready, owed = _spares.pop()
            self._waiting.extend([lambda _: None] * owed)
        elif self.child is None:
            self.child, self.ready = Child("rltui.labs.trainer.child"), False
            self.child.send(None)
        return self.child

    def close(self) -> None:
        """Leave the process for the next lab. It ends when the app does."""
        if self.child:
            end_spare()
            _spares.append(_Spare(self.child, self.ready, len(self._waiting)))
        self.child = None
        self._waiting.clear()

    def order(
        self, job: Job, request: object, absorb: Callable[[Any], None], keep: Job | None = None
    ) -> None:
        """`settle` gives `absorb` the answer. A job's first request ends all others but `keep`."""
        if self.trouble:
            raise TrainerError(self.trouble)
        build, job.begun = None if job.begun else (job.kind, job.build), True
        self.start().send(Order(job.number, build, request, (keep or job).number, stops_wanted()))
        self._waiting.append(absorb)

    def settle(self, timeout: float = float("inf")) -> Work[None]:
        """Wait until every order has been answered. If it is cancelled, they are still to come."""
        if self.trouble:
            raise TrainerError(self.trouble)
        while self._waiting:
            yield from self._load()
            reply, trace = yield from self._reply(timeout)
            self._waiting.popleft()(reply)
            pass_on(trace)

    def ask(
        self, job: Job, request: object, absorb: Callable[[Any], None], keep: Job | None = None
    ) -> Work[None]:
        """Order, and wait. Even if it is cancelled, the lab hears of all that the job has done."""
        if not self.trouble:
            yield from self._load()
        self.order(job, request, absorb, keep)
        try:
            yield from self.settle()
        except GeneratorExit:
            complete(self.settle(PATIENCE))
            raise

    def _load(self) -> Work[None]:
        self.start()
        if not self.ready:
            yield from self._reply()
            self.ready = True

    def _reply(self, timeout: float = float("inf")) -> Work[Any]:
        try:
            reply = yield from self.start().receive(timeout)
        except (ChildDiedError, TimeoutError):
            reply = ""
        if isinstance(reply, str):
            self.close()
            end_spare()
            ended = Trouble("stopped" if self.ready else "crashed")
            self.trouble = Trouble("failed", shorten(reply, 160)) if reply else ended
            raise TrainerError(self.trouble)
        return reply
