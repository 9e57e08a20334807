"""One net on its way to fitting the points, by hand and by gradient descent."""

from collections import deque
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from rltui.common.language import tr
from rltui.labs.charts import Axis, Chart, Series
from rltui.labs.neuron.landscape import Landscape
from rltui.labs.neuron.names import Values, is_bias, of_unit
from rltui.labs.neuron.settings import LARGEST, NeuronSettings
from rltui.rl.neuron import Net, Neuron, Weight, descend, find_slopes

RUNAWAY = 1e6
"""A weight past this has diverged. Stopping there keeps every number finite."""
FLAT = 1e-5
"""A slope under this share of the largest y counts as none."""
NOTICEABLY = 1.001
TRAIL = 400
CURVE_POINTS = 1000


class Outcome(StrEnum):
    DOWNHILL = "downhill"
    OVERSHOT = "overshot"
    UPHILL = "uphill"
    SETTLED = "settled"
    DIVERGED = "diverged"


class Place(NamedTuple):
    values: Values
    loss: float


class Step(NamedTuple):
    origin: Place
    slopes: Values
    rate: float


class Fit:
    def __init__(self, settings: NeuronSettings, values: Values) -> None:
        self.points, self.land = settings.points, Landscape(settings)
        self._all = {name: Weight(value) for name, value in values.items()}
        self.weights = {n: w for n, w in self._all.items() if settings.bias or not is_bias(n)}
        """Those that can be turned."""
        self.net = _wired(self._all, settings)
        self.trail = deque([self._place()], TRAIL)
        """The latest steps, since a weight was last turned by hand."""
        self.before = self.here
        """Where it was before the last step or turn."""
        self.losses = [self.here.loss]
        self.last: Step | None = None
        self.touched: set[str] = set()
        self._felt: tuple[Place, Values] | None = None
        self._flat = FLAT * (max(abs(y) for _, y in self.points) or 1)

    @property
    def here(self) -> Place:
        return self.trail[-1]

    @property
    def steps(self) -> int:
        return len(self.losses) - 1

    def _place(self) -> Place:
        values = {name: weight.value for name, weight in self._all.items()}
        return Place(values, self.land.loss(values))

    def put(self, name: str, value: float) -> None:
        self.weights[name].value = min(max(round(value, 10), -LARGEST), LARGEST)
        self.touched.add(name)
        self.before, self.last = self.here, None
        self.trail = deque([self._place()], TRAIL)
        self.losses[-1] = self.here.loss

    def step(self, rate: float) -> None:
        if self.diverged:
            return
        self._forget_slopes()
        descend(self.net, list(self.weights.values()), self.points, rate)
        self.before, self.last = self.here, Step(self.here, self._slopes_found(), rate)
        self.trail.append(self._place())
        self.losses.append(self.here.loss)

    def slopes(self) -> Values:
        """Found once for each place, since every panel asks."""
        if self._felt is None or self._felt[0] is not self.here:
            self._forget_slopes()
            find_slopes(self.net, list(self.weights.values()), self.points)
            self._felt = self.here, self._slopes_found()
        return self._felt[1]

    def _forget_slopes(self) -> None:
        """Descent clears only those that it turns, and the code page shows a frozen bias's too."""
        for weight in self._all.values():
            weight.slope = 0.0

    def _slopes_found(self) -> Values:
        return {name: weight.slope for name, weight in self.weights.items()}

    @property
    def diverged(self) -> bool:
        return self.last is not None and max(map(abs, self.here.values.values())) > RUNAWAY

    @property
    def settled(self) -> bool:
        return self.last is not None and max(map(abs, self.last.slopes.values())) < self._flat

    def outcome(self) -> Outcome | None:
        """Of the last step. It overshot if the ground now rises the way that it was going."""
        if self.last is None:
            return None
        if self.diverged or self.settled:
            return Outcome.DIVERGED if self.diverged else Outcome.SETTLED
        if self.here.loss > NOTICEABLY * self.last.origin.loss:
            return Outcome.UPHILL
        agreement = sum(self.last.slopes[name] * slope for name, slope in self.slopes().items())
        return Outcome.OVERSHOT if agreement < -self._flat else Outcome.DOWNHILL

    def chart(self) -> Chart:
        steps = [*range(0, self.steps, ceil(len(self.losses) / CURVE_POINTS)), self.steps]
        line = Series("loss", "", steps, [self.losses[step] for step in steps])
        across = Axis(tr("steps"), 0, max(self.steps, 10), whole=True)
        return Chart(across, Axis(tr("Loss, step by step"), 0), [line])


def _wired(weights: dict[str, Weight], settings: NeuronSettings) -> Neuron | Net:
    if not settings.units:
        return Neuron(weights["w"], weights["b"])
    names = [of_unit(unit) for unit in range(1, settings.units + 1)]
    units = [Neuron(weights[w], weights[b]) for w, b, _ in names]
    return Net(units, [weights[v] for *_, v in names], weights["b"], settings.relu)
