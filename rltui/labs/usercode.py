"""Calling a function in the learner's own file, in a child process with a time limit."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rltui.common.child import Child, ChildDiedError
from rltui.common.errors import InputError, at
from rltui.common.files import read_text
from rltui.common.language import tr
from rltui.common.work import Work
from rltui.labs.sandbox import SECONDS, Answers, Calls, Fault


class UserCodeError(InputError):
    """The learner's code failed. `call` is the position of the call that it failed on."""

    def __init__(self, message: str, call: int | None = None) -> None:
        super().__init__(message)
        self.call = call


class UserCode:
    def __init__(self, path: Path, function: str) -> None:
        self.path, self.function = path, function
        self.printed: str | None = None
        """A notice about a stray `print`, once one has run."""
        self.line = 1
        """Where the function is defined."""
        self.mutated = False
        self._source = ""
        self._child: Child | None = None
        self.reload()

    def reload(self) -> None:
        with at(self.path):
            self._source = read_text(self.path)
        self.printed = None

    def call(
        self, arguments: Sequence[tuple[Any, ...]], seed: int | None = None
    ) -> Work[list[Any]]:
        """One plain result per tuple of arguments. With a seed, an `rng` is passed after them."""
        child = self._child = self._child or Child("rltui.labs.sandbox")
        child.send(Calls(str(self.path), self._source, self.function, arguments, seed))
        reply: Answers | Fault | None = None
        try:
            reply = yield from child.receive()
        except ChildDiedError:
            reply = Fault("died", self.line, "", None)
        finally:
            # A cancelled or stuck child would spoil the next answer.
            if not isinstance(reply, Answers):
                self.close()
        if isinstance(reply, Fault):
            raise UserCodeError(self.located(self._explain(reply), reply.line), reply.call)
        assert isinstance(reply, Answers)
        self.line, self.mutated = reply.defined_at, reply.mutated
        if reply.printed:
            line, text = reply.printed
            self.printed = self.located(tr("print wrote “{text}”.", text=text), line)
        return reply.results

    def located(self, problem: str, line: int | None = None) -> str:
        place = tr("{path}, line {line}", path=self.path, line=line or self.line)
        return tr("{place}: {problem}", place=place, problem=problem)

    def close(self) -> None:
        if self._child:
            self._child.close()
        self._child = None

    def _explain(self, fault: Fault) -> str:
        explanations = {
            "raised": fault.detail,
            "missing": tr("There is no function called {name}.", name=self.function),
            "input": tr("input() has no keyboard here. Use the function's arguments instead."),
            "slow": tr(
                "No answer after {seconds} seconds. Is there an endless loop?", seconds=SECONDS
            ),
            "died": tr("Python stopped while running this code: it exited, crashed or hung."),
        }
        return explanations[fault.kind]
