"""What to draw on a map, and what that comes to on each of its tiles."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from rltui.labs.grid.flows import Flows
from rltui.labs.planning.landmarks import traps_below
from rltui.labs.world.steps import Step
from rltui.rl.arrays import Bools, Floats, Ints
from rltui.ui.drawing.colours import Colour, palette
from rltui.ui.drawing.inks import heat
from rltui.worlds.maps.layout import Layout
from rltui.worlds.maps.squares import Square, read_square

OFFSETS = ((0, -1), (0, 1), (-1, 0), (1, 0))
"""Across and down, by move."""
ALL_TIED = 15
ON_ROUTE = 16
STEPS = 48
LEAST_SHARE = 0.3
ARRIVAL = 0.6
"""How far through their time the flows reach their tiles."""
BITS = 2 ** np.arange(len(OFFSETS))


ICY = 0.5
"""A floor that slips this often is drawn as ice, and its traps as holes."""


def brightest() -> float:
    """A dark theme's tiles stop short of the full heat, so that all their numbers can be white."""
    return 0.75 if palette().dark else 1


def value_colour(share: float) -> Colour:
    return heat(share * brightest())


class Wedge(NamedTuple):
    q: float | None
    """None if the move was never tried."""
    colour: Colour
    fresh: bool
    counted_on: bool = False


class Ghost(NamedTuple):
    """A move that was only imagined."""

    source: int
    target: int
    flight: float
    """From 0 to 1 on its way. At 1 it stands on its source."""
    useful: bool
    """Whether it changed a value."""


class Footprint(NamedTuple):
    """A step that the learner has noted."""

    source: int
    target: int
    spent: bool
    """Whether it has had its update."""
    label: str


class Tile(NamedTuple):
    """All that one square's drawing depends on. Sets of moves are bits: up 1, down 2, left 4…"""

    cell: str
    share: float | None = None
    """Its number, if it shows one, from −1 for the deepest loss to 1 for the greatest gain."""
    value: float | None = None
    ties: int = 0
    walker: bool = False
    ink: str = ""
    links: int = 0
    """`ON_ROUTE`, and the sides by which the route comes and goes."""
    valueless: bool = False
    foggy: bool = False
    trap: bool = False
    wedges: tuple[Wedge, ...] = ()
    slip: float = 0
    level: float = 0
    """Its value, as a share of the largest gain or loss."""
    magnified: bool = False

    @property
    def square(self) -> Square:
        return read_square(self.cell)


@dataclass
class Markings:
    """Anything left out isn't drawn.

    Arrays are by state, or by state and move. Their numbers are as `World.shown` gives them.
    """

    layout: Layout
    click: Callable[[int, int], None] | None = None
    values: Floats | None = None
    slip: float = 0
    values_exits: bool = True
    valueless: Bools | None = None
    """Squares that have no true value, whatever number they show for now."""
    arrows: Bools | None = None
    q: Floats | None = None
    tried: Bools | None = None
    updated: tuple[int, int] | None = None
    """The state and the move whose Q-value has just changed."""
    counted_on: Collection[tuple[int, int]] = ()
    """The states and moves whose Q-values its target was made of."""
    ghosts: Sequence[Ghost] = ()
    trail: Sequence[Footprint] = ()
    """Where steps share a square, the later in this list is on top."""
    spark: int | None = None
    """The square that a return has got back to."""
    fog: Bools | None = None
    scales: tuple[float, float] = (1, 1)
    """The sizes of loss and of gain that get the deepest colour."""
    magnifies: bool = False
    """Whether the tiniest value is told apart from 0, by its colour and its number."""
    cursor: tuple[int, int] | None = None
    walker: int | None = None
    inks: Mapping[int, str] = field(default_factory=dict)
    route: Sequence[int] = ()
    route_colour: Colour = "gold"
    step: Step | None = None
    """The walker's last move."""
    flows: Flows | None = None
    progress: float = 1
    """Of the step, or of the flows."""

    def share(self, number: float) -> float:
        """In steps, so that tiles that look alike are alike."""
        loss, gain = self.scales
        share = min(max(number / (gain if number > 0 else loss), -1), 1)
        if self.magnifies and share:
            share = math.copysign(LEAST_SHARE + (1 - LEAST_SHARE) * abs(share) ** 0.3, share)
        return round(share * STEPS) / STEPS if share == share else 0

    def way(self, source: int, target: int) -> int | None:
        """The move from one state to another, if they are side by side."""
        down, across = (self.layout.places[target] - self.layout.places[source]).tolist()
        return OFFSETS.index((across, down)) if abs(across) + abs(down) == 1 else None

    @cached_property
    def links(self) -> dict[int, int]:
        links = dict.fromkeys(self.route, ON_ROUTE)
        for source, target in pairwise(self.route):
            if (way := self.way(source, target)) is not None:
                links[source] |= 1 << way
                links[target] |= 1 << (way ^ 1)
        return links

    @cached_property
    def haunted(self) -> set[int]:
        """The squares that keep room for a ghost."""
        return {ghost.source for ghost in self.ghosts if ghost.flight >= 1}

    @cached_property
    def traps_below(self) -> float:
        return traps_below(self.layout)

    def ties(self, states: Ints) -> list[int]:
        tied = np.zeros_like(states) if self.arrows is None else self.arrows[states] @ BITS
        return list(tied.tolist())

    def tiles(self, row: int, columns: range) -> tuple[Tile, ...]:
        shown = slice(columns.start, columns.stop)
        states = self.layout.states[row, shown]
        cells = self.layout.cells[row][shown]
        return tuple(map(self._tile, cells, states.tolist(), self.ties(states)))

    def _tile(self, cell: str, state: int, ties: int) -> Tile:
        square = read_square(cell)
        if state < 0 or square.sends_back:  # nobody stands there, so it has no value and no move
            return Tile(cell)
        value = None if self.values is None else float(self.values[state])
        value = None if value is None or math.isnan(value) else value
        marks = self.inks.get(state, ""), self.links.get(state, 0)
        here = state == self.walker
        if square.is_exit:
            value = value if self.values_exits and value != square.reward else None
            # The prize stays as it is until the robot has reached it.
            arrived, trap = here and self.progress >= 1, square.reward < self.traps_below
            share = self.share(square.reward)
            return Tile(cell, share, value, 0, arrived, *marks, trap=trap, slip=self.slip)
        here = here or state in self.haunted
        valueless = self.valueless is not None and bool(self.valueless[state])
        wedges = self._wedges(state)
        if self.fog is not None and self.fog[state]:
            return Tile(cell, None, None, 0, here, *marks, valueless, True, wedges=wedges)
        drawn = value
        if value is not None and self.flows and self.progress < ARRIVAL:
            drawn = float(self.flows.earlier[state])
        shade = None if drawn is None else self.share(drawn)
        level = drawn / max(self.scales) if drawn and self.arrows is None else 0
        tile = Tile(cell, shade, value, ties, here, *marks, valueless)
        return tile._replace(wedges=wedges, slip=self.slip, level=level, magnified=self.magnifies)

    def _wedges(self, state: int) -> tuple[Wedge, ...]:
        if self.q is None:
            return ()
        tried = [True] * len(OFFSETS) if self.tried is None else self.tried[state].tolist()
        qs = self.q[state].tolist()
        colours = [value_colour(self.share(q)) for q in qs]
        marks = [((state, m) == self.updated, (state, m) in self.counted_on) for m in range(4)]
        return tuple(
            Wedge(q if tried[move] else None, colours[move], *marks[move])
            for move, q in enumerate(qs)
        )
