"""Agents named in words, each with settings of its own: `dyna-q planning=50 alpha=0.1`."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rltui.common.errors import InputError, at, unknown
from rltui.common.language import tr
from rltui.common.numbers import TO_ASCII
from rltui.common.text import shorten
from rltui.labs.scenes import parse_value
from rltui.labs.settings import Setting

YES, NO = ("true", "on", "yes", "1", "開", "是"), ("false", "off", "no", "0", "關", "否")


class Entry(NamedTuple):
    name: str
    values: dict[str, str]
    """Not yet checked."""

    @property
    def text(self) -> str:
        return " ".join([self.name, *(f"{key}={value}" for key, value in self.values.items())])

    def accepted(self, usable: Sequence[str], known: Mapping[str, Setting]) -> dict[str, Any]:
        """Its values, as the lab's own settings would take them, in the order of `usable`."""
        for key in self.values:
            if key not in known:
                raise unknown(tr("setting"), key, usable)
            if key not in usable:
                names = {"usable": ", ".join(usable), "name": key}
                raise InputError(tr("It can't have its own {name}, only {usable}.", **names))
        return {key: _accept(known[key], self.values[key]) for key in usable if key in self.values}


def _accept(setting: Setting, text: str) -> Any:
    is_switch = setting.kind is bool and text in YES + NO
    return setting.accept(text in YES if is_switch else parse_value(text))


def written_out(name: str, values: Mapping[str, object]) -> str:
    """An entry's one spelling, which reads back as the same values."""
    texts = {key: str(value).lower().removesuffix(".0") for key, value in values.items()}
    return Entry(name, texts).text


def one_line(given: object, shape: str) -> str:
    """A list is run together, since the settings pane cuts what is typed at every space."""
    texts = given if isinstance(given, list | tuple) else [given]
    if not all(isinstance(text, str) for text in texts):
        raise InputError(tr("Write {shape}.", shape=tr(shape)))
    return " ".join(map(str, texts))


def words_in(text: str) -> list[str]:
    """In small ASCII letters. Spaces inside `key = 1 / 4` or `name: 5 %` part nothing."""
    # A comma before a digit is a decimal one.
    words = re.sub(r",(?!\d)|[;、]", " ", text.translate(TO_ASCII).lower()).split()
    return re.sub(r" (?=[=:/%])|(?<=[=:/]) ", "", " ".join(words)).split()


def read_entries(text: str) -> list[Entry]:
    """A word without an = begins the next entry, so commas between entries are optional."""
    entries: list[Entry] = []
    for word in words_in(text):
        key, equals, value = word.partition("=")
        key = key.replace("-", "_")
        if not equals:
            entries.append(Entry(word, {}))
        elif not entries:
            raise InputError(tr("Put a name before “{text}”.", text=shorten(word)))
        elif key in entries[-1].values:
            with at(shorten(entries[-1].name)):
                raise InputError(tr("{name} is given twice. Keep one.", name=shorten(key)))
        else:
            entries[-1].values[key] = value
    return entries
