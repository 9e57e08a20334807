"""Calling a function in the learner's own file, in a child process with a time limit."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

from rltui.common.child import Child, ChildDiedError
from rltui.common.errors import InputError, at
from rltui.common.files import read_text
from rltui.common.language import tr
from rltui.common.work import Work
from rltui.labs.sandbox.orders import Answers, Calls, Fault, Limits, Load

LIMITS = Limits(call=3, loading=30)


class UserCodeError(InputError):
    """The learner's code failed."""

    def __init__(self, message: str, detail: str = "", results: list[Any] | None = None) -> None:
        super().__init__(message)
        self.detail = detail
        """Python's own words, if it raised an error."""
        self.results = results
        """If a call failed, what those before it returned."""


class UserCode:
    def __init__(self, path: Path, function: str, shown: Path | None = None) -> None:
        """Messages name the file as `shown`, or else as it was given."""
        self.function, self.shown = function, shown or path
        self.printed: str | None = None
        """A notice about a stray `print`, once one has run."""
        self.line = 1
        """Where the function is defined."""
        self.mutated: int | None = None
        """Which of the latest calls was the first to change a list that it was given."""
        self._loads = count()
        self._child: Child | None = None
        self._source = self._read(path)
        self.path = path.absolute()

    def reload(self) -> None:
        """Read the file again. It runs in a new process, and so do the modules that it imports."""
        self.close()
        self.printed = None
        self._source = self._read(self.path)

    def fresh(self, seed: int) -> Load:
        """A running of the file that shares no globals with any other. It starts when called."""
        return Load(next(self._loads), seed, str(self.path), self._source)

    def call(
        self, load: Load, arguments: Sequence[tuple[Any, ...]], seed: int = 0, *, rng: bool = False
    ) -> Work[list[Any]]:
        """One plain result per tuple of arguments, after which an `rng` may be passed."""
        child = self._child = self._child or Child("rltui.labs.sandbox.worker", kept=True)
        child.send(Calls(load, self.function, arguments, seed, rng, LIMITS))
        reply: Answers | Fault | None = None
        try:
            reply = yield from child.receive()
        except ChildDiedError:
            reply = Fault("died", self.line)
        finally:
            # A cancelled or stuck child would spoil the next answer.
            if not isinstance(reply, Answers):
                self.close()
        if isinstance(reply, Fault):
            message = self.located(self._explain(reply), reply.line)
            raise UserCodeError(message, reply.detail, reply.results)
        assert isinstance(reply, Answers)
        self.line, self.mutated = reply.defined_at, reply.mutated
        if reply.printed:
            line, text = reply.printed
            self.printed = self.located(tr("print wrote “{text}”.", text=text), line)
        return reply.results

    def located(self, problem: str, line: int | None = None) -> str:
        place = tr("{path}, line {line}", path=self.shown, line=line or self.line)
        return tr("{place}: {problem}", place=place, problem=problem)

    def close(self) -> None:
        if self._child:
            self._child.close()
        self._child = None

    def _read(self, path: Path) -> str:
        with at(self.shown):
            return read_text(path)

    def _explain(self, fault: Fault) -> str:
        explanations = {
            "raised": fault.detail,
            "missing": tr("There is no function called {name}.", name=self.function),
            "input": tr("input() has no keyboard here. Use the function's arguments instead."),
            "slow": tr(
                "No answer after {seconds} seconds. Is there an endless loop?", seconds=LIMITS.call
            ),
            "slow to load": tr(
                "Still loading after {seconds} seconds. Is there an endless loop outside the "
                "function, or in a module that it imports?",
                seconds=LIMITS.loading,
            ),
            "died": tr("Python stopped while running this code: it exited, crashed or hung."),
        }
        return explanations[fault.kind]
