"""Where each lesson lies on the map. The road runs right, turns down, and runs back left."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

MARGIN = 5
"""The columns on each side in which the road turns."""
HARBOUR = 5
"""The columns that a chapter's bridge takes, before its landmark."""


class Place(NamedTuple):
    """A stop on the road."""

    kind: Literal["landmark", "lesson", "challenge", "end"]
    name: str
    chapter: int
    lesson: int = -1
    """Which of the course's it is."""
    lab: str = ""
    done: bool = False
    begun: bool = False
    stars: tuple[int, int] = (0, 0)
    """Those won alone, and with help."""
    here: bool = False
    """Whether the robot is."""


class Plot(NamedTuple):
    """The ground that a place takes."""

    place: Place
    row: int
    left: int
    right: int

    @property
    def way(self) -> int:
        """1 where the road runs right, and -1 where it runs left."""
        return -1 if self.row % 2 else 1

    @property
    def middle(self) -> int:
        bridge = self.way * (HARBOUR - 1) * (self.place.kind == "landmark")
        return (self.left + self.right + bridge) // 2

    @property
    def mark(self) -> int:
        """Where its mark is on the road. It moves on a little to make room for the robot."""
        return self.middle + 4 * self.way * (self.place.here and self.place.kind == "lesson")

    @property
    def room(self) -> int:
        """For its name."""
        return self.right - self.left - (HARBOUR - 1 if self.place.kind == "landmark" else 1)


@lru_cache(maxsize=8)
def lay_out(places: tuple[Place, ...], width: int) -> tuple[Plot, ...]:
    """In the order of the road."""
    room, plots = width - 2 * MARGIN, []
    pitch = 13 if width < 110 else 15 if width < 170 else 16
    rows = _rows(places, room, pitch)
    for number, row in enumerate(rows):
        spare = (room - _length(row, pitch)) / len(row)
        spare = min(spare, 6) if row is rows[-1] else spare
        along = 0.0
        for place in row:
            start, along = round(along), along + _length([place], pitch) + spare
            left, right = MARGIN + start, MARGIN + round(along)
            left, right = (width - right, width - left) if number % 2 else (left, right)
            plots.append(Plot(place, number, left, right))
    return tuple(plots)


def _rows(places: Sequence[Place], room: int, pitch: int) -> list[list[Place]]:
    """A landmark stays with the lesson after it, and the end with the one before."""
    rows: list[list[Place]] = [[]]
    for place in places:
        row = rows[-1]
        if len(row) > 1 and _length([*row, place], pitch) > room:
            together = row[-1].kind == "landmark" or (
                place.kind == "end" and row[-2].kind != "landmark"
            )
            rows.append([row.pop()] if together else [])
        rows[-1].append(place)
    return rows


def _length(places: Sequence[Place], pitch: int) -> int:
    return sum(pitch + HARBOUR * (place.kind == "landmark") for place in places)


def neighbour(plots: Sequence[Plot], lesson: int, across: int, down: int) -> int | None:
    """The lesson that an arrow leads to, or None if it leaves the map."""
    stops = [plot for plot in plots if plot.place.lesson >= 0]
    start = stops[lesson]
    if across:
        return min(max(lesson + across * start.way, 0), len(stops) - 1)
    row = [plot for plot in stops if plot.row == start.row + down]
    nearest = min(row, key=lambda plot: abs(plot.middle - start.middle), default=None)
    return nearest.place.lesson if nearest else None
