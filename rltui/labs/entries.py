"""Agents named in words, each with settings of its own: `dyna-q planning=50 alpha=0.1`."""

import re
from typing import NamedTuple

from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.common.text import shorten


class Entry(NamedTuple):
    name: str
    values: dict[str, str]
    """As they were typed."""


def read_entries(text: str) -> list[Entry]:
    """A word without an = begins the next entry, so commas between entries are optional."""
    entries: list[Entry] = []
    # A comma before a digit is a decimal one.
    for word in re.sub(r"[,，、](?!\d)", " ", re.sub(r"\s*[=＝]\s*", "=", text)).split():
        key, equals, value = word.partition("=")
        if not equals:
            entries.append(Entry(word, {}))
        elif entries:
            entries[-1].values[key] = value
        else:
            raise InputError(tr("Put a name before “{text}”.", text=shorten(word)))
    return entries
