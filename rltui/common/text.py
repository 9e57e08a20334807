"""Keeping users' text harmless and short."""

import re

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """One line with no escape codes or direction overrides, safe to send to a terminal."""
    return _CONTROLS.sub("�", text)


def shorten(value: object, most: int = 40) -> str:
    """A value as it is quoted in a message."""
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return printable(text if len(text) <= most else text[: most - 1] + "…")


def as_name(value: object) -> object:
    """A state or an action may be named 3, and a file may give that as a number."""
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        value = int(value)
    return str(value) if type(value) in (int, float) else value


def half_up(value: float) -> float:
    """Nudged so that 0.3375 rounds to 0.338, as at school, though its float is a hair below."""
    return value * (1 + 1e-13) + 0.0
