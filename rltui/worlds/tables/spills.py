"""Cells that an unquoted comma or space has cut in two, pushing the rest of their row along."""

from collections.abc import Mapping, Sequence

from rltui.common.cells import Row
from rltui.common.errors import InputError, at
from rltui.common.language import tr
from rltui.common.numbers import number_in
from rltui.common.text import shorten
from rltui.worlds.tables.columns import Place
from rltui.worlds.tables.header import CHANCE, ENDS, REWARD, Header

_INSIDE_NUMBERS = ",， "
_MARKS = {"0", "1", "0.0", "1.0"}


def check_headings(header: Header) -> None:
    for cell in header.row.cells:
        if cell.count("(") > cell.count(")"):
            problem = tr("The heading “{text}” is cut short.", text=shorten(cell))
            raise InputError(f"{problem} {_advice()}")


def fit(row: Row, width: int, last_needed: int) -> None:
    """Make a row as long as the header, unless that would drop a cell or make one up."""
    spilt = any(row.cells[width:])
    if spilt or len(row.cells) <= last_needed:
        problem = tr(
            "It has {count} cells, but the header has {width}.", count=len(row.cells), width=width
        )
        with at(row.place()):
            raise InputError(f"{problem} {_advice()}" if spilt else problem)
    row.cells.extend([""] * (width - len(row.cells)))


def landing_places(header: Header, last_needed: int) -> list[int]:
    """The columns that part of a number could be pushed into without making its row too long."""
    headings, meanings = header.row.cells, header.meanings
    if header.separator not in _INSIDE_NUMBERS or last_needed == len(headings) - 1:
        return []
    end = min([*headings, ""].index("", last_needed) + 1, len(headings))
    return [c for c in range(meanings.index(REWARD) + 1, end) if meanings[c] != CHANCE]


def check_landings(
    header: Header,
    last_needed: int,
    columns: Mapping[int, Sequence[str]],
    ragged: bool,
    place: Place,
) -> None:
    """A number is out of place in a column that other rows leave out, or fill with words.

    A spreadsheet writes even a row's empty cells, so only typed rows are `ragged`.
    """
    meanings = header.meanings
    for column, cells in columns.items():
        strays = _strays(set(cells), header.row.cells[column], meanings[column], ragged)
        # A row that was pushed along is filled past its five columns, with no gap.
        pushed = [columns[c] for c in range(last_needed + 1, max(column, last_needed + 1) + 1)]
        for row, cell in enumerate(cells if strays else ()):
            if cell in strays and all(spare[row] for spare in pushed):
                with at(place(row)):
                    raise InputError(
                        tr(
                            "“{text}” in column {column} looks like part of a number that was cut "
                            "in two. Write numbers like 1000 and 0.5. If it is not, delete the "
                            "columns after column {last}.",
                            text=shorten(cell),
                            column=column + 1,
                            last=last_needed + 1,
                        )
                    )


def _strays(cells: set[str], heading: str, meaning: int | None, ragged: bool) -> set[str]:
    numbers = {cell for cell in cells if number_in(cell) is not None}
    if meaning == ENDS:
        return numbers - _MARKS
    mostly = not ragged and len(numbers) > len(cells - numbers - {""})
    holds_numbers = heading and (numbers == cells or mostly)
    return numbers & {"000"} if holds_numbers else numbers


def _advice() -> str:
    return tr("Put quotes round a name or number that has a comma or space in it.")
