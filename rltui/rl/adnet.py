"""A neural network that learns which ad to show, one visitor at a time."""

from typing import Any

import torch
from numpy.random import Generator
from torch import Tensor

from rltui.rl.ads import Shops, ad_target, temperature
from rltui.rl.arrays import Floats
from rltui.rl.choosing import draw
from rltui.rl.softmax import softmax


class AdNet:
    def __init__(
        self, weights: list[Tensor], adam: torch.optim.Adam, output_relu: bool, rng: Generator
    ) -> None:
        self.w1, self.b1, self.w2, self.b2 = weights
        self.adam = adam
        self.output_relu = output_relu
        self.rng = rng

    def predict(self, shop: int) -> Tensor:
        """Shop in, expected clicks for each ad out. @ is a weighted sum."""
        one_hot = torch.zeros(len(self.w1))
        one_hot[shop] = 1
        hidden = torch.relu(one_hot @ self.w1 + self.b1)
        predicted = hidden @ self.w2 + self.b2
        if self.output_relu:
            predicted = torch.relu(predicted)
        return predicted

    def chances(self, predicted: Tensor, tau: float) -> Floats:
        return softmax(predicted.tolist(), tau)

    def choose(self, chances: Floats) -> int:
        return draw(chances, self.rng)

    def target(self, predicted: Tensor, ad: int, clicks: int) -> Tensor:
        return torch.tensor(ad_target(predicted.tolist(), ad, clicks))

    def loss(self, predicted: Tensor, target: Tensor) -> Tensor:
        """The mean squared error: square each gap, then average."""
        return torch.nn.functional.mse_loss(predicted, target)


def train_step(
    shops: Shops, net: AdNet, tau: float, cooling: int, visitors: int
) -> tuple[int, Tensor, Floats, int, int]:
    """One visitor: predict, choose an ad, count the clicks, and learn."""
    shop = shops.next_visitor()
    predicted = net.predict(shop)
    tau = temperature(tau, cooling, visitors)
    chances = net.chances(predicted, tau)
    ad = net.choose(chances)
    clicks = shops.show(shop, ad)
    target = net.target(predicted, ad, clicks)
    loss: Any = net.loss(predicted, target)
    net.adam.zero_grad()  # forget the last visitor's slopes
    loss.backward()  # find how the loss slopes with each weight
    net.adam.step()  # nudge each weight downhill
    return shop, predicted, chances, ad, clicks
