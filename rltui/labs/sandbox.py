"""The child process that runs the learner's code. It guards against mistakes, not malice."""

import faulthandler
import os
import reprlib
import sys
import threading
import traceback
import types
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from rltui.common.text import shorten

SECONDS = 3


class Calls(NamedTuple):
    path: str
    source: str
    function: str
    arguments: Sequence[tuple[Any, ...]]
    seed: int | None


class Answers(NamedTuple):
    results: list[Any]
    defined_at: int
    printed: tuple[int, str] | None
    mutated: bool
    """Whether the first call changed its arguments."""


class Fault(NamedTuple):
    kind: str
    line: int | None
    detail: str
    call: int | None


class _AskedForInput(BaseException):
    pass


class _Run(threading.Thread):
    """In a thread of its own, so that the main one can say on which line it is stuck."""

    def __init__(self, calls: Calls) -> None:
        super().__init__(daemon=True)
        self.calls = calls
        self.results: list[Any] = []
        self.call: int | None = None
        self.reply: Answers | Fault | None = None

    def run(self) -> None:
        calls = self.calls
        try:
            module = _load(calls.path, calls.source)
            function = getattr(module, calls.function, None)
            if not callable(function):
                self.reply = Fault("missing", 1, "", None)
                return
            extra = () if calls.seed is None else (np.random.default_rng(calls.seed),)
            first = repr(calls.arguments[:1])
            for self.call, arguments in enumerate(calls.arguments):
                self.results.append(_plain(function(*arguments, *extra)))
            mutated = repr(calls.arguments[:1]) != first
            printed, vars(module)["__printed__"] = module.__printed__, None
            self.reply = Answers(self.results, _first_line(function), printed, mutated)
        except BaseException as error:  # noqa: BLE001 - sys.exit() is a mistake to report too
            line = self.line_in(traceback.extract_tb(error.__traceback__))
            detail = str(error)
            if isinstance(error, SyntaxError):
                line, detail = line or error.lineno, error.msg
            kind = "input" if isinstance(error, _AskedForInput) else "raised"
            self.reply = Fault(
                kind, line, shorten(f"{type(error).__name__}: {detail}", 200), self.call
            )

    def line_in(self, stack: Iterable[traceback.FrameSummary]) -> int | None:
        own = [frame.lineno for frame in stack if frame.filename == self.calls.path]
        return own[-1] if own else None


def answer(calls: Calls) -> Answers | Fault:
    run = _Run(calls)
    with Path(os.devnull).open("w") as nowhere:
        while run.reply is None:
            # Fires even when one huge sum, like 9**9**9, keeps every thread from running.
            faulthandler.dump_traceback_later(SECONDS + 2, exit=True, file=nowhere)
            answered = len(run.results)
            if run.ident is None:
                run.start()
            run.join(SECONDS)
            if run.reply is None and len(run.results) == answered:
                stack = traceback.extract_stack(sys._current_frames().get(run.ident or 0))
                return Fault("slow", run.line_in(stack), "", run.call)
        faulthandler.cancel_dump_traceback_later()
    return run.reply


@lru_cache(maxsize=1)
def _load(path: str, source: str) -> types.ModuleType:
    module = sys.modules["learner"] = types.ModuleType("learner")

    def remember_print(*values: object, **_: object) -> None:
        if vars(module)["__printed__"] is None:
            text = shorten(" ".join(map(str, values)))
            vars(module)["__printed__"] = (sys._getframe(1).f_lineno, text)

    def refuse_input(*_: object) -> str:
        raise _AskedForInput

    vars(module).update(__file__=path, __printed__=None, print=remember_print, input=refuse_input)
    sys.path.append(str(Path(path).parent))
    exec(compile(source, path, "exec"), vars(module))
    return module


def _first_line(function: Callable[..., object]) -> int:
    return function.__code__.co_firstlineno if isinstance(function, types.FunctionType) else 1


def _plain(value: object, depth: int = 0) -> object:
    """Only built-in values go back, so that nothing of the learner's runs in the parent."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list | tuple) and len(value) <= 1000 and depth < 2:
        return [_plain(item, depth + 1) for item in value]
    if type(value) in (float, bool, type(None)) or (type(value) is int and abs(value) < 10**300):
        return value
    return reprlib.repr(value)
