"""A table of transitions as a spreadsheet saves it."""

import re
from array import array
from collections.abc import Iterator, Sequence
from operator import itemgetter

import numpy as np

from rltui.common.cells import Row, split_rows
from rltui.common.errors import InputError, at
from rltui.common.language import tr
from rltui.common.numbers import two_ways
from rltui.common.text import shorten
from rltui.worlds.tables.columns import Place
from rltui.worlds.tables.header import CHANCE, ENDS, REWARD, TOP_ROWS, Header
from rltui.worlds.tables.rows import HEADINGS, Columns, cell_place, table_of
from rltui.worlds.tables.spills import check_headings, check_landings, fit, landing_places
from rltui.worlds.tables.table import MOST_TRANSITIONS, Table, check_size

_RULE = re.compile(r"[-:= ]*")
_INDEX = re.compile(r"(?i)|index|id|#|Unnamed: \d+")
_FILLED_LINE = re.compile(r"\n[^\w\n]*+\w.*")
_MAYBE_THOUSANDS = re.compile(r"[-+−]?[1-9]\d{0,2}\.\d{3}")
_COST = re.compile(r"(?i)cost|成本|代價")
_SETTING = re.compile(r"(?i)gamma|γ|discount|start|折扣|起點|起始")
_YES = ("true", "1", "1.0", "yes", "y", "t", "是")


def read_sheet(text: str, header: Header) -> tuple[Table, list[str]]:
    """The table, and what was left out of it."""
    if text.count("\n") > MOST_TRANSITIONS:  # refused unread, unless blank lines make it so
        filled = _FILLED_LINE.subn("", text)[1]
        check_size(transitions=filled if filled > MOST_TRANSITIONS + TOP_ROWS else 0)
    with at(header.row.place()):
        check_headings(header)
        wanted = _wanted_columns(header)
    width, last_needed = len(header.row.cells), max(wanted[: len(HEADINGS)])
    watched = landing_places(header, last_needed)
    picked = [*wanted, *watched]
    pick = itemgetter(*picked)
    cells: list[str] = []
    lines, notes, ragged = array("q"), list[Row](), False
    for row in _body(text, header, notes):
        if len(row.cells) != width:
            ragged = True
            fit(row, width, last_needed)
        cells += pick(row.cells)
        lines.append(row.line)

    def place(row: int) -> str:
        return Row(lines[row], []).place()

    columns = [cells[column :: len(picked)] for column in range(len(picked))]
    check_size(transitions=len(lines))
    landings = dict(zip(watched, columns[len(wanted) :], strict=True))
    check_landings(header, last_needed, landings, ragged, place)
    commas = _has_decimal_commas(columns[CHANCE], columns[REWARD], header.separator, place)
    table = table_of(Columns(*columns[: len(HEADINGS)]), place, commas)
    if ENDS in header.meanings:
        _check_ends(table, columns[ENDS], place)
    return table, list(_left_out(header, notes))


def _wanted_columns(header: Header) -> list[int]:
    meanings = header.meanings
    for meaning, heading in enumerate(HEADINGS):
        if meanings.count(meaning) > 1:
            problem = tr("Two columns are headed as the {heading}.", heading=tr(heading))
            if header.row.spaced:
                problem += " " + tr("Spaces part the cells here, so write next_state as one word.")
            raise InputError(problem)
        if meaning not in meanings:
            problem = tr("No column is headed “{heading}”.", heading=tr(heading))
            costs = meaning == REWARD and any(map(_COST.search, header.row.cells))
            raise InputError(f"{problem} {_cost_advice() if costs else header_advice()}")
    return [meanings.index(meaning) for meaning in range(ENDS + 1) if meaning in meanings]


def _cost_advice() -> str:
    return tr("For costs, head their column “reward”, and add --set objective=min.")


def header_advice() -> str:
    return tr("A table needs a header: state, action, next state, chance, reward.")


def _body(text: str, header: Header, notes: list[Row]) -> Iterator[Row]:
    """The rows of transitions. Titles, remarks and comments go to `notes`."""
    top, headings = header.row.line, header.row.cells
    for row in split_rows(text, header.separator):
        cells = row.cells
        if row.line > top and len(cells) - cells.count("") > 1 and cells[0][:2] != "# ":
            if cells != headings and not (row.line == top + 1 and _RULE.fullmatch("".join(cells))):
                yield row
        elif row.line != top and not cells[0].startswith("sep="):
            notes.append(row)


def _has_decimal_commas(
    chances: Sequence[str], rewards: Sequence[str], separator: str, place: Place
) -> bool:
    """No chance is in the thousands, so a comma in one tells what a reward of 1,500 means."""
    if "," not in "".join(chances):
        return separator in ";；" and "." not in "".join([*chances, *rewards])
    for doubtful in filter(_MAYBE_THOUSANDS.fullmatch, rewards):
        with at(cell_place(place, rewards.index(doubtful), REWARD)):
            raise two_ways(doubtful, ".", ",")
    return True


def _check_ends(table: Table, marks: Sequence[str], place: Place) -> None:
    """A column such as Gymnasium's `done` is harmless where nothing more can happen anyway."""
    rows = table.rows
    lively = (rows.next_state != rows.state) | (rows.reward != 0)
    goes_on = np.bincount(rows.state, lively * rows.chance, len(table.states)) > 0
    marked = np.array([mark.casefold() in _YES for mark in marks])
    for row in np.flatnonzero(marked & goes_on[rows.next_state])[:1]:
        with at(place(row)):
            raise InputError(
                tr(
                    "It is marked as an end, but “{name}” has rows of its own. "
                    "To end an episode, lead to a state that has none.",
                    name=shorten(table.states[rows.next_state[row]]),
                )
            )


def _left_out(header: Header, notes: list[Row]) -> Iterator[str]:
    named = zip(header.row.cells, header.meanings, strict=True)
    if others := [
        cell for cell, meaning in named if meaning is None and not _INDEX.fullmatch(cell)
    ]:
        yield tr("Columns left out: {names}.", names=shorten(", ".join(others), 60))
    if notes:
        lines = shorten(", ".join(str(row.line) for row in notes[:20]))
        told = tr("Lines left out: {lines}.", lines=lines)
        if any(_SETTING.search(cell) for row in notes for cell in row.cells):
            told += " " + tr("γ and the start are given with --set.")
        yield told
