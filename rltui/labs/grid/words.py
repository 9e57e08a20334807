"""Saying which squares have no value, and why."""

import numpy as np

from rltui.common.language import phrase, tr
from rltui.labs.grid.truth.endless import Cause
from rltui.rl.arrays import Bools, Ints
from rltui.worlds.maps.layout import Layout

MOST_NAMED = 12
MOST_NAMED_ON_SCREEN = 3
CAUSES = {
    Cause.NO_EXIT: phrase("no exit can be reached, so with γ = 1 the rewards add up for ever."),
    Cause.NEVER_LEAVES: phrase("with γ = 1, never leaving does better and better, for ever."),
    Cause.SWINGS: phrase("with γ = 1, a loop of gains and losses makes the sum swing for ever."),
}


def named(layout: Layout, squares: Bools, most: int) -> str:
    states = np.flatnonzero(squares).tolist()
    names = " ".join(map(layout.name, states[:most]))
    if len(states) <= most:
        return names
    return tr("{squares} and {count:,} more", squares=names, count=len(states) - most)


def without_values(layout: Layout, causes: Ints, most: int) -> str:
    """A sentence for each cause, which names at most `most` squares."""
    return " ".join(
        tr(
            "The values never settle at {squares}: {why}",
            squares=named(layout, causes == cause, most),
            why=tr(why),
        )
        for cause, why in CAUSES.items()
        if (causes == cause).any()
    )


def listed(layout: Layout, squares: Bools) -> list[dict[str, object]]:
    """For the JSON."""
    return [{"x": x, "y": y} for x, y in map(layout.square, np.flatnonzero(squares).tolist())]


def listed_without_values(layout: Layout, causes: Ints) -> list[dict[str, object]]:
    names = (Cause(cause).name.lower() for cause in causes[causes > 0].tolist())
    squares = listed(layout, causes > 0)
    return [square | {"cause": name} for square, name in zip(squares, names, strict=True)]
