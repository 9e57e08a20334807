"""Recording the lines of `rltui.rl` that some work runs, with their values."""

import ast
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import closing, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from inspect import CO_NEWLOCALS
from types import FrameType
from typing import Any, NamedTuple, TypeVar

import numpy as np

from rltui.common.work import Work, in_background
from rltui.labs.tracing.files import module_at
from rltui.labs.tracing.statements import Statement, Watch, statements_of
from rltui.labs.tracing.values import Value, copy_of
from rltui.numerics.jobs import followed

T = TypeVar("T")
MOST_STOPS = 1000
"""Enough for a sweep of the 4×3 world, and few enough to be traced within a frame."""
Values = dict[str, Value]


class Stop(NamedTuple):
    """One line as it ran. A line that calls other code has a stop before that, and one after."""

    module: str
    lines: range
    calls: tuple[str, ...]
    """The functions under way, outermost first, such as `loop.train`."""
    variables: Values
    """The function's own, as the line began."""
    reads: Values
    old: Values
    """What the line changes, where that had a value before."""
    new: Values
    holds: bool | None = None
    """Whether the test of an `if` or a `while` held."""
    loop_ended: bool = False
    returned: Value | None = None


class Trace(NamedTuple):
    stops: Sequence[Stop]
    cut_short: bool


class Tracer:
    def __init__(self, most_stops: int = MOST_STOPS) -> None:
        self.stops: list[Stop] = []
        self.cut_short = False
        """Whether more ran than there was room for."""
        self.only_state: int | None = None
        """If given, the lines that work on any other state are left out."""
        self.abandoned = False
        """Set from another thread, to stop the traced code at its next line."""
        self._most_stops = most_stops
        self._calls: list[_Call] = []
        self._setting_up = False

    @property
    def room(self) -> int:
        return max(self._most_stops - len(self.stops), 0)

    @property
    def trace(self) -> Trace:
        return Trace(self.stops, self.cut_short)

    def follow(self, work: Work[None]) -> Work[None]:
        """The same work, traced. Whatever runs between its slices is not."""
        with closing(work):
            while not self.cut_short:
                try:
                    with self.recording():
                        share = next(work)
                except StopIteration:
                    return
                yield share
            yield from work

    @contextmanager
    def recording(self) -> Iterator[None]:
        """In this thread only. A tracer that has no room at all records nothing."""
        before, token = sys.gettrace(), _listening.set(self)
        plain = followed.set(bool(self._most_stops))
        sys.settrace(self._on_call if self._most_stops else before)
        try:
            yield
        finally:
            sys.settrace(before)
            _listening.reset(token)
            followed.reset(plain)

    def _on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        module, name = module_at(frame.f_code.co_filename), frame.f_code.co_qualname
        if not module or "<" in name or not frame.f_code.co_flags & CO_NEWLOCALS:
            return None  # a comprehension is part of its line, and an import is no part of a step
        if self._setting_up or (self._calls and self._calls[-1].skipped):
            return None
        if name.endswith(".__init__") and not self._calls:
            self._setting_up = True  # a lab that makes an agent isn't running its algorithm yet
            return self._on_set_up
        outer: tuple[str, ...] = ()
        if self._calls:
            outer = self._calls[-1].names
            self._calls[-1].step_in()
        names = (*outer, f"{module}.{name}")
        self._calls.append(_Call(module, names, self.stops.append, self.only_state))
        return self._on_event

    def _on_set_up(self, _frame: FrameType, event: str, _argument: object) -> Any:
        self._setting_up = event != "return"
        return self._on_set_up

    def _on_event(self, frame: FrameType, event: str, argument: object) -> Any:
        if self.abandoned:
            raise CancelledError
        if event == "line":
            self._calls[-1].reach(frame)
        elif event == "return":
            self._calls.pop().leave(frame, argument)
        if self._calls and not self.room:
            self.cut_short = True
            sys.settrace(None)
            return None
        return self._on_event


_listening: ContextVar[Tracer | None] = ContextVar("listening", default=None)


def stops_wanted() -> int:
    """For work that runs its lines elsewhere, such as in a child process. 0 if nobody follows."""
    tracer = _listening.get()
    return tracer.room + 1 if tracer and not tracer.cut_short else 0


def pass_on(trace: Trace) -> None:
    """Give lines that were traced elsewhere to whoever follows the work in hand."""
    if tracer := _listening.get():
        tracer.cut_short |= trace.cut_short or len(trace.stops) > tracer.room
        tracer.stops += trace.stops[: tracer.room]


def follow_only(state: int) -> None:
    """Have whoever follows the work in hand see just this state's turn in each loop."""
    if tracer := _listening.get():
        tracer.only_state = state


def traced_in_background(compute: Callable[[], T]) -> Work[T]:
    """As `in_background`, for a call that runs code of `rltui.rl`."""
    tracer = Tracer(stops_wanted())
    if listener := _listening.get():
        tracer.only_state = listener.only_state
    try:
        result = yield from in_background(tracer.recording()(compute))
    finally:
        tracer.abandoned = True
    pass_on(tracer.trace)
    return result


@dataclass
class _Call:
    """A function under way. Its line is recorded when it ends, so that its effect is known."""

    module: str
    names: tuple[str, ...]
    record: Callable[[Stop], None]
    only_state: int | None
    statement: Statement | None = None
    begun: tuple[Values, Values, Values] = field(default_factory=lambda: ({}, {}, {}))
    has_called: bool = False
    skipped: range = range(0)
    """The body of the loop that it is in, while that is at a state which isn't followed."""

    def reach(self, frame: FrameType) -> None:
        if frame.f_lineno in self.skipped:
            return
        statement = statements_of(self.module).get(frame.f_lineno)
        if statement is None or statement is self.statement:
            return
        scope = frame.f_locals
        self.skipped = self._loop_to_skip(frame, scope)
        if self.skipped:
            self.statement = None
            return
        self._end_line(frame, scope, goes_in=True)
        self.statement, self.has_called = statement, False
        self.begun = (
            {name: copy for name, value in scope.items() if (copy := _number(value)) is not None},
            _look_up(statement.reads, frame, scope),
            _look_up(statement.changes, frame, scope),
        )

    def _loop_to_skip(self, frame: FrameType, scope: Any) -> range:
        loop = self.statement
        if self.only_state is None or loop is None or not loop.goes_through_states:
            return range(0)
        other = frame.f_lineno in loop.body and scope["state"] != self.only_state
        return loop.body if other else range(0)

    def step_in(self) -> None:
        if self.statement and not self.has_called:
            variables, reads, _ = self.begun
            self.record(
                Stop(self.module, self.statement.lines, self.names, variables, reads, {}, {})
            )
        self.has_called = True

    def leave(self, frame: FrameType, returned: object) -> None:
        self._end_line(frame, frame.f_locals, goes_in=False, returned=copy_of(returned))

    def _end_line(
        self, frame: FrameType, scope: Any, goes_in: bool, returned: Value | None = None
    ) -> None:
        if (statement := self.statement) is None:
            return
        node, inside = statement.node, goes_in and frame.f_lineno in statement.body
        holds = inside if isinstance(node, ast.If | ast.While) else None
        ended = isinstance(node, ast.For) and not inside
        new = {} if ended else _look_up(statement.changes, frame, scope)
        if new or ended or holds is not None or returned is not None or not self.has_called:
            place = self.module, statement.lines, self.names
            self.record(Stop(*place, *self.begun, new, holds, ended, returned))


def _number(value: object) -> Value | None:
    return copy_of(value) if isinstance(value, (int, float, np.generic)) else None


def _look_up(watches: Sequence[Watch], frame: FrameType, scope: Any) -> Values:
    found = {}
    for text, code in watches:
        try:
            copy = copy_of(eval(code, frame.f_globals, scope))
        except (NameError, AttributeError, LookupError, TypeError):
            continue  # it has no value yet, or is on a side of the line that doesn't run
        if copy is not None:
            found[text] = copy
    return found
