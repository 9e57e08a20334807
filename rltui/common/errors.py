"""The one error that users are meant to see."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rltui.common.language import tr
from rltui.common.text import shorten


class InputError(Exception):
    """Something the user can mend. The message is translated, and names the cause and the mend."""


@contextmanager
def at(place: object) -> Iterator[None]:
    """Put a file, step or row in front of any `InputError` raised inside."""
    try:
        yield
    except InputError as error:
        raise InputError(tr("{place}: {problem}", place=place, problem=error)) from None


@contextmanager
def hinting(hints: Iterable[str]) -> Iterator[None]:
    """Put the first hint, if there is one, after any `InputError` raised inside."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{error} {next(iter(hints), '')}".rstrip()) from None


def unknown(kind: str, name: str, known: Iterable[str]) -> InputError:
    """The error for a name that doesn't exist: it suggests the nearest one, or lists them all."""
    from difflib import get_close_matches

    names, name = list(known), shorten(name)
    return misnamed(kind, name, names, next(iter(get_close_matches(name.lower(), names, n=1)), ""))


def misnamed(kind: str, name: str, names: Iterable[str], meant: str) -> InputError:
    """As `unknown`, for a caller with its own idea of what was `meant`, if anything."""
    problem = tr("There is no {kind} “{name}”.", kind=kind, name=name)
    if meant:
        return InputError(problem + " " + tr("Did you mean “{name}”?", name=meant))
    return InputError(problem + " " + tr("Choose from: {names}.", names=", ".join(names) or "–"))


def check_limit(what: str, count: int, most: int) -> None:
    if count > most:
        raise InputError(
            tr(
                "{what}: {count:,} is past the limit of {most:,}.",
                what=what,
                count=count,
                most=most,
            )
        )
