"""Checking the arguments that a lesson gives to a lab's actions and facts."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, get_type_hints

import msgspec

from rltui.common.errors import InputError, at
from rltui.common.language import tr
from rltui.common.text import as_name, shorten
from rltui.labs.settings import all_finite

MOST_TIMES = 100_000


def index_of(number: int, count: int, what: str) -> int:
    """The position of something that people count from 1."""
    if not 1 <= number <= count:
        raise InputError(
            tr("{what} is from 1 to {count}, not {number}.", what=what, count=count, number=number)
        )
    return number - 1


def checked_times(times: object) -> int:
    if not isinstance(times, int) or not 1 <= times <= MOST_TIMES:
        raise InputError(tr("times is a whole number from 1 to {most:,}.", most=MOST_TIMES))
    return times


_signature = cache(inspect.signature)
_hints = cache(get_type_hints)


def _converted(value: object, kind: Any) -> Any:
    return msgspec.convert(as_name(value) if kind is str else value, kind, strict=False)


def arguments_in(brackets: str | None, function: Callable[..., Any]) -> Mapping[str, Any]:
    """From what a fact has in its brackets, as `value[3,2]` has `3,2`."""
    # Any commas to spare belong to the first word: a state's name may have some.
    commas = len(_signature(function).parameters) - 2
    words = [word.strip() for word in brackets.rsplit(",", commas)] if brackets else []
    return typed_arguments(function, words, {})


def typed_arguments(
    function: Callable[..., Any], positional: Sequence[object], named: Mapping[str, object]
) -> Mapping[str, Any]:
    """Arguments from a lesson file, converted to the types that the function declares."""
    signature, hints = _signature(function), _hints(function)
    wanted = list(signature.parameters.values())[1:]
    if any(parameter.kind is parameter.VAR_KEYWORD for parameter in wanted):
        return named
    with at(function.__name__):
        try:
            given = list(signature.bind(None, *positional, **named).arguments.items())[1:]
            typed = {k: _converted(value, hints[k]) for k, value in given}
        except (TypeError, msgspec.ValidationError):
            typed = None
        if typed is None or not all_finite(list(typed.values())):
            raise InputError(
                tr(
                    "It takes {wanted}, but was given {given}.",
                    wanted=", ".join(parameter.name for parameter in wanted) or "–",
                    given=shorten(
                        ", ".join(
                            [*map(str, positional), *(f"{k} = {v}" for k, v in named.items())]
                        )
                        or "–"
                    ),
                )
            )
        return typed
