"""Loading the learner's file and calling its function, within the limits on time."""

import faulthandler
import os
import reprlib
import sys
import threading
import time
import traceback
import types
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from numbers import Integral
from pathlib import Path
from typing import Any, SupportsFloat

import numpy as np

from rltui.common.text import shorten
from rltui.labs.sandbox import dice
from rltui.labs.sandbox.imports import Importer
from rltui.labs.sandbox.orders import Answers, Calls, Fault, Limits, Load

LOOK_EVERY = 0.1
GRACE_SECONDS = 2
LOADS_KEPT = 8

Frames = Iterable[tuple[types.FrameType, int]]


class _AskedForInput(BaseException):
    pass


class _Run(threading.Thread):
    """In a thread of its own, so that the main one can say on which line it is stuck."""

    def __init__(self, calls: Calls) -> None:
        super().__init__(daemon=True)
        self.calls = calls
        self.results: list[Any] | None = None
        """None until the file has loaded."""
        self.reply: Answers | Fault | None = None

    def run(self) -> None:
        try:
            self.reply = self._call(_load(self.calls.load))
        except BaseException as error:  # noqa: BLE001 - sys.exit() is a mistake to report too
            line = self._line_in(traceback.walk_tb(error.__traceback__))
            detail = str(error)
            if isinstance(error, SyntaxError) and not line:
                line, detail = error.lineno, error.msg
            elif inside := self._place_in_a_helper(error):
                detail += f" ({inside})"
            kind = "input" if isinstance(error, _AskedForInput) else "raised"
            detail = shorten(f"{type(error).__name__}: {detail}", 200)
            self.reply = Fault(kind, line, detail, self.results)

    def _call(self, module: types.ModuleType) -> Answers | Fault:
        calls = self.calls
        function = getattr(module, calls.function, None)
        if not callable(function):
            return Fault("missing", 1)
        sys.modules[module.__name__] = module  # where pickle looks for the learner's functions
        _last_resort.put_off(loading=False)
        dice.seed_all(calls.seed)
        extra = (np.random.default_rng(calls.seed),) if calls.takes_rng else ()
        has_lists = bool(calls.arguments) and list in map(type, calls.arguments[0])
        before = list(map(repr, calls.arguments)) if has_lists else []
        self.results = []
        for arguments in calls.arguments:
            self.results.append(_plain(function(*arguments, *extra)))
        changed = (n for n, given in enumerate(before) if repr(calls.arguments[n]) != given)
        printed, vars(module)["__printed__"] = module.__printed__, None
        return Answers(self.results, _first_line(function), printed, next(changed, None))

    def loading(self) -> bool:
        return self.results is None or any(
            frame.f_code.co_filename.startswith("<frozen importlib") for frame, _ in self._stack()
        )

    def stuck(self, loading: bool) -> Fault:
        line = self._line_in(reversed(self._stack()))
        results = None if self.results is None else list(self.results)
        return Fault("slow to load" if loading else "slow", line, "", results)

    def _stack(self) -> list[tuple[types.FrameType, int]]:
        innermost = sys._current_frames().get(self.ident or 0)
        return list(traceback.walk_stack(innermost)) if innermost else []

    def _place_in_a_helper(self, error: BaseException) -> str:
        """As `helper.py:6`, if it was raised in another of the learner's files."""
        own = Path(self.calls.load.path).resolve()
        for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
            path = Path(frame.f_code.co_filename)
            if path.suffix == ".py" and path.resolve().parent == own.parent:
                return "" if path.resolve() == own else f"{path.name}:{line}"
        return ""

    def _line_in(self, frames: Frames) -> int | None:
        own = [line for frame, line in frames if frame.f_code.co_filename == self.calls.load.path]
        return own[-1] if own else None


class _LastResort:
    """Ends the process even when one huge sum, like 9**9**9, keeps every thread from running."""

    def __init__(self) -> None:
        self._nowhere = os.open(os.devnull, os.O_WRONLY)
        self.limits: Limits | None = None
        """None between requests."""

    def put_off(self, loading: bool = True) -> None:
        if self.limits:
            seconds = (self.limits.loading if loading else self.limits.call) + GRACE_SECONDS
            faulthandler.dump_traceback_later(seconds, exit=True, file=self._nowhere)

    def cancel(self) -> None:
        self.limits = None
        faulthandler.cancel_dump_traceback_later()


_last_resort = _LastResort()
_importer = Importer(on_import=_last_resort.put_off)
dice.take_over()


def answer(calls: Calls) -> Answers | Fault:
    run, limits = _Run(calls), calls.limits
    _last_resort.limits = limits
    _last_resort.put_off()
    run.start()
    # Both clocks start again with each answer, and with each module that is imported.
    progress, on_loading, on_call = (0, 0), 0.0, 0.0
    while run.reply is None:
        looked = time.monotonic()
        run.join(LOOK_EVERY)
        if run.reply is not None:
            break
        loading = run.loading()
        _last_resort.put_off(loading)
        if progress != (progress := (len(run.results or ()), len(_importer.sought))):
            on_loading = on_call = 0.0
        elif loading:
            on_loading += time.monotonic() - looked
        else:
            on_call += time.monotonic() - looked
        if on_loading > limits.loading or on_call > limits.call:
            return run.stuck(loading)
    _last_resort.cancel()
    return run.reply


@lru_cache(maxsize=LOADS_KEPT)
def _load(load: Load) -> types.ModuleType:
    module = sys.modules["learner"] = types.ModuleType("learner")

    def remember_print(*values: object, **_: object) -> None:
        if vars(module)["__printed__"] is None:
            text = shorten(" ".join(map(str, values)))
            vars(module)["__printed__"] = (sys._getframe(1).f_lineno, text)

    def refuse_input(*_: object) -> str:
        raise _AskedForInput

    vars(module).update(
        __file__=load.path, __printed__=None, print=remember_print, input=refuse_input
    )
    if (folder := str(Path(load.path).parent)) not in sys.path:
        sys.path.append(folder)
    _importer.forget_own_modules()
    dice.seed_all(load.seed)
    exec(compile(load.source, load.path, "exec"), vars(module))
    return module


def _first_line(function: Callable[..., object]) -> int:
    return function.__code__.co_firstlineno if isinstance(function, types.FunctionType) else 1


def _plain(value: Any, depth: int = 0) -> object:
    """Only built-in values go back, so that nothing of the learner's runs in the parent."""
    if hasattr(type(value), "tolist"):  # numpy, torch and pandas
        value = value.tolist()
    if type(value) in (float, bool, type(None)):
        return value
    if isinstance(value, int | Integral) and int(value).bit_length() < 1000:
        return int(value)
    if isinstance(value, SupportsFloat):  # Fraction and Decimal
        with suppress(OverflowError, TypeError):
            return float(value)
    is_list = isinstance(value, Sequence) and not isinstance(value, str | bytes)
    if is_list and len(value) <= 1000 and depth < 2:
        return [_plain(item, depth + 1) for item in value]
    return reprlib.repr(value)
