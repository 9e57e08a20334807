"""Headless games: settings in, actions done, facts out.

`rltui.labs.NAME` exports its class as `LAB`. Nothing heavy loads until a lab is asked for.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from rltui.common.errors import unknown
from rltui.common.language import phrase, tr

if TYPE_CHECKING:
    from rltui.labs.lab import Lab


class Listing(NamedTuple):
    title: str
    pitch: str
    borrows: tuple[str, ...] = ()
    """The labs whose scenes it plays too."""


WORLDS = ("grid", "mdp")


LABS = {
    "box": Listing(phrase("Box"), phrase("Be the rat, then watch one learn and unlearn.")),
    "slots": Listing(phrase("Slots"), phrase("Ten slot machines. Can you beat the agents?")),
    "ads": Listing(phrase("Ads"), phrase("Look inside a neural network while it learns.")),
    "chain": Listing(phrase("Chain"), phrase("Throw the moon blocks; watch chances settle.")),
    "grid": Listing(phrase("Grid"), phrase("Watch value spread from treasure to start.")),
    "qlearn": Listing(
        phrase("Q-learning"), phrase("Find the way with no map, by trial alone."), WORLDS
    ),
    "mdp": Listing(phrase("MDP"), phrase("Plan in any world: a robot, a gambler, a taxi.")),
    "predict": Listing(
        phrase("Predict"), phrase("Learn what a state is worth: Monte Carlo or TD?"), WORLDS
    ),
    "blackjack": Listing(phrase("Blackjack"), phrase("Play the cards, and watch a strategy form.")),
    "neuron": Listing(phrase("Neuron"), phrase("Turn a net's weights, and roll down its loss.")),
    "deep": Listing(phrase("Deep"), phrase("Play a game, then watch a net learn to beat you.")),
}


def lab_class(name: str) -> "type[Lab[Any]]":
    if name not in LABS:
        raise unknown(tr("lab"), name, LABS)
    found: type[Lab[Any]] = import_module(f"rltui.labs.{name}").LAB
    return found
