"""The ad network. Many nets are stacked on the first axis and trained side by side."""

import numpy as np
import torch

from rltui.rl.ads import VIEWERS, Recipe, Visit, ad_target, clicks
from rltui.rl.arrays import Floats
from rltui.rl.bandit import softmax
from rltui.rl.chance import draw


def linear(
    runs: int, inputs: int, outputs: int, rng: np.random.Generator
) -> tuple[torch.Tensor, torch.Tensor]:
    """Weights and biases that start as `nn.Linear`'s do: uniform within ±1/√inputs."""
    bound = inputs**-0.5
    weight = rng.uniform(-bound, bound, (runs, inputs, outputs))
    bias = rng.uniform(-bound, bound, (runs, 1, outputs))
    return torch.tensor(weight).float(), torch.tensor(bias).float()


class AdNets:
    def __init__(self, truth: Floats, recipe: Recipe, rng: np.random.Generator) -> None:
        runs, sites, ads = truth.shape
        self.truth, self.recipe = truth, recipe
        self.runs = np.arange(runs)
        self.one_hots = np.eye(sites, dtype=np.float32)[:, None]
        w1, b1 = linear(runs, sites, recipe.hidden, rng)
        w2, b2 = linear(runs, recipe.hidden, ads, rng)
        b2 += recipe.hope
        self.weights = learning = [w1, b1, w2, b2]
        if recipe.separate_shops:
            # Each hidden unit now fires for about one shop in five, and the biases, which
            # all shops share, stay put. So a lesson about one shop hardly disturbs the others.
            b1[:] = -0.6 * sites**-0.5
            learning = [w1, w2]
        for weight in learning:
            weight.requires_grad_()
        self.adam = torch.optim.Adam(learning, lr=recipe.learning_rate, fused=True)

    def predict(self, one_hot: torch.Tensor) -> torch.Tensor:
        """Shop in, expected clicks for every ad out. baddbmm(b, x, w) is b + x·w for each net."""
        w1, b1, w2, b2 = self.weights
        hidden = torch.baddbmm(b1, one_hot, w1).relu()
        output = torch.baddbmm(b2, hidden, w2)
        return output.relu() if self.recipe.output_relu else output

    def train_step(self, tau: float, rng: np.random.Generator) -> Visit:
        """One visitor: predict, choose an ad, count the clicks, and learn from them."""
        rolls = rng.random((len(self.runs), 2 + VIEWERS))
        site = (rolls[:, 0] * len(self.one_hots)).astype(np.intp)
        output = self.predict(torch.from_numpy(self.one_hots[site]))
        predicted = output.detach().numpy()[:, 0].astype(float)
        chances = softmax(predicted, tau)
        ad = draw(chances, rolls[:, 1])
        reward = clicks(self.truth[self.runs, site, ad], rolls[:, 2:])
        target = ad_target(predicted, ad, reward)
        wanted = torch.from_numpy(target[:, None].astype(np.float32))
        # Each net's own mean squared error. They share no weights, so one sum trains them all.
        loss = torch.nn.functional.mse_loss(output, wanted, reduction="sum") / target.shape[1]
        for weight in self.weights:
            weight.grad = None
        loss.backward()
        self.adam.step()
        return Visit(site, predicted, chances, rolls[:, 1], ad, reward, target)

    def beliefs(self) -> Floats:
        """The predictions for every shop: (run, shop, ad)."""
        every_shop = torch.from_numpy(self.one_hots[:, 0]).expand(len(self.runs), -1, -1)
        with torch.no_grad():
            return self.predict(every_shop).numpy().astype(float)
