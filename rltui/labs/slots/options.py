"""Settings that an agent may have of its own, written after its name: `initial=5`."""

import re
from typing import NamedTuple

from rltui.common.errors import InputError, at
from rltui.common.language import phrase, tr
from rltui.common.numbers import parse_number
from rltui.common.text import shorten

Value = float | bool
YES, NO = ("true", "on", "yes", "1", "開", "是"), ("false", "off", "no", "0", "關", "否")


class Option(NamedTuple):
    """A number."""

    symbol: str
    low: float
    high: float

    def read(self, name: str, written: str) -> Value:
        with at(name):
            number = float(parse_number(written))
        if self.low <= number <= self.high:
            return number
        span = {"low": f"{self.low:,.12g}", "high": f"{self.high:,.12g}"}
        raise _refusal(name, tr("a number from {low} to {high}", **span), written)

    def tag(self, value: Value) -> str:
        return f"{self.symbol}={value:.3g}"


class StepSize(Option):
    def tag(self, value: Value) -> str:
        return super().tag(value) if value else f"{self.symbol}=1/n"


class Switch(NamedTuple):
    on: str
    off: str

    def read(self, name: str, written: str) -> Value:
        if written in YES + NO:
            return written in YES
        raise _refusal(name, tr("one of {choices}", choices="true, false"), written)

    def tag(self, value: Value) -> str:
        return tr(self.on if value else self.off)


OPTIONS: dict[str, Option | Switch] = {
    "initial": Option("Q₀", -1e6, 1e6),
    "step_size": StepSize("α", 0, 1),
    "baseline": Switch(phrase("baseline"), phrase("no baseline")),
    "try_each_first": Switch(phrase("tries each"), phrase("no tries")),
}
OPTION_NAME = re.compile(r"([a-z][a-z_-]*)\s*=")


def written_out(name: str, value: Value) -> str:
    return f"{name}={str(value).lower() if isinstance(value, bool) else f'{value:.12g}'}"


def _refusal(name: str, expected: str, written: str) -> InputError:
    facts = {"name": name, "expected": expected, "given": shorten(written)}
    return InputError(tr("{name} must be {expected}, not “{given}”.", **facts))
