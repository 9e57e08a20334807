"""What the city's squares and the hands of cards show of their states."""

from rltui.ui.drawing.colours import Colour, mix
from rltui.ui.drawing.picture import kept
from rltui.ui.views.states.depiction import Depiction


def floor_of(picture: Depiction, state: int) -> Colour:
    """Lighter than the card behind it, unless it is in fog."""
    return "paper" if picture.is_fogged(state) else _lightened(picture.heat(state))


@kept
def _lightened(colour: Colour) -> Colour:
    return mix(colour, "text", 0.07)


def chosen_in(picture: Depiction, state: int) -> list[int]:
    marks = [] if picture.best is None else picture.best[state].tolist()
    return [action for action, best in enumerate(marks) if best]
