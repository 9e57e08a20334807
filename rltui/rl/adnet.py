"""A neural network that learns which ad to show, one visitor at a time."""

from typing import Any

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.optim import Adam

from rltui.rl.ads import Shops, ad_target, temperature
from rltui.rl.arrays import Floats
from rltui.rl.choosing import draw
from rltui.rl.softmax import softmax


class AdNet:
    def __init__(
        self, inputs: int, hidden: int, ads: int, output_relu: bool, rng: Generator
    ) -> None:
        self.layers = nn.Sequential(
            nn.Linear(inputs, hidden),  # weighted sums, plus biases
            nn.ReLU(),  # below 0 becomes 0
            nn.Linear(hidden, ads),  # the expected clicks for each ad
        )
        if output_relu:
            self.layers.append(nn.ReLU())
        self.loss = nn.MSELoss()  # square each gap, then average
        self.rng = rng

    def predict(self, inputs: Floats) -> Tensor:
        predicted: Tensor = self.layers(tensor(inputs))
        return predicted

    def chances(self, predicted: Tensor, tau: float) -> Floats:
        return softmax(predicted.tolist(), tau)

    def choose(self, chances: Floats) -> int:
        return draw(chances, self.rng)

    def target(self, predicted: Tensor, ad: int, clicks: int) -> Tensor:
        return tensor(ad_target(predicted.tolist(), ad, clicks))


def tensor(numbers: Floats | list[float]) -> Tensor:
    """torch works on tensors: arrays, here of 32-bit numbers."""
    return torch.from_numpy(np.array(numbers, "float32"))


def train_step(
    shops: Shops, net: AdNet, adam: Adam, tau: float, cooling: int, visitors: int
) -> tuple[int, Tensor, Floats, int, int]:
    """One visitor: predict, choose an ad, count the clicks, and learn."""
    shop = shops.next_visitor()
    predicted = net.predict(shops.describe(shop))
    tau = temperature(tau, cooling, visitors)
    chances = net.chances(predicted, tau)
    ad = net.choose(chances)
    clicks = shops.show(shop, ad)
    target = net.target(predicted, ad, clicks)
    loss: Any = net.loss(predicted, target)
    adam.zero_grad()  # forget the last visitor's gradient
    loss.backward()  # backpropagation: how the loss slopes with each weight
    adam.step()  # nudge each weight downhill
    return shop, predicted, chances, ad, clicks
