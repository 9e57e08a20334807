"""What all the panels draw from: the net as it looks in this frame."""

from typing import NamedTuple

from rltui.labs.neuron.fit import Fit
from rltui.labs.neuron.names import Values
from rltui.ui.drawing.lines import number

CHOSEN = "on:gold on_bright bold"
LINE = "series0"
MISS = "bad"
UNIT_INKS = ("series2", "series3", "series6", "series1", "series4", "series5", "series0", "text")


class Moment(NamedTuple):
    fit: Fit
    values: Values
    """During a motion, they are on their way to the fit's own."""
    chosen: str
    point: int
    turnable: bool
    moved: float
    """How far they have come."""
    signal: float
    """Of a step: the signal runs forward until 0.5, and then the blame runs back."""


def unit_ink(unit: int) -> str:
    return UNIT_INKS[unit - 1]


def figure(value: float, room: int = 7) -> str:
    """Two decimals, or more for a small number that would otherwise look like 0."""
    small = 0.0005 <= abs(value) < 0.01 and room > 5
    return number(value, 3 if small else 2, room)
