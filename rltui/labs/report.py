"""What `rltui run` prints."""

from collections.abc import Sequence
from typing import NamedTuple

Cell = str | int | float | None


class Table(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    decimals: int = 3


class Report(NamedTuple):
    json: dict[str, object]
    """Plain Python values under English keys."""
    readable: Sequence[Table | str]
    """Tables and sentences, in the user's language."""
    csv: Table
    """One tidy table with an English header, at full precision."""
    notices: Sequence[str] = ()
