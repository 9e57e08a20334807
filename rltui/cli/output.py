"""Printing for people and for programs. Results go to stdout, and all else to stderr."""

import json
import sys
import time
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rich.cells import cell_len

from rltui.cli.streams import remark
from rltui.common.errors import InputError
from rltui.common.files import AlreadyExistsError
from rltui.common.language import tr
from rltui.common.text import printable
from rltui.common.work import T, Work, complete

if TYPE_CHECKING:
    from rltui.labs.report import Cell, Table

BAR_WIDTH = 30


def with_progress(work: Work[T]) -> T:
    """Run work to its end, with a bar if someone is watching and it takes a while."""
    if sys.stderr.closed or not sys.stderr.isatty():
        return complete(work)
    due = time.monotonic() + 0.5

    def show(share: float | None) -> None:
        nonlocal due
        if share is not None and share >= 0 and time.monotonic() > due:
            due = time.monotonic() + 0.1
            bar = ("█" * round(BAR_WIDTH * share)).ljust(BAR_WIDTH, "░")
            remark(f"\r{bar} {share:4.0%}")

    try:
        return complete(work, show)
    finally:
        remark("\r" + " " * (BAR_WIDTH + 5) + "\r")


def check_file(path: Path, force: bool, suffixes: Sequence[str]) -> None:
    from rltui.labs.export.target import check_target

    try:
        check_target(path, force, suffixes)
    except AlreadyExistsError as error:
        raise InputError(f"{error} {tr('Add --force to replace it.')}") from None


def notify(notices: Iterable[str]) -> None:
    for notice in notices:
        remark(printable(notice) + "\n")


def print_json(data: Mapping[str, object]) -> None:
    print(json.dumps(data, allow_nan=False))


def print_csv(table: "Table") -> None:
    from rltui.labs.export.spreadsheet import csv_text

    print(csv_text(table), end="")


def print_readable(parts: Iterable["Table | str"]) -> None:
    blocks = (part.split("\n") if isinstance(part, str) else _table_lines(part) for part in parts)
    print("\n\n".join("\n".join(map(printable, lines)) for lines in blocks))


def _table_lines(table: "Table") -> list[str]:
    def text(cell: "Cell") -> str:
        if isinstance(cell, float):
            tiny = 0 < abs(cell) < 10**-table.decimals and table.decimals > 3
            return f"{cell:.3g}" if tiny or abs(cell) > 1e12 else f"{cell:z,.{table.decimals}f}"
        return "–" if cell is None else printable(str(cell))

    rows = [[text(cell) for cell in row] for row in (table.header, *table.rows)]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    lines = [table.title] if table.title else []
    for first, *rest in rows:
        others = (
            " " * (w - cell_len(cell)) + cell for cell, w in zip(rest, widths[1:], strict=True)
        )
        lines.append("  ".join([first + " " * (widths[0] - cell_len(first)), *others]))
    return lines
