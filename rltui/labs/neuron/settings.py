"""The points to fit, the shape of the net, and how it learns."""

from collections.abc import Mapping
from typing import Annotated

import msgspec

from rltui.common.errors import InputError, at, check_limit, unknown
from rltui.common.language import Localized, phrase, tr
from rltui.common.text import shorten
from rltui.labs.neuron.names import MOST_UNITS, Values, all_names
from rltui.labs.settings import COUNTS, Knob, Setting, Settings

MOST_POINTS = 200
LARGEST = 1000
"""Of a point's x or y, and of a weight that a person sets."""
RATES = (
    1e-7, 1e-6, 1e-5, 1e-4, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.25, 0.5, 1.0
)  # fmt: skip
NOTCHES = (0.001, 0.01, 0.05, 0.1, 0.25, 0.5, 1.0, 10.0)


def _number(name: str, given: object) -> float:
    return float(Setting(name, float, Knob("", "", -LARGEST, LARGEST)).accept(given))


def read_points(given: object) -> tuple[tuple[float, float], ...]:
    if not isinstance(given, list | tuple) or not given:
        raise InputError(tr("Give at least one point, as in [[1, 2], [3, 5]]."))
    check_limit(tr("points"), len(given), MOST_POINTS)
    points = []
    for count, point in enumerate(given, 1):
        with at(tr("point {count}", count=count)):
            if not isinstance(point, list | tuple) or len(point) != 2:
                raise InputError(tr("Write it as [x, y], not “{given}”.", given=shorten(point)))
            points.append((_number("x", point[0]), _number("y", point[1])))
    return tuple(points)


def read_start(given: object) -> Values:
    if not isinstance(given, dict):
        raise InputError(tr("Give weights by name, as in {example}.", example="{ w = 1, b = 0 }"))
    known = ["w", *all_names(MOST_UNITS)]
    for name in given:
        if name not in known:
            raise unknown(tr("weight or bias"), name, known)
    return {name: _number(name, value) for name, value in given.items()}


def _caption(label: str, about: str) -> Knob:
    return Knob(label, about, shape=phrase("text"), in_pane=False)


class NeuronSettings(Settings, frozen=True):
    rate: Annotated[
        float,
        Knob(
            phrase("learning rate"),
            phrase("A step moves each weight by this much times its slope."),
            0,
            10,
            stops=RATES,
        ),
    ] = 0.02
    bias: Annotated[
        bool, Knob(phrase("bias"), phrase("Whether each neuron adds a number of its own."))
    ] = True
    units: Annotated[
        int,
        Knob(
            phrase("hidden units"),
            phrase("The neurons between input and output. With 0, there is one neuron."),
            0,
            MOST_UNITS,
        ),
    ] = 0
    relu: Annotated[
        bool, Knob(phrase("ReLU"), phrase("Whether a hidden unit turns a negative sum into 0."))
    ] = True
    steps: Annotated[
        int,
        Knob(
            phrase("steps"),
            phrase("The most steps that End and `rltui run` take."),
            1,
            100_000,
            stops=COUNTS,
        ),
    ] = 2000
    notch: Annotated[
        float,
        Knob(phrase("notch"), phrase("How far one key turns a weight."), 0.001, 10, stops=NOTCHES),
    ] = 0.1
    points: Annotated[
        tuple[tuple[float, float], ...],
        Knob(
            phrase("points"),
            phrase("Up to 200 pairs [x, y], each number from -1,000 to 1,000."),
            shape=phrase("a list of [x, y]"),
            in_pane=False,
            read=read_points,
        ),
    ] = ((0.5, 2.0), (1.5, 2.0), (2.0, 5.0), (2.5, 6.0), (3.5, 6.0))
    start: Annotated[
        Values,
        Knob(
            phrase("first weights"),
            phrase("Any of w and b, or of w1, b1, v1, w2… and b. The rest come from the seed."),
            shape=phrase("a table of numbers"),
            in_pane=False,
            read=read_start,
        ),
    ] = msgspec.field(default_factory=dict)
    x_name: Annotated[Localized, _caption(phrase("name of x"), phrase("What the input is."))] = "x"
    y_name: Annotated[Localized, _caption(phrase("name of y"), phrase("What is predicted."))] = "y"

    def idle(self) -> Mapping[str, str]:
        return {} if self.units else {"relu": tr("Only hidden units have a ReLU.")}
