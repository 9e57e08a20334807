"""A chain from a spreadsheet's text, by the rule in docs/chains.md.

`frames` and `moves` list the ways to read the cells as a `Table`, `read_sheet` picks one, and
`sums` holds it to its sums.
"""

from itertools import islice

from rltui.common.cells import Row, read_rows
from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.labs.chain.settings import MOST_STATES
from rltui.labs.chain.sheet.frames import SPARE, as_matrix
from rltui.labs.chain.sheet.moves import as_moves
from rltui.labs.chain.sheet.names import has_numbers, is_number
from rltui.labs.chain.sheet.sums import read_table
from rltui.labs.chain.sheet.table import Table
from rltui.labs.lab import Reading


def read_sheet(text: str) -> Reading:
    rows = _rows(text)
    tables = list(as_moves(rows))
    if len(rows) <= MOST_STATES + SPARE and not any(table.shared_words for table in tables):
        tables = [*as_matrix(rows), *tables]
    if not tables:
        raise _too_large() if len(rows) > MOST_STATES else _no_chances()
    best = max(tables, key=_merit)
    rivals = {table.numbers.tobytes() for table in tables if _merit(table) == _merit(best)}
    if best.is_whole and not best.block.fit and len(rivals) > 1:
        raise InputError(
            tr(
                "The numbers can be read in more than one way. Name the rows and columns of a "
                "matrix, or give a list of moves just the columns “from, to, count”."
            )
        )
    return read_table(best)


def _merit(table: Table) -> tuple[int, ...]:
    """Words that pair up settle it. Numbers can pair by accident, so the sums come before them."""
    fit = table.block.fit
    return (
        table.shared_words,
        table.is_whole,
        fit == 1 and not table.doubtful,
        table.shared_numbers,
        fit > 0,
    )


def _rows(text: str) -> list[Row]:
    rows: list[Row] = []
    for row in read_rows(text):
        if any(row.cells[MOST_STATES + SPARE :]) or len(rows) > MOST_STATES**2 + SPARE:
            raise _too_large()
        rows.append(row._replace(cells=row.cells[: MOST_STATES + SPARE]))
    # A title's number is no chain of one state, if other lines have digits that can't be read.
    numbers = (cell for row in rows if has_numbers(row) for cell in row.cells if is_number(cell))
    with_digits = sum(any(map(str.isdigit, "".join(row.cells))) for row in rows[:SPARE])
    if len(list(islice(numbers, 2))) < (2 if with_digits > 1 else 1):
        raise _no_chances()
    return rows


def _no_chances() -> InputError:
    return InputError(tr("No rows of chances were found. Put one chance in each cell."))


def _too_large() -> InputError:
    return InputError(tr("The table is past the limit of {most} states.", most=MOST_STATES))
