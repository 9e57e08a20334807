"""A small neural network, with its backpropagation written out by hand."""

from collections.abc import Sequence
from dataclasses import dataclass

Points = Sequence[tuple[float, float]]


@dataclass
class Weight:
    value: float = 0.0
    slope: float = 0.0  # how fast the loss rises with it. PyTorch calls this grad


@dataclass
class Neuron:
    weight: Weight
    bias: Weight

    def forward(self, x: float) -> float:
        return self.weight.value * x + self.bias.value

    def backward(self, x: float, blame: float) -> None:
        """`blame` is how fast the loss rises with this neuron's output."""
        self.weight.slope += blame * x
        self.bias.slope += blame


@dataclass
class Net:
    """Hidden units, whose outputs are weighed and added up."""

    units: list[Neuron]
    onward: list[Weight]  # from each unit to the output
    bias: Weight
    relu: bool

    def forward(self, x: float) -> float:
        prediction = self.bias.value
        for unit, onward in zip(self.units, self.onward, strict=True):
            hidden = unit.forward(x)
            if self.relu:
                hidden = max(hidden, 0.0)
            prediction += onward.value * hidden
        return prediction

    def backward(self, x: float, blame: float) -> None:
        """Backpropagation: pass the blame back along the wires that the signal came by."""
        self.bias.slope += blame
        for unit, onward in zip(self.units, self.onward, strict=True):
            hidden = unit.forward(x)
            if hidden > 0 or not self.relu:  # a unit that is off takes no blame
                onward.slope += blame * hidden
                unit.backward(x, blame * onward.value)


def descend(net: Neuron | Net, weights: list[Weight], points: Points, rate: float) -> None:
    """One step of gradient descent: every weight moves against its slope."""
    find_slopes(net, weights, points)
    for weight in weights:
        weight.value -= rate * weight.slope


def find_slopes(net: Neuron | Net, weights: list[Weight], points: Points) -> None:
    """The loss is the mean of the squared errors, and the slope of a square is 2 × error."""
    for weight in weights:
        weight.slope = 0.0
    for x, y in points:
        error = net.forward(x) - y
        net.backward(x, 2 * error / len(points))
