"""The child process that holds the nets. torch is loaded here and nowhere else."""

import time
from typing import TYPE_CHECKING, Any

import numpy as np

from rltui.labs.ads.orders import Train, Trained
from rltui.rl.ads import Visit, temperature

if TYPE_CHECKING:
    from rltui.rl.adnet import AdNets

SLICE_SECONDS = 0.01


class Job:
    def __init__(self, nets: "AdNets", rng: np.random.Generator) -> None:
        self.nets, self.rng, self.steps = nets, rng, 0

    def train(self, most_steps: int) -> Trained:
        """Stops early so that the screen stays fresh; where it stops changes no result."""
        recipe, visits = self.nets.recipe, list[Visit]()
        deadline = time.perf_counter() + SLICE_SECONDS
        while not visits or (len(visits) < most_steps and time.perf_counter() < deadline):
            tau = temperature(recipe.tau, recipe.cooling, self.steps)
            visits.append(self.nets.train_step(tau, self.rng))
            self.steps += 1
        columns: list[Any] = [np.array(column) for column in zip(*visits, strict=True)]
        return Trained(Visit(*columns), self.nets.beliefs())


_jobs: dict[int, Job] = {}


def answer(order: Train | None) -> Trained | str | None:
    """`None` asks only for torch to be loaded. A string in reply says what went wrong."""
    try:
        import torch

        from rltui.rl.adnet import AdNets

        if order is None:
            torch.set_num_threads(1)  # a second thread makes nets this small far slower
            torch.set_flush_denormal(True)
            torch.optim.Adam([torch.zeros(1, requires_grad=True)])  # the first one is slow
            return None
        if order.build:
            for stale in _jobs.keys() - {order.keep}:
                del _jobs[stale]
            _jobs[order.job] = Job(AdNets(*order.build), order.build.rng)
        return _jobs[order.job].train(order.most_steps)
    except Exception as error:  # noqa: BLE001 - the lab explains it and offers a restart
        return f"{type(error).__name__}: {error}"
