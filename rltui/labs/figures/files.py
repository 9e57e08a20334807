"""A figure's file, as it is written. Reading one never runs code."""

import os
from itertools import pairwise
from math import inf, isfinite
from pathlib import Path
from typing import Any

from rltui.common.errors import InputError, at, check_limit, misnamed, unknown
from rltui.common.files import CONTENT, parse_toml, read_text
from rltui.common.forms import Form, check_languages, filled_in
from rltui.common.language import Localized, localized, speaking, tr
from rltui.common.text import shorten

MOST_LINES = 12
MOST_VALUES = 100
Number = float | str
"""As text, it may be a fraction or a percentage."""


class LineForm(Form, frozen=True):
    name: Localized = ""
    scene: str | None = None
    settings: dict[str, Any] = {}
    values: tuple[Number, ...] = ()


class FigureForm(Form, frozen=True):
    lab: str
    y: str
    line: tuple[LineForm, ...]
    title: Localized = ""
    about: Localized = ""
    book: Localized = ""
    """Its place in Sutton and Barto, such as “example 6.6”."""
    scene: str | None = None
    settings: dict[str, Any] = {}
    numbers: dict[str, Number] = {}
    knobs: tuple[str, ...] | None = None
    x: str = ""
    values: tuple[Number, ...] = ()
    log: bool = False
    x_label: Localized = ""
    y_label: Localized = ""
    x_low: float | None = None
    y_low: float | None = None
    y_high: float | None = None


def bundled_figures() -> dict[str, Path]:
    """In the book's order, which the number in front of each file's name gives."""
    paths = sorted((CONTENT / "figures").glob("*.toml"))
    return {path.stem.partition("-")[2]: path for path in paths}


def find_figure(name: str) -> Path:
    """A bundled figure, or else a file."""
    bundled = bundled_figures()
    if name in bundled:
        return bundled[name]
    seems_a_file = Path(name).name != name or Path(name).suffix[1:].isalpha()
    if not os.path.exists(name) and not seems_a_file:  # noqa: PTH110 - it takes any string
        raise _no_such_figure(name)
    return Path(name)


def _no_such_figure(name: str) -> InputError:
    """The book's number for a figure, or a file's name without its ending, is a near miss."""
    bundled = bundled_figures()
    with speaking("en"):
        numbers = {localized(read_figure(p).book).split()[-1]: n for n, p in bundled.items()}
    meant = f"{name}.toml" if os.path.exists(f"{name}.toml") else numbers.get(name, "")  # noqa: PTH110
    if meant or name[:1].isdigit():  # a number that looks like it is another experiment
        return misnamed(tr("figure"), shorten(name), bundled, shorten(meant))
    return unknown(tr("figure"), name, bundled)


def credit(form: FigureForm) -> str:
    return tr("After Sutton and Barto's {place}.", place=localized(form.book)) if form.book else ""


def read_figure(path: Path) -> FigureForm:
    """Call it inside `at(path)`."""
    data = parse_toml(read_text(path))
    tables = data.get("line")
    if not isinstance(tables, list) or not tables:
        filled_in({"lab": "", "y": ""} | data | {"line": []}, FigureForm)  # [[lines]], say
        raise InputError(tr("A figure needs a [[line]] table, in double brackets, for each line."))
    check_limit("[[line]]", len(tables), MOST_LINES)
    for number, table in enumerate(tables, 1):
        with at(line_place(number)):
            _check_line(table)
    form = filled_in(data, FigureForm)
    check_languages(form.title, form.about, form.book, form.x_label, form.y_label)
    check_limit("values", len(form.values), MOST_VALUES)
    ends = (-inf, *(end for end in (form.y_low, form.y_high) if end is not None), inf)
    if not all(low < high for low, high in pairwise(ends)):
        raise InputError(tr("y_low must be below y_high, and each an ordinary number."))
    if form.x_low is not None and not isfinite(form.x_low):
        raise InputError(tr("x_low must be an ordinary number."))
    return form


def line_place(number: int) -> str:
    return tr("[[line]] {number}", number=number)


def _check_line(table: object) -> None:
    strays = table.keys() - set(LineForm.__struct_fields__) if isinstance(table, dict) else set()
    if above := sorted(strays & set(FigureForm.__struct_fields__)):
        raise InputError(tr("Move “{key}” above the first [[line]].", key=above[0]))
    try:
        line = filled_in(table, LineForm)
    except InputError as error:
        mend = tr("A lab's settings go inside settings = { … }.") if strays else ""
        raise InputError(f"{error} {mend}".rstrip()) from None
    check_languages(line.name)
    check_limit("values", len(line.values), MOST_VALUES)
