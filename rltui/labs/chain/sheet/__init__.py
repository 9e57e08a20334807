"""A chain from a spreadsheet's text. docs/chains.md states the rule.

`square` and `moves` offer the ways to read the cells, `block` finds the states in each, and
`matrix` holds the best one to its sums.
"""

import re

from rltui.common.cells import Row, read_rows
from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.labs.chain.settings import MOST_STATES
from rltui.labs.chain.sheet.block import Block, find_block
from rltui.labs.chain.sheet.matrix import read_block
from rltui.labs.chain.sheet.moves import as_moves
from rltui.labs.chain.sheet.square import as_squares
from rltui.labs.chain.sheet.table import SPARE, has_numbers, is_number
from rltui.labs.lab import Reading

_ARRAY = re.compile(r"(?:[\w.]+\()?\[([-+\d\s.,;\[\]eE/%]*)\]\)?;?")


def read_sheet(text: str) -> Reading:
    rows = _rows(text)
    if not any(map(has_numbers, rows)):
        raise InputError(tr("No rows of chances were found. Put one chance in each cell."))
    tables = moves = as_moves(rows)
    if not any(table.shared_words for table in moves) and len(rows) <= MOST_STATES + SPARE:
        tables = [*as_squares(rows), *moves]
    if not tables:
        raise _too_large()
    best = max(map(find_block, tables), key=_merit)
    reading = read_block(best)
    if moves and not best.fit and not best.table.by_name:
        raise InputError(
            tr(
                "This may be a matrix of counts or a list of moves. Name its rows and columns, or "
                "head it “from, to, count”."
            )
        )
    return reading


def _merit(block: Block) -> tuple[float, ...]:
    """Words that both sides use settle it. Numbers may be names or chances: the sums tell."""
    table = block.table
    believable = bool(block.fit or not table.only_if_it_adds_up)
    return (
        table.shared_words,
        block.fit == 1 and block.is_square and not any(map(is_number, table.across + table.down)),
        believable and (block.is_square or table.by_name),
        block.fit,
        len(table.own) * table.by_name,
        believable,
        # What is left to choose is where the header sits.
        not any(map(block.is_sum_row, block.rows[-1:])),
        len(block.rows),
        -len(block.rowless),
        -table.across.count(""),
    )


def _rows(text: str) -> list[Row]:
    # A comment holds no chances, but numpy writes the names in one.
    text = re.sub(r"(?m)^# (?:.*(?::|(?<![\w.])\d).*)?", "", text)
    rows: list[Row] = []
    for line, cells in read_rows(_without_brackets(text)):
        if any(cells[MOST_STATES + SPARE :]) or len(rows) > MOST_STATES**2 + SPARE:
            raise _too_large()
        rows.append(Row(line, cells[: MOST_STATES + SPARE]))
    return rows


def _without_brackets(text: str) -> str:
    """An array as Python or MATLAB shows it, as one row to a line."""
    text = re.sub(r"\A(\s*)\w+ ?=(?= *(\n|[\w.]*\(?\[))", r"\1", text)
    if not (array := _ARRAY.fullmatch(text.strip())):
        return text
    rows = re.split(r"\]" if "[" in array[1] else "[;\n]", array[1])
    return "\n".join(" ".join(re.findall(r"[^\s,\[]+", row)) for row in rows)


def _too_large() -> InputError:
    return InputError(tr("The table is past the limit of {most} states.", most=MOST_STATES))
