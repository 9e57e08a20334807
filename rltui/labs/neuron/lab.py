"""A net small enough to touch: turn its weights by hand, or let gradient descent turn them."""

from typing import ClassVar, Literal

import numpy as np

from rltui.common.errors import unknown
from rltui.common.language import localized, tr
from rltui.common.work import Work
from rltui.labs.arguments import index_of
from rltui.labs.lab import Lab, cursor_action, fact, interrupting_action
from rltui.labs.neuron.fit import Fit, Outcome
from rltui.labs.neuron.modes import Hinges, Map, Valley
from rltui.labs.neuron.names import MOST_UNITS
from rltui.labs.neuron.settings import RATES, NeuronSettings
from rltui.labs.neuron.start import first_weights
from rltui.labs.neuron.words import dead_in_words, outcome_in_words
from rltui.labs.report import Report, Table


class NeuronLab(Lab[NeuronSettings]):
    name = "neuron"
    settings_type = NeuronSettings
    default_scene = "line"
    mode_types = (Valley, Map, Hinges)
    parts: ClassVar = {
        "points": "the points, and the net's line through them",
        "loss": "the loss, and the squares of the errors",
        "net": "the net, with its weights on the wires",
        "landscape": "the valley, the map or the hinges, whichever the mode has",
        "slope": "the slope under the ball, and all that is said of steps",
        "sums": "the arithmetic",
        "blame": "in the arithmetic, how backpropagation finds the slope",
        "chart": "the loss, step by step",
    }

    def reset(self) -> None:
        self.fit = Fit(self.settings, first_weights(self.settings, self.stream("weights")))
        self.chosen = next(iter(self.fit.weights))
        self.point = len(self.settings.points) // 2
        """The one whose numbers flow through the net."""

    def adapt(self, before: NeuronSettings) -> None:
        """A rewired net keeps the weights that it still has, unless they have run away."""
        changed, old, chosen = self.settings.differences(before).keys(), self.fit, self.chosen
        if changed & {"points", "start"} or old.diverged:
            self.reset()
        elif changed & {"bias", "units", "relu"}:
            point = self.point
            self.reset()
            if bool(before.units) == bool(self.settings.units):
                shared = old.weights.keys() & self.fit.weights.keys()
                kept = {name: old.here.values[name] for name in shared}
                self.fit = Fit(self.settings, self.fit.here.values | kept)
            self.point = point
        if chosen in self.fit.weights:
            self.chosen = chosen

    def _named(self, weight: str) -> str:
        if weight not in self.fit.weights:
            raise unknown(tr("weight or bias"), weight, self.fit.weights)
        return weight

    def _point(self, point: int) -> tuple[float, float]:
        return self.settings.points[index_of(point, len(self.settings.points), "point")]

    @cursor_action
    def choose(self, weight: str) -> None:
        """Put the cursor on a weight: `w` or `b`, or with hidden units `w1`, `b1`, `v1`… `b`."""
        self.chosen = self._named(weight)

    @cursor_action
    def look(self, point: int) -> None:
        """Send this point's x through the drawn net. Points count from 1."""
        self.point = index_of(point, len(self.settings.points), "point")

    @interrupting_action
    def turn(self, weight: str, to: float) -> None:
        """Turn a weight by hand. A net that has diverged starts again instead."""
        self._named(weight)
        if self.fit.diverged:
            self.reset()
        else:
            self.fit.put(weight, to)
        self.chosen = weight

    @interrupting_action
    def rewire(self, setting: Literal["bias", "relu", "units", "rate"], by: int = 1) -> None:
        """Flip a switch, or move the units or the rate up or down by one, as a key does."""
        now = getattr(self.settings, setting)
        if setting == "units":
            self.set(units=min(max(now + by, 0), MOST_UNITS))
        elif setting == "rate":
            further = [rate for rate in RATES if (rate - now) * by > 0] or [now]
            self.set(rate=min(further) if by > 0 else max(further))
        else:
            self.set(**{setting: not now})

    @fact
    def value(self, weight: str) -> float:
        """A weight, such as `value[w]` or `value[b2]`."""
        return self.fit.here.values[self._named(weight)]

    @fact
    def slope(self, weight: str) -> float:
        """How fast the loss rises with that weight."""
        return self.fit.slopes()[self._named(weight)]

    @fact
    def stepped(self, weight: str, rates: float) -> float:
        """The weight less so many times rate × slope. 1 is the next step, and -1 goes uphill."""
        return self.value(weight) - rates * self.settings.rate * self.slope(weight)

    @fact
    def loss(self) -> float:
        """The mean squared error."""
        return self.fit.here.loss

    @fact
    def best_line_loss(self) -> float:
        """The least loss that any straight line has."""
        return self.fit.land.best_line_loss()

    @fact
    def x(self, point: int) -> float:
        """A point's input."""
        return self._point(point)[0]

    @fact
    def y(self, point: int) -> float:
        """A point's right answer."""
        return self._point(point)[1]

    @fact
    def prediction(self, x: float) -> float:
        """The net's output for any input."""
        return self.fit.net.forward(x)

    @fact
    def error(self, point: int) -> float:
        """The prediction for a point, less its right answer."""
        return self.prediction(self.x(point)) - self.y(point)

    @fact
    def squared_error(self, point: int) -> float:
        """What a point adds to the loss, before the mean is taken."""
        return self.error(point) ** 2

    @fact
    def hidden(self, unit: int, point: int) -> float:
        """What a hidden unit passes on, at a point."""
        unit = index_of(unit, self.settings.units, "unit") + 1
        return float(self.fit.land.hidden(self.fit.here.values, unit, np.array(self.x(point))))

    @fact
    def hinge(self, unit: int) -> float | None:
        """The x at which a hidden unit's ReLU switches."""
        unit = index_of(unit, self.settings.units, "unit") + 1
        return self.fit.land.hinge(self.fit.here.values, unit)

    @fact
    def dead_units(self) -> int:
        """How many hidden units are off at every point."""
        return len(self.fit.land.dead(self.fit.here.values))

    @fact
    def steps_taken(self) -> int:
        """Steps of gradient descent so far."""
        return self.fit.steps

    @fact
    def weight_count(self) -> int:
        """How many weights the net has, with its biases."""
        return len(self.fit.weights)

    @fact
    def weights_touched(self) -> int:
        """How many have been turned by hand."""
        return len(self.fit.touched)

    @fact
    def outcome(self) -> str | None:
        """Of the last step: downhill, overshot, uphill, settled or diverged."""
        outcome = self.fit.outcome()
        return outcome.value if outcome else None

    def report(self) -> Work[Report]:
        yield from self.mode.finish() or ()
        fit, outcome = self.fit, self.fit.outcome() or Outcome.DOWNHILL
        weights, slopes = {name: self.value(name) for name in fit.weights}, fit.slopes()
        rows = [(x, y, self.prediction(x), self.prediction(x) - y) for x, y in fit.points]
        names = [localized(self.settings.x_name), localized(self.settings.y_name)]
        summary = tr(
            "After {steps:,} steps, the loss is {loss:.4g}. The best straight line has {line:.4g}.",
            steps=fit.steps,
            loss=self.loss(),
            line=self.best_line_loss(),
        )
        remarks = [summary, outcome_in_words(fit, outcome), dead_in_words(fit)]
        by_weight = [(name, value, slopes[name]) for name, value in weights.items()]
        return Report(
            {
                "outcome": outcome.value,
                "steps": fit.steps,
                "loss": self.loss(),
                "best_line_loss": self.best_line_loss(),
                "weights": weights,
                "slopes": slopes,
                "dead_units": fit.land.dead(fit.here.values),
                "predictions": [row[2] for row in rows],
            },
            [
                "\n".join(filter(None, remarks)),
                Table("", [tr("weight or bias"), tr("turned to"), tr("slope")], by_weight),
                Table("", [*names, tr("prediction"), tr("error")], rows),
            ],
            Table("", ["x", "y", "prediction", "error"], rows),
            curves=self.mode.charts(),
        )
