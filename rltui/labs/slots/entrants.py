"""A name in the line-up, such as `epsilon:0.2`, `greedy initial=5` or `mine.py`."""

from collections.abc import Mapping
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from rltui.common.errors import InputError, at, unknown
from rltui.common.language import phrase, tr
from rltui.common.numbers import parse_number
from rltui.common.text import printable, shorten
from rltui.labs.entries import Entry, one_line, read_entries, words_in, written_out
from rltui.labs.settings import Setting, as_chance
from rltui.labs.slots.options import OPTIONS, option_label
from rltui.labs.slots.strategies import OWN_CODE, STRATEGIES, Dial, Strategy

LABEL_COLUMNS = 15
SHAPE = phrase('a list such as ["epsilon:0.2", "thompson"]')


class Entrant(NamedTuple):
    kind: str
    """One of `STRATEGIES`, or the name of the learner's own file."""
    number: float = 0.0
    """Its dial. For a file, 0 unless a number must tell its label from another's."""
    options: tuple[tuple[str, float | bool], ...] = ()
    """Its own settings, which override the lab's."""

    @property
    def strategy(self) -> Strategy:
        return STRATEGIES.get(self.kind, OWN_CODE)

    @property
    def dial(self) -> Dial | None:
        return self.strategy.dial

    @property
    def name(self) -> str:
        head = f"{self.kind}:{self.number:.12g}" if self.dial else self.kind
        return written_out(head, dict(self.options))

    @property
    def label(self) -> str:
        if self.strategy is OWN_CODE:
            tag = f" #{self.number:g}" if self.number else ""
            name, room = printable(self.kind), LABEL_COLUMNS - len(tag)
            return (name if cell_len(name) <= room else set_cell_size(name, room - 1) + "…") + tag
        return self._labelled(f" {self.number:.3g}" if self.dial else "")

    @property
    def label_for_any_dial(self) -> str:
        return self._labelled("")

    def _labelled(self, number: str) -> str:
        options = (option_label(*option) for option in self.options)
        return " ".join([tr(self.strategy.label) + number, *options])

    @property
    def rule(self) -> str:
        """In words, if it has any."""
        setting = f"{self.dial.symbol} = {self.number:g}" if self.dial else ""
        rule = self.strategy.working.rule
        return tr(rule, dial=setting) if rule else ""


def read_agents(given: object) -> tuple[str, ...]:
    """A text for each agent. Numbers stay as they were typed, since a `name` rounds its dial."""
    return tuple(entry.text for entry in _entries(one_line(given, SHAPE)))


def read_entrant(text: str, known: Mapping[str, Setting]) -> Entrant:
    entries = _entries(text)
    if len(entries) != 1:
        raise InputError(tr("Name one agent, such as “greedy initial=5”."))
    entrant = _parse_head(entries[0].name)
    with at(entrant.kind):
        options = entries[0].accepted(entrant.strategy.options, known)
    return entrant._replace(options=tuple(options.items()))


def _entries(text: str) -> list[Entry]:
    """A dial follows a colon, and an option an =. They are easily mixed up."""
    for word in words_in(text):
        kind, equals, number = word.partition("=")
        if equals and kind in STRATEGIES:
            meant = _parse_head(f"{kind}:{number}").name
            raise InputError(tr("Write {meant}, with a colon.", meant=meant))
        if (name := word.partition(":")[0].replace("-", "_")) in OPTIONS:
            raise InputError(
                tr(
                    "Write the agent, then {name}= and a value, as in “epsilon:0.1 initial=5”.",
                    name=name,
                )
            )
    return read_entries(text)


def _parse_head(text: str) -> Entrant:
    kind, colon, written = text.partition(":")
    if kind not in STRATEGIES:
        raise unknown(tr("agent"), kind, STRATEGIES)
    dial = STRATEGIES[kind].dial
    if dial is None:
        if colon:
            raise InputError(tr("{kind} takes no number. Write just “{kind}”.", kind=kind))
        return Entrant(kind)
    with at(kind):
        number = float(parse_number(written)) if colon else dial.default
        if dial.chance:
            number = as_chance(number, written)
        if not dial.low <= number <= dial.high:
            bounds = {"symbol": dial.symbol, "high": dial.high, "given": shorten(written)}
            raise InputError(
                tr("{symbol} must be above 0, not {given}.", **bounds)
                if dial.low
                else tr("{symbol} must be from 0 to {high:,}, not {given}.", **bounds)
            )
    return Entrant(kind, number)
