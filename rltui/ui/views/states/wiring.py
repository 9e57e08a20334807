"""How arrows run along one side of a row of boxes, whatever their sizes.

A fork's stem leaves its box by a port. Each of its arrows branches off along a track, and drops
into a port of its own on the target. Short tracks run close to the boxes and long ones pass over
them, so two lines can meet only at right angles.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rltui.ui.views.states.graph import Arrow, Fork


class Port(NamedTuple):
    box: int
    fork: Fork
    arrow: int | None
    """Which of the fork's arrows ends here. None for its stem."""


class Track(NamedTuple):
    fork: Fork
    arrow: Arrow
    level: int
    """From 1, next to the boxes."""
    stops: tuple[int, ...]
    """Ports: its stem, those whose lines it crosses, and its head."""

    @property
    def length(self) -> int:
        return abs(self.stops[-1] - self.stops[0])


class Side(NamedTuple):
    ports: list[Port]
    """From left to right."""
    tracks: list[Track]

    @property
    def levels(self) -> int:
        return max((track.level for track in self.tracks), default=0)

    @property
    def crossings(self) -> int:
        return sum(len(track.stops) - 2 for track in self.tracks)

    def named_on_left(self) -> set[int]:
        """The stems whose arrows all go left. A fork's name stands under its own arrows."""
        rightward = {track.stops[0] for track in self.tracks if track.stops[-1] > track.stops[0]}
        return {track.stops[0] for track in self.tracks} - rightward


def wire(forks: Sequence[Fork], places: Mapping[int, int]) -> Side:
    """`places` says where each box stands in the row."""
    ports = _ports(forks, places)
    stems = {port.fork[:2]: index for index, port in enumerate(ports) if port.arrow is None}
    runs = [
        (stems[port.fork[:2]], head, port.fork.arrows[port.arrow])
        for head, port in enumerate(ports)
        if port.arrow is not None
    ]
    runs.sort(key=lambda run: abs(run[0] - run[1]))
    # The highest track so far between each port and the next, and how high each port's line goes.
    skyline, reach, levels = [0] * len(ports), [0] * len(ports), []
    for stem, head, _ in runs:
        left, right = sorted((stem, head))
        level = max(skyline[left:right]) + 1
        skyline[left:right] = [level] * (right - left)
        reach[stem], reach[head] = max(reach[stem], level), level
        levels.append(level)
    tracks = []
    for (stem, head, arrow), level in zip(runs, levels, strict=True):
        way = 1 if head > stem else -1
        crossed = (port for port in range(stem + way, head, way) if reach[port] > level)
        tracks.append(Track(ports[stem].fork, arrow, level, (stem, *crossed, head)))
    return Side(ports, tracks)


def _ports(forks: Sequence[Fork], places: Mapping[int, int]) -> list[Port]:
    """On each box, lines to the nearest boxes are outermost, so that tracks nest."""

    def hops(fork: Fork) -> list[int]:
        return [places[arrow.target] - places[fork.state] for arrow in fork.arrows]

    def spread(fork: Fork) -> tuple[int, int]:
        return max(0, *hops(fork)) - min(0, *hops(fork)), len(fork.arrows)

    def position(box: int, hop: float, rank: int, within: int) -> tuple[float, ...]:
        way = (hop > 0) - (hop < 0)
        return places[box], way, -hop, rank * (-way or 1), within

    placed = []
    for rank, fork in enumerate(sorted(forks, key=spread)):
        away = [hop for hop in hops(fork) if hop]
        one_way = away and min(away) * max(away) > 0
        heading = sum(away) / len(away) if one_way else 0
        placed.append((position(fork.state, heading, rank, 0), Port(fork.state, fork, None)))
        for index, (arrow, hop) in enumerate(zip(fork.arrows, hops(fork), strict=True)):
            if hop:
                where = position(arrow.target, -hop, rank, index if hop > 0 else -index)
            else:  # A loop turns away from the fork's other arrows.
                where = position(
                    fork.state, heading, rank, (index + 1) * (-1 if heading > 0 else 1)
                )
            placed.append((where, Port(arrow.target, fork, index)))
    return [port for _, port in sorted(placed, key=lambda pair: pair[0])]
