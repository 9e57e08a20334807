"""Gymnasium's Taxi, drawn as its city."""

from typing import NamedTuple

import numpy as np

from rltui.labs.planning.taxi import CITY_WIDTH, STAND_SQUARES, Ride, has_wall_to_east, ride_in
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.lines import Block
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.sprites import Sprite, finest
from rltui.ui.drawing.tweens import ease, lerp
from rltui.ui.views.states.depiction import Depiction
from rltui.ui.views.states.meanings import STANDS
from rltui.ui.views.states.places import chosen_in, floor_of

TAXI_MOVES = "↓↑→←↥↧"
TAXIS = ("mdp.taxi", "mdp.taxi_small", "mdp.taxi_tiny", "mdp.taxi_front")
LOWEST_SPRITE = 4


class Placed(NamedTuple):
    x: int
    y: int
    sprite: Sprite

    def covers(self, x: int, y: int, words: str) -> bool:
        across = self.x < x + len(words) and x < self.x + self.sprite.width
        return across and self.y < y + 2 and y < self.y + self.sprite.height


class Streets(NamedTuple):
    """Where the squares are. Their sizes include the gaps between them."""

    left: int
    across: int
    rows: int

    def corner(self, row: float, column: float) -> tuple[int, int]:
        return round(self.left + column * self.across), round(2 * row * self.rows)

    @property
    def ground(self) -> int:
        """How far below a square's top things stand."""
        return 2 * self.rows - (self.rows > 3)

    @property
    def headroom(self) -> int:
        """They keep under the row of numbers, unless the squares are too low."""
        return max(self.ground - 2, LOWEST_SPRITE)


def draw_city(picture: Depiction, width: int, height: int) -> Block:
    """The squares that the taxi could be on, with the rest of the state as it is."""
    rows, ride = height // CITY_WIDTH, ride_in(picture.focus)
    across = min((width + 1) // CITY_WIDTH, 4 * rows + 4)
    streets = Streets((width + 1 - across * CITY_WIDTH) // 2, across, rows)
    paper, waiting = Picture(width, rows * CITY_WIDTH), _waiting(ride, streets)
    things = [*_taxi(picture, streets, waiting.get((ride.row, ride.column))), *waiting.values()]
    for row, column in np.ndindex(CITY_WIDTH, CITY_WIDTH):
        there, (x, y) = ride._replace(row=row, column=column), streets.corner(row, column)
        # Low squares have no gap between them, so their rows are shaded by turns.
        floor = mix(floor_of(picture, there.state), "text", 0.06 * (rows <= 2 and row % 2))
        paper.rect(x, y, across - 1, 2 * rows - (rows > 2), floor)
        if has_wall_to_east(picture.world, there):
            paper.rect(x + across - 1, y, 1, 2 * rows, "text")
        for right, down, words, ink in _labels(picture, there, streets):
            # Part of a number would pass for another.
            if not any(thing.covers(x + right, y + down, words) for thing in things):
                paper.text(x + right, y + down, words, ink)
        if click := picture.on_click(there.state):
            paper.clickable(x, y, across, 2 * rows, click)
    for thing in things:
        paper.sprite(*thing)
    return paper.block()


def _labels(picture: Depiction, there: Ride, streets: Streets) -> list[tuple[int, int, str, str]]:
    """A square's value, best moves and stand's letter, each with its place in it and its ink."""
    state, margin = there.state, int(streets.across > 10)
    right = streets.across - 1 - margin
    moves = "".join(TAXI_MOVES[action] for action in chosen_in(picture, state))
    value = "" if picture.is_fogged(state) else picture.value_text(state, min(right - 1, 6))
    beside = margin and len(moves) + len(value) < right - margin
    labels = [(right - len(value), 0, value, ""), (margin, 0 if beside else 2, moves, "gold bold")]
    if (square := (there.row, there.column)) in STAND_SQUARES:
        letter = STANDS[STAND_SQUARES.index(square)][0]
        labels.insert(0, (right - 1, 2 * max(streets.rows - 2, 1), letter, "bold"))
    return labels


def _waiting(ride: Ride, streets: Streets) -> dict[tuple[int, int], Placed]:
    """By square: the passenger, unless aboard, and the goal's flag."""
    placed = {}
    for stand, name in ((ride.goal, "mdp.flag"), (ride.passenger, "mdp.passenger")):
        thing = finest((name, f"{name}_small"), max(streets.across // 3, 3), streets.headroom)
        if thing and stand < len(STANDS):
            x, y = streets.corner(*STAND_SQUARES[stand])
            left, top = x + streets.across - 1 - thing.width, y + streets.ground - thing.height
            placed[STAND_SQUARES[stand]] = Placed(left, top, thing)
    return placed


def _taxi(picture: Depiction, streets: Streets, neighbour: Placed | None) -> list[Placed]:
    """It makes room for whatever shares its square."""
    ride, share = ride_in(picture.focus), ease(picture.progress)
    moved = picture.taken and picture.taken.next_state == picture.focus
    was = ride_in(picture.taken.state) if picture.taken and moved else ride
    x, y = streets.corner(lerp(was.row, ride.row, share), lerp(was.column, ride.column, share))
    room = streets.across - 1 - (neighbour.sprite.width if neighbour else 0)
    glass = {"e": "#7b5cf0"} if ride.passenger == len(STANDS) else {}
    taxi = finest(TAXIS, max(room, 4), streets.headroom, **glass)
    return [Placed(x, y + streets.ground - taxi.height, taxi)] if taxi else []
