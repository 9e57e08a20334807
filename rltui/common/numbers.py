"""Numbers as people type them."""

import re
from fractions import Fraction

from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.common.text import shorten

# Not NFKC, which would read 10² as 102 and 1½ as 11/2.
TO_ASCII = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans("−–。", "--.")
_DECIMAL = r"(?:\d{1,30}(?:[.,]\d{0,400})?|[.,]\d{1,400})(?:[eE][-+]?\d{1,3})?"
_NUMBER = re.compile(rf"([-+]?)\$?\s*({_DECIMAL})(?:\s*/\s*({_DECIMAL}))?\s*(%?)")
_MAYBE_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")
_PLAIN = re.compile(r"-?[0-9]{1,30}(?:\.[0-9]*)?(?:[eE]-[0-9]{1,3})?")
_DIGIT = re.compile(r"\d")
_MARKED = re.compile("[%％/／]")
_LARGEST = 10**300


def parse_number(text: str, *, comma_is_decimal: bool = False) -> Fraction:
    """Read `.73`, `0,73`, `73%`, `11/15`, `$7` or full-width digits, exactly."""
    found = _NUMBER.fullmatch(text.translate(TO_ASCII).strip())
    if found:
        sign, top, bottom, percent = found.groups()
        divisor = _decimal(bottom or "1", comma_is_decimal) * (100 if percent else 1)
        if divisor and (size := _decimal(top, comma_is_decimal) / divisor) < _LARGEST:
            return -size if sign == "-" else size
    raise InputError(
        tr("“{text}” is not a number. Write it like 10, 0.25, 25% or 1/4.", text=shorten(text))
    )


def number_in(cell: str) -> float | None:
    """A table's cell as a number, if it is one. A comma is a decimal one. Quick for plain ones."""
    if _PLAIN.fullmatch(cell):
        return float(cell)
    try:
        return float(parse_number(cell, comma_is_decimal=True)) if _DIGIT.search(cell) else None
    except InputError:
        return None


def is_bare(written: object) -> bool:
    """Whether nothing says what it is a share of, as a % or a / does."""
    return not (isinstance(written, str) and _MARKED.search(written))


def from_percent(number: float) -> float:
    """Rounded, since 0.7 / 100 is not quite the float that 0.007 is."""
    return float(f"{number / 100:.15g}")


def _decimal(digits: str, comma_is_decimal: bool) -> Fraction:
    if not comma_is_decimal and _MAYBE_THOUSANDS.fullmatch(digits):
        raise two_ways(digits, ",", ".")
    return Fraction(digits.replace(",", "."))


def two_ways(text: str, mark: str, decimal_mark: str) -> InputError:
    """For a number whose `mark` may part thousands, or decimals."""
    return InputError(
        tr(
            "“{text}” can be read two ways. Write {whole} or {decimal}.",
            text=text,
            whole=text.replace(mark, ""),
            decimal=text.replace(mark, decimal_mark),
        )
    )
