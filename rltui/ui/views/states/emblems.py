"""The sprite that stands for a state, where one is true to the world."""

from itertools import islice

from rltui.labs.planning.landmarks import ending_at
from rltui.ui.drawing.props import DOOR, FIRE, TREASURE, Drawings, in_sizes
from rltui.ui.views.states.depiction import Depiction, is_terminal
from rltui.ui.views.states.graph import END

ENDINGS = {"prize": TREASURE, "loss": FIRE, "plain": DOOR}
MIST = in_sizes("mdp.mist", "small")
KNOWN = {
    ("search", "wait", "recharge"): {"high": "full", "low": "drained"},
    ("scroll", "quit", "study", "sleep", "pub"): {
        "phone": "phone",
        **dict.fromkeys(("class 1", "class 2", "class 3"), "book"),
        "asleep": "bed",
    },
}
"""The bundled worlds are known by their actions: elsewhere, “low” need not be a battery."""


def emblem(picture: Depiction, box: int) -> Drawings:
    world = picture.world
    if box == END:
        return ENDINGS["plain"]
    if picture.is_fogged(box):
        return MIST
    if own := KNOWN.get(tuple(islice(world.actions, 6)), {}).get(world.states[box]):
        return in_sizes(f"mdp.{own}", "small", "tiny")
    if is_terminal(world, box):
        return ENDINGS[ending_at(world, box) if picture.shows_odds else "plain"]
    return ()
