"""A name in the line-up, such as `epsilon:0.2`, `greedy initial=5` or `mine.py`."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from rltui.common.errors import InputError, at, unknown
from rltui.common.language import tr
from rltui.common.numbers import TO_ASCII, parse_number
from rltui.common.text import printable, shorten
from rltui.labs.settings import as_chance
from rltui.labs.slots.options import OPTION_NAME, OPTIONS, Value, written_out
from rltui.labs.slots.strategies import OWN_CODE, STRATEGIES, Dial, Strategy

LABEL_COLUMNS = 15
GAPS = " \t\n\u3000,;、"


class Entrant(NamedTuple):
    kind: str
    """One of `STRATEGIES`, or the name of the learner's own file."""
    number: float = 0.0
    """Its dial. For a file, 0 unless a number must tell its label from another's."""
    options: tuple[tuple[str, Value], ...] = ()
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
        return " ".join([head, *(written_out(*option) for option in self.options)])

    @property
    def label(self) -> str:
        if self.strategy is OWN_CODE:
            tag = f" #{self.number:g}" if self.number else ""
            name, room = printable(self.kind), LABEL_COLUMNS - len(tag)
            return (name if cell_len(name) <= room else set_cell_size(name, room - 1) + "…") + tag
        kind = tr(self.strategy.label)
        head = f"{kind} {self.number:.3g}" if self.dial else kind
        return " ".join([head, *(OPTIONS[name].tag(value) for name, value in self.options)])

    @property
    def rule(self) -> str:
        """In words, if it has any."""
        setting = f"{self.dial.symbol} = {self.number:g}" if self.dial else ""
        rule = self.strategy.working.rule
        return tr(rule, dial=setting) if rule else ""


def regrouped(pieces: Iterable[str]) -> tuple[str, ...]:
    """A line-up that was cut at each space or comma, with every option back beside its agent."""
    names: list[str] = []
    for piece in pieces:
        text = _plain(piece)
        follows = text.startswith(("=", ":", "/", *OPTIONS)) or OPTION_NAME.match(text)
        if names and (follows or _plain(names[-1]).endswith(("=", ":", "/"))):
            names[-1] += f" {piece}"
        else:
            names.append(piece)
    return tuple(names)


def parse_entrant(text: str) -> Entrant:
    head, *rest = (part.strip(GAPS) for part in OPTION_NAME.split(_plain(text)))
    if bare := re.search(rf"\b({'|'.join(OPTIONS)})\b", " ".join([head, *rest[1::2]])):
        raise InputError(
            tr(
                "Write the agent, then {name}= and a value, as in “epsilon:0.1 initial=5”.",
                name=bare[1],
            )
        )
    entrant = _parse_head(head)
    with at(entrant.kind):
        return entrant._replace(options=_parse_options(entrant.strategy, rest[::2], rest[1::2]))


def _plain(text: str) -> str:
    return text.translate(TO_ASCII).lower().strip(GAPS)


def _parse_options(
    strategy: Strategy, names: Sequence[str], values: Sequence[str]
) -> tuple[tuple[str, Value], ...]:
    """In one order, however they were written."""
    found: dict[str, Value] = {}
    for name, written in zip((name.replace("-", "_") for name in names), values, strict=True):
        if name not in OPTIONS:
            raise unknown(tr("setting"), name, strategy.options)
        if name not in strategy.options:
            usable = ", ".join(strategy.options)
            raise InputError(tr("It doesn't use {name}, only {usable}.", name=name, usable=usable))
        if name in found:
            raise InputError(tr("{name} is given twice. Keep one.", name=name))
        found[name] = OPTIONS[name].read(name, written)
    return tuple((name, found[name]) for name in OPTIONS if name in found)


def _parse_head(text: str) -> Entrant:
    kind, colon, written = (part.strip() for part in text.partition(":"))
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
