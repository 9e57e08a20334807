"""A table from a user's file, checked against the keys that it may have."""

import re
from collections.abc import Callable
from typing import TypeVar

import msgspec

from rltui.common.errors import InputError, unknown
from rltui.common.language import LANGUAGES, Localized, tr


class Form(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


F = TypeVar("F", bound=Form)


def filled_in(table: object, kind: type[F], inner: Callable[[str], type[Form]] | None = None) -> F:
    """`inner` gives the form of a table inside this one, by its key."""
    try:
        return msgspec.convert(table, kind)
    except msgspec.ValidationError as error:
        problem, _, path = str(error).partition(" - at `$.")
    path = path.rstrip("`")
    key = path.rpartition(".")[2].partition("[")[0]
    complaint = _explained(problem, inner(key) if inner and path else kind)
    raise InputError(f"{path}: {complaint}") if path else complaint


def check_languages(*texts: Localized) -> None:
    for text in texts:
        for code in text if isinstance(text, dict) else ():
            if code not in LANGUAGES:
                raise unknown(tr("language"), code, LANGUAGES)


def _explained(problem: str, kind: type[Form]) -> InputError:
    if found := re.fullmatch(r"Object contains unknown field `(.*)`", problem, re.DOTALL):
        return unknown(tr("key"), found[1], kind.__struct_fields__)
    if found := re.fullmatch(r"Object missing required field `(.*)`", problem):
        return InputError(tr("Add the key “{key}”.", key=found[1]))
    return InputError(tr("This value is of the wrong kind ({why}).", why=problem))
