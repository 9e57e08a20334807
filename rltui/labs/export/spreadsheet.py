"""CSV that a spreadsheet opens rightly."""

import csv
import io

from rltui.common.text import printable
from rltui.labs.charts import Chart, points
from rltui.labs.report import Cell, Table

FORMULA_SIGNS = tuple("=+-@＝＋－＠")


def chart_table(chart: Chart) -> Table:
    """A row for each point."""
    rows = [
        (series.name, *point)
        for series in chart.series
        for point in zip(*points(series).values(), strict=True)
    ]
    return Table("", ["line", "x", "y", "se"], rows)


def csv_text(table: Table) -> str:
    """Excel reads UTF-8 only after a byte order mark. Plain ASCII needs none, and gets none."""
    sheet = io.StringIO()
    writer = csv.writer(sheet, lineterminator="\n")
    writer.writerows(map(_harmless, row) for row in (table.header, *table.rows))
    text = sheet.getvalue()
    return text if text.isascii() else "\ufeff" + text


def _harmless(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    return "'" * cell.lstrip().startswith(FORMULA_SIGNS) + printable(cell)
