"""What the bare numbers of Gymnasium's states and actions stand for. Only the screen says so."""

import math
from dataclasses import dataclass
from functools import lru_cache

from rltui.common.language import language, phrase, tr
from rltui.labs.planning.taxi import STAND_SQUARES, ride_in
from rltui.labs.world.tables import AnyWorldSettings
from rltui.ui.drawing.lines import Block, Span, cut
from rltui.worlds.world import World

LEFT, DOWN, RIGHT, UP = phrase("left"), phrase("down"), phrase("right"), phrase("up")
ACTIONS = {
    "Taxi": (
        *(phrase("south"), phrase("north"), phrase("east"), phrase("west")),
        *(phrase("pick up"), phrase("drop off")),
    ),
    "FrozenLake": (LEFT, DOWN, RIGHT, UP),
    "CliffWalking": (UP, RIGHT, DOWN, LEFT),
}
STANDS = [
    f"{name} ({row},{column})" for name, (row, column) in zip("RGYB", STAND_SQUARES, strict=True)
]
CLIFF_WIDTH = 12


@dataclass(frozen=True, eq=False)
class Captioned(World):
    family: str


def captioned(world: World, settings: AnyWorldSettings) -> World:
    """The world to draw: the same, with a word for each action's number."""
    family = _family(settings)
    return _captioned(world, family, language()) if family else world


@lru_cache(maxsize=2)
def _captioned(world: World, family: str, _language: str) -> World:
    actions = [tr(word) for word in ACTIONS[family]]
    return Captioned(world.mdp, world.states, actions, world.sign, family)


def meaning(world: World, settings: AnyWorldSettings, state: int, width: int) -> Block:
    """A line about a state, if its name needs one."""
    if not (family := _family(settings)):
        return []
    if family == "Taxi":
        words = _in_the_city(state)
    else:
        row, column = divmod(state, _columns(world, settings))
        words = tr(
            "row {row}, column {column}, counting from 0 at the top left", row=row, column=column
        )
    line = tr("State {number}: {meaning}", number=state, meaning=words)
    return [[" ", Span(cut(line, width - 2), "dim")]]


def _family(settings: AnyWorldSettings) -> str:
    return next((family for family in ACTIONS if settings.gym.startswith(family)), "")


def _columns(world: World, settings: AnyWorldSettings) -> int:
    if _family(settings) == "CliffWalking":
        return CLIFF_WIDTH
    lake = (settings.gym_options or {}).get("desc")
    return len(world.states) // len(lake) if lake else math.isqrt(len(world.states))


def _in_the_city(state: int) -> str:
    row, column, passenger, goal = ride_in(state)
    waiting = passenger < len(STANDS)
    return tr(
        "taxi in row {row}, column {column}; passenger {place}, bound for {goal}",
        row=row,
        column=column,
        place=tr("at {stand}", stand=STANDS[passenger]) if waiting else tr("aboard"),
        goal=STANDS[goal],
    )
