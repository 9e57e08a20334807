"""What `rltui run` prints."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.labs.charts import Chart, points

T = TypeVar("T")
Cell = str | int | float | None


class Later(Sequence[T]):
    """A list that is made when it is first read. Only one form of a report is ever printed."""

    def __init__(self, make: Callable[[], list[T]]) -> None:
        self._items = cache(make)

    def __len__(self) -> int:
        return len(self._items())

    def __getitem__(self, place: Any) -> Any:
        return self._items()[place]

    def __iter__(self) -> Iterator[T]:
        return iter(self._items())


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
    curves: Mapping[str, Chart] = MappingProxyType({})
    """By an English key."""
    q_table: "Callable[[], Report] | None" = None
    """Made only when asked for, since it may be large."""

    def with_curves(self) -> "Report":
        if not self.curves:
            raise InputError(tr("This lab has no curves."))
        lines = {
            key: [(series, points(series)) for series in chart.series]
            for key, chart in self.curves.items()
        }
        data = {
            key: [{"name": series.name, **numbers} for series, numbers in each]
            for key, each in lines.items()
        }
        rows = [
            (key, series.name, *point)
            for key, each in lines.items()
            for series, numbers in each
            for point in zip(*numbers.values(), strict=True)
        ]
        readable: Later[Table | str] = Later(
            lambda: [_readable(chart) for chart in self.curves.values() if chart.series]
        )
        return self._with(
            Report({"curves": data}, readable, Table("", ["chart", "line", "x", "y", "se"], rows))
        )

    def with_q_table(self) -> "Report":
        if self.q_table is None:
            raise InputError(tr("Only grid, mdp and qlearn have a Q-table."))
        return self._with(self.q_table())

    def _with(self, more: "Report") -> "Report":
        """A CSV holds one table, so there the new one takes the old one's place."""
        return self._replace(
            json=self.json | more.json,
            readable=Later(lambda: [*self.readable, *more.readable]),
            csv=more.csv,
            notices=[*self.notices, *more.notices],
        )


def _readable(chart: Chart) -> Table:
    lines = [dict(zip(each["x"], each["y"], strict=True)) for each in map(points, chart.series)]
    across = sorted({x for line in lines for x in line if x is not None})
    header = [chart.x.label, *(series.label or series.name for series in chart.series)]
    return Table(chart.y.label, header, [[x, *(line.get(x) for line in lines)] for x in across])
