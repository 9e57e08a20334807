"""Gymnasium's Taxi, drawn as its city."""

import numpy as np

from rltui.labs.planning.taxi import CITY_WIDTH, STAND_SQUARES, Ride, has_wall_to_east, ride_in
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.lines import Block
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.sprites import finest
from rltui.ui.drawing.tweens import ease, lerp
from rltui.ui.views.states.depiction import Depiction
from rltui.ui.views.states.meanings import STANDS
from rltui.ui.views.states.places import chosen_in, floor_of

TAXI_MOVES = "↓↑→←↥↧"


def draw_city(picture: Depiction, width: int, height: int) -> Block:
    """The squares that the taxi could be on, with the rest of the state as it is."""
    rows, ride = height // CITY_WIDTH, ride_in(picture.focus)
    across = min((width + 1) // CITY_WIDTH, 4 * rows + 4)
    paper, left = Picture(width, rows * CITY_WIDTH), (width + 1 - across * CITY_WIDTH) // 2
    for row, column in np.ndindex(CITY_WIDTH, CITY_WIDTH):
        there = ride._replace(row=row, column=column)
        state = there.state
        x, y = left + column * across, 2 * row * rows
        # Low squares have no gap between them, so their rows are shaded by turns.
        floor = mix(floor_of(picture, state), "text", 0.06 * (rows <= 2 and row % 2))
        paper.rect(x, y, across - 1, 2 * rows - (rows > 2), floor)
        if has_wall_to_east(picture.world, there):
            paper.rect(x + across - 1, y, 1, 2 * rows, "text")
        moves = "".join(TAXI_MOVES[action] for action in chosen_in(picture, state))
        value = "" if picture.is_fogged(state) else picture.value_text(state, min(across - 3, 6))
        paper.text(x + across - 1 - (across > 10), y, value, "", ">")
        if len(moves) + len(value) < across - 1 - (across > 10):
            paper.text(x + (across > 10), y, moves, "gold bold")
        if (row, column) in STAND_SQUARES:
            stand = STAND_SQUARES.index((row, column))
            _stand(paper, ride, stand, x + across - 2, y + 2 * rows - (rows > 2), 2 * rows - 3)
        if click := picture.on_click(state):
            paper.clickable(x, y, across, 2 * rows, click)
    moved = picture.taken and picture.taken.next_state == picture.focus
    was = ride_in(picture.taken.state) if picture.taken and moved else ride
    share = ease(picture.progress)
    x = left + across * lerp(was.column, ride.column, share)
    y = 2 * rows * (lerp(was.row, ride.row, share) + 1) - (rows > 2)
    room = across - 4, max(2 * rows - 3, 4)
    glass = {"e": "#7b5cf0"} if ride.passenger == len(STANDS) else {}
    if taxi := finest(("mdp.taxi", "mdp.taxi_small"), max(room[0], 8), room[1], **glass):
        paper.sprite(x, y - taxi.height, taxi)
    return paper.block()


def _stand(paper: Picture, ride: Ride, stand: int, right: int, ground: int, height: int) -> None:
    """The waiting passenger, or the goal's flag, or else its letter."""
    name = "passenger" if stand == ride.passenger else "flag" if stand == ride.goal else ""
    if name and (thing := finest((f"mdp.{name}", f"mdp.{name}_small"), 5, max(height, 4))):
        paper.sprite(right + 1 - thing.width, ground - thing.height, thing)
    else:
        paper.text(right - 1, ground // 2 * 2 - 2, STANDS[stand][0], "bold")
