"""Large worlds whose states have places: Gymnasium's city, and hands of cards."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from rltui.common.language import tr
from rltui.ui.drawing.colours import Colour, mix
from rltui.ui.drawing.lines import Block, Line, Span, beside, cut, fit, pad, widest
from rltui.ui.drawing.panels import centred
from rltui.ui.drawing.picture import Picture, kept
from rltui.ui.drawing.sprites import finest
from rltui.ui.drawing.tweens import ease, lerp
from rltui.ui.views.states.depiction import Depiction
from rltui.ui.views.states.meanings import (
    CITY_WIDTH,
    STAND_SQUARES,
    STANDS,
    Captioned,
    Ride,
    ride_in,
)
from rltui.worlds.world import World

HAND = re.compile(r"(soft )?(1[2-9]|2[01]) vs (A|[2-9]|10)")
CARDS = ("A", *map(str, range(2, 11)))
TOTALS = range(21, 11, -1)
TAXI_MOVES = "↓↑→←↥↧"
EAST = 2
AXIS = "   "
"""The room for a total."""


class Atlas(NamedTuple):
    title: str
    draw: Callable[[int, int], Block]
    least: tuple[int, int]
    """Columns and rows."""


def atlas_of(picture: Depiction) -> Atlas | None:
    world = picture.world
    if isinstance(world, Captioned) and world.family == "Taxi":
        title = tr("The city, on this ride")
        return Atlas(title, partial(_city, picture), (35, 10))
    if picture.values is not None and (hands := _hands(world)):
        title = tr("Your total against the dealer's card")
        return Atlas(title, partial(_cards, picture, hands), (48, 13))
    return None


def _floor(picture: Depiction, state: int) -> Colour:
    """Lighter than the card behind it, unless it is in fog."""
    return "paper" if picture.is_fogged(state) else _lightened(picture.heat(state))


@kept
def _lightened(colour: Colour) -> Colour:
    return mix(colour, "text", 0.07)


def _chosen(picture: Depiction, state: int) -> list[int]:
    marks = [] if picture.best is None else picture.best[state].tolist()
    return [action for action, best in enumerate(marks) if best]


def _city(picture: Depiction, width: int, height: int) -> Block:
    """The squares that the taxi could be on, with the rest of the state as it is."""
    rows, mdp, ride = height // CITY_WIDTH, picture.world.mdp, ride_in(picture.focus)
    across = min((width + 1) // CITY_WIDTH, 4 * rows + 4)
    paper, left = Picture(width, rows * CITY_WIDTH), (width + 1 - across * CITY_WIDTH) // 2
    for row, column in np.ndindex(CITY_WIDTH, CITY_WIDTH):
        state = ride._replace(row=row, column=column).state
        x, y = left + column * across, 2 * row * rows
        # Low squares have no gap between them, so their rows are shaded by turns.
        floor = mix(_floor(picture, state), "text", 0.06 * (rows <= 2 and row % 2))
        paper.rect(x, y, across - 1, 2 * rows - (rows > 2), floor)
        if column + 1 < CITY_WIDTH and mdp.next_state[mdp.first[state, EAST]] == state:
            paper.rect(x + across - 1, y, 1, 2 * rows, "text")
        moves = "".join(TAXI_MOVES[action] for action in _chosen(picture, state))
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


@lru_cache(maxsize=2)
def _hands(world: World) -> dict[tuple[bool, int, str], int]:
    """By whether the hand is soft, its total and the dealer's card; empty unless all are there."""
    count = 2 * len(TOTALS) * len(CARDS)
    named = map(HAND.fullmatch, world.states if count <= len(world.states) < 2 * count else ())
    hands = {(bool(m[1]), int(m[2]), m[3]): state for state, m in enumerate(named) if m}
    return hands if len(hands) == count else {}


class Hand(NamedTuple):
    """As it is drawn."""

    state: int
    floor: Colour
    letter: str
    ink: str


def _cards(
    picture: Depiction, hands: dict[tuple[bool, int, str], int], width: int, height: int
) -> Block:
    """Hard hands beside soft ones, each with the first letter of its best action."""
    names = picture.world.actions
    letters = [names[0][0].upper(), *(name[0] for name in names[1:])]
    rows, across = (height - 3) // len(TOTALS), (width // 2 - 4) // len(CARDS)

    def hand(state: int) -> Hand:
        chosen = _chosen(picture, state)
        letter = letters[chosen[0]] if len(chosen) == 1 else "=" if chosen else "·"
        if picture.is_lit(state):
            return Hand(state, "gold", letter, "on_bright bold")
        return Hand(state, _floor(picture, state), letter, "bold" if chosen == [0] else "dim")

    sheets: list[Block] = []
    for soft, title in ((False, tr("hard hands")), (True, tr("soft hands"))):
        sheet: Block = [[AXIS, Span(pad(title, across * len(CARDS), "^"), "bold")]]
        for total in TOTALS:
            row = tuple(hand(hands[soft, total, card]) for card in CARDS)
            sheet += _row_of_hands(total, row, across, rows, picture.click)
        cards = "".join(pad(card, across, "^") for card in CARDS)
        sheets.append([*sheet, [AXIS, Span(cards, "dim")]])
    key = "   ".join(f"{letter} {name}" for letter, name in zip(letters, names, strict=True))
    key = "" if picture.best is None else cut(f"{picture.best_word}:  {key}", width)
    lines = beside(*sheets, gap=(width - 2 * widest(sheets[0])) // 2)
    return [*centred(lines, width, 0), fit([Span(key, "dim")], width, "^")]


def _row_of_hands(
    total: int, row: tuple[Hand, ...], across: int, rows: int, click: Callable[[int], object] | None
) -> Block:
    def line(lettered: bool) -> Line:
        cells = (
            Span(
                pad(each.letter if lettered else "", across, "^"),
                f"on:{each.floor} {each.ink}",
                partial(click, each.state) if click else None,
            )
            for each in row
        )
        return [Span(f"{total} " if lettered else AXIS, "dim"), *cells]

    return [line(each == (rows - 1) // 2) for each in range(rows)]
