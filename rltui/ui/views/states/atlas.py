"""Large worlds whose states have places: Gymnasium's city, and hands of cards."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rltui.common.language import tr
from rltui.labs.planning.blackjack import hands_of
from rltui.ui.drawing.lines import Block
from rltui.ui.views.states.city import draw_city
from rltui.ui.views.states.depiction import Depiction
from rltui.ui.views.states.hands import draw_hands
from rltui.ui.views.states.meanings import Captioned


class Atlas(NamedTuple):
    title: str
    draw: Callable[[int, int], Block]
    least: tuple[int, int]
    """Columns and rows."""


def atlas_of(picture: Depiction) -> Atlas | None:
    world = picture.world
    if isinstance(world, Captioned) and world.family == "Taxi":
        title = tr("The city, on this ride")
        return Atlas(title, partial(draw_city, picture), (35, 10))
    if picture.values is not None and (hands := hands_of(world)):
        title = tr("Your total against the dealer's card")
        return Atlas(title, partial(draw_hands, picture, hands), (48, 13))
    return None
