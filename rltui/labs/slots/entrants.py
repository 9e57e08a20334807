"""A name in the line-up, such as `epsilon:0.2` or `mine.py`."""

from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from rltui.common.errors import InputError, at, unknown
from rltui.common.language import tr
from rltui.common.numbers import TO_ASCII, parse_number
from rltui.common.text import printable, shorten
from rltui.labs.settings import as_chance
from rltui.labs.slots.strategies import OWN_CODE, STRATEGIES, Dial, Strategy

LABEL_COLUMNS = 15


class Entrant(NamedTuple):
    kind: str
    """One of `STRATEGIES`, or the name of the learner's own file."""
    number: float = 0.0
    """Its dial. For a file, 0 unless a number must tell its label from another's."""

    @property
    def strategy(self) -> Strategy:
        return STRATEGIES.get(self.kind, OWN_CODE)

    @property
    def dial(self) -> Dial | None:
        return self.strategy.dial

    @property
    def name(self) -> str:
        return f"{self.kind}:{self.number:.12g}" if self.dial else self.kind

    @property
    def label(self) -> str:
        if self.strategy is OWN_CODE:
            tag = f" #{self.number:g}" if self.number else ""
            name, room = printable(self.kind), LABEL_COLUMNS - len(tag)
            return (name if cell_len(name) <= room else set_cell_size(name, room - 1) + "…") + tag
        kind = tr(self.strategy.label)
        return f"{kind} {self.number:.3g}" if self.dial else kind

    @property
    def rule(self) -> str:
        """In words, if it has any."""
        setting = f"{self.dial.symbol} = {self.number:g}" if self.dial else ""
        rule = self.strategy.working.rule
        return tr(rule, dial=setting) if rule else ""


def parse_entrant(text: str) -> Entrant:
    kind, colon, written = (
        part.strip() for part in text.translate(TO_ASCII).lower().partition(":")
    )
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
