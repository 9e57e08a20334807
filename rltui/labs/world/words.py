"""Saying which states have no value, and why."""

import numpy as np

from rltui.common.language import phrase, tr
from rltui.common.text import shorten
from rltui.numerics.truth import Cause
from rltui.rl.arrays import Bools, Ints
from rltui.worlds.maps.world import MapWorld
from rltui.worlds.world import World

MOST_NAMED = 12
MOST_NAMED_ON_SCREEN = 3
ON_A_MAP = {
    Cause.NO_EXIT: phrase("no exit can be reached, so with γ = 1 the rewards add up for ever."),
    Cause.NEVER_LEAVES: phrase("with γ = 1, never leaving does better and better, for ever."),
    Cause.SWINGS: phrase("with γ = 1, a loop of gains and losses makes the sum swing for ever."),
    Cause.TRAPPED: phrase("with γ = 1, there is a risk of being shut in with endless rewards."),
    Cause.TOO_LONG: phrase("with γ = 1, an episode takes too many moves to add them up."),
}
IN_A_TABLE = ON_A_MAP | {
    Cause.NO_EXIT: phrase("an episode may never end, so with γ = 1 the rewards add up for ever."),
    Cause.NEVER_LEAVES: phrase("with γ = 1, never ending does better and better, for ever."),
}


def named(world: World, marked: Bools, most: int) -> str:
    """The first `most` of the marked states, and a count of the rest."""
    states = np.flatnonzero(marked).tolist()
    names, rest = [shorten(world.states[state]) for state in states[:most]], len(states) - most
    if isinstance(world, MapWorld):
        squares = " ".join(names)
        if rest <= 0:
            return squares
        return tr("{squares} and {count:,} more", squares=squares, count=rest)
    quoted = tr(", ").join(tr("“{name}”", name=name) for name in names)
    return quoted if rest <= 0 else tr("{states} and {count:,} more", states=quoted, count=rest)


def without_values(world: World, causes: Ints, most: int) -> str:
    """A sentence for each cause, which names at most `most` states."""
    return " ".join(
        tr(
            "The values never settle at {squares}: {why}",
            squares=named(world, causes == cause, most),
            why=tr(why),
        )
        for cause, why in (ON_A_MAP if isinstance(world, MapWorld) else IN_A_TABLE).items()
        if (causes == cause).any()
    )


def listed(world: World, marked: Bools) -> list[dict[str, object]]:
    """For the JSON: each with its `x` and `y` on a map, and otherwise with its `state`."""
    states = np.flatnonzero(marked).tolist()
    if isinstance(world, MapWorld):
        return [{"x": x, "y": y} for x, y in map(world.layout.square, states)]
    return [{"state": world.states[state]} for state in states]


def listed_without_values(world: World, causes: Ints) -> list[dict[str, object]]:
    names = (Cause(cause).name.lower() for cause in causes[causes > 0].tolist())
    places = listed(world, causes > 0)
    return [place | {"cause": name} for place, name in zip(places, names, strict=True)]
