"""A policy as a `torch.export` program: raw states in, a score for each action out."""

from io import BytesIO

import torch
from torch import Tensor, nn

from rltui.labs.deep.brains import Brain, NetBrain, TableBrain, bins_of, place_values
from rltui.rl.deep.dials import SENSES


class Scale(nn.Module):
    def __init__(self, brain: Brain) -> None:
        super().__init__()
        self.middle = nn.Buffer(torch.tensor(brain.middle))
        self.spread = nn.Buffer(torch.tensor(brain.spread))

    def forward(self, seen: Tensor) -> Tensor:
        return (seen - self.middle) / self.spread


class LookUp(nn.Module):
    def __init__(self, brain: TableBrain) -> None:
        super().__init__()
        self.q = nn.Buffer(torch.tensor(brain.q).float())
        self.place_values = nn.Buffer(torch.tensor(place_values(brain.bins)))
        self.bins = brain.bins

    def forward(self, scaled: Tensor) -> Tensor:
        return self.q[(bins_of(scaled, self.bins).long() * self.place_values).sum(1)]


def exported(brain: Brain) -> bytes:
    layers = [LookUp(brain)] if isinstance(brain, TableBrain) else _layers(brain)
    policy = nn.Sequential(Scale(brain), *layers).requires_grad_(False)
    any_batch = ({0: torch.export.Dim("batch")},)
    program = torch.export.export(policy, (torch.zeros(2, SENSES),), dynamic_shapes=any_batch)
    for node in program.graph.nodes:
        node.meta.pop("stack_trace", None)  # it names the user's folders
    torch.export.save(program, file := BytesIO())
    return file.getvalue()


def _layers(brain: Brain) -> list[nn.Module]:
    assert isinstance(brain, NetBrain)
    layers: list[nn.Module] = []
    for weights, biases in zip(brain.weights, brain.biases, strict=True):
        linear = nn.Linear(*weights.shape)
        linear.load_state_dict({"weight": torch.tensor(weights.T), "bias": torch.tensor(biases)})
        layers += [linear, nn.ReLU() if brain.relu else nn.Tanh()]
    return layers[:-1]
