"""The ad problem, a contextual bandit: see which shop a visitor is in, and pick an ad."""

from numpy.random import Generator

from rltui.rl.arrays import Floats
from rltui.rl.choosing import roll_die

VIEWERS = 10
COLDEST = 0.05


class Shops:
    def __init__(self, inputs: Floats, average_clicks: Floats, rng: Generator) -> None:
        self.inputs = inputs
        self.average_clicks = average_clicks
        self.rng = rng

    def next_visitor(self) -> int:
        """The shop that they are in."""
        return roll_die(len(self.average_clicks), self.rng)

    def describe(self, shop: int) -> Floats:
        """The shop as numbers: its features, or else a 1 among 0s."""
        numbers: Floats = self.inputs[shop]
        return numbers

    def show(self, shop: int, ad: int) -> int:
        return count_clicks(self.average_clicks[shop, ad], self.rng)


def count_clicks(average: float, rng: Generator) -> int:
    """Ten viewers see the ad, and each clicks or doesn't."""
    clicks = 0
    for _ in range(VIEWERS):
        roll = rng.random()
        if roll < average / VIEWERS:
            clicks += 1
    return clicks


def ad_target(predicted: list[float], ad: int, reward: float) -> list[float]:
    """What the net should have said: its own guess, but for the ad tried."""
    target = list(predicted)
    target[ad] = reward
    return target


def temperature(tau: float, cooling: int, visitors: int) -> float:
    """τ halves every `cooling` visitors, so exploring fades. 0 is never."""
    if cooling == 0 or tau < COLDEST:
        return tau
    return max(tau * 2 ** (-visitors / cooling), COLDEST)
