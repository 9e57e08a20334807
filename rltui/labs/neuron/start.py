"""The weights that a net begins with."""

from numpy.random import Generator

from rltui.labs.neuron.names import Values, all_names, is_bias, of_unit
from rltui.labs.neuron.settings import NeuronSettings

HINGES = ((0.5, 1), (0.5, -1), (0.75, 1), (0.25, -1), (0.25, 1), (0.75, -1), (0.85, 1), (0.15, -1))
"""How far along the points each unit's hinge begins, and which way it opens.

So small a net can't spare the units that a wholly random start would leave dead.
"""


def first_weights(settings: NeuronSettings, rng: Generator) -> Values:
    """A unit starts the same, however many others there are."""
    xs = [x for x, _ in settings.points]
    low, span = min(xs), max(xs) - min(xs) or 1
    drawn = {"w": rng.uniform(-1, 1), "b": 0.0}
    for unit, (along, way) in enumerate(HINGES, 1):
        w = way * rng.uniform(2, 4) / max(span, 1)
        hinge = low + span * (along + rng.uniform(-0.1, 0.1))
        drawn |= zip(of_unit(unit), (w, -w * hinge, rng.uniform(-0.5, 0.5)), strict=True)
    values = {name: float(f"{value:.2g}") for name, value in drawn.items()} | settings.start
    return {
        name: values[name] if settings.bias or not is_bias(name) else 0.0
        for name in all_names(settings.units)
    }
