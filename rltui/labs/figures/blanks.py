"""Blanks such as `{c}`, in a line's name or settings, and the numbers that fill them."""

import re
from collections.abc import Mapping
from typing import Any

from rltui.common.language import phrase
from rltui.labs.settings import Knob, Setting

_BLANK = re.compile(r"\{(\w+)\}")
_STOPS = (0, 0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.7, 1, 2, 3, 5, 10, 20, 50, 100)


def own_number(name: str) -> Setting:
    """One of a figure's own. The lab says whether it is in range, where it is used."""
    if name == "epsilon":  # the labs read 5 as 5%, so a legend must too
        about, stops = phrase("The chance of a random choice."), _STOPS[: _STOPS.index(1) + 1]
        knob = Knob(phrase("chance ε"), about, 0, 1, stops=stops, chance=True)
        return Setting(name, float, knob)
    about = phrase("A number that this figure's lines use.")
    return Setting(name, float, Knob(name, about, -1e9, 1e9, stops=_STOPS))


def blanks_in(value: object) -> set[str]:
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return set[str]().union(*map(blanks_in, parts))
    return set(_BLANK.findall(value)) if isinstance(value, str) else set()


def filled(value: Any, known: Mapping[str, object]) -> Any:
    """Braces round anything else are only text."""
    if isinstance(value, dict):
        return {key: filled(each, known) for key, each in value.items()}
    if isinstance(value, list):
        return [filled(each, known) for each in value]
    if not isinstance(value, str):
        return value
    return _BLANK.sub(lambda at: written(known[at[1]]) if at[1] in known else at[0], value)


def written(value: object) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(written, value))
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def rounded(value: object) -> object:
    """For a name or a caption."""
    return float(f"{value:.4g}") if isinstance(value, float) and abs(value) < 1000 else value
