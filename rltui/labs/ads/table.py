"""The net's rivals: tables, with a row for each shop or for each box of similar shops."""

import numpy as np
from numpy.random import Generator

from rltui.common.work import Work
from rltui.labs.ads.scores import Score
from rltui.labs.ads.worlds import StackedShops, Worlds
from rltui.rl.ads import VIEWERS
from rltui.rl.arrays import Floats, Ints

HOPE = 8
STRIDE = 20
"""Visitors between two pauses."""


class ShopTable(Score):
    """A row for each shop, and Thompson sampling within it."""

    def __init__(self, worlds: Worlds, steps: int, rng: Generator) -> None:
        super().__init__(worlds.truth, steps)
        self._rng, self._rows = rng, self.rows_of(worlds)
        self._shops = StackedShops(*worlds, rng, spare_rolls=0)
        shape = len(self.runs), self._rows.max() + 1, worlds.truth.shape[2]
        self.clicked, self.shown = np.zeros((2, *shape))

    def rows_of(self, worlds: Worlds) -> Ints:
        """By run and shop."""
        runs, shops, _ = worlds.truth.shape
        return np.broadcast_to(np.arange(shops), (runs, shops))

    def scores(self, clicked: Floats, shown: Floats) -> Floats:
        return self._rng.beta(1 + clicked, 1 + VIEWERS * shown - clicked)

    def play(self) -> Work[None]:
        while left := self.total_steps - self.steps:
            self._take_in(
                [self._serve(self._shops.next_visitor()) for _ in range(min(left, STRIDE))]
            )
            yield self.steps / self.total_steps

    def follow(self, shops: Ints) -> None:
        """Serve somebody else's visitors, by step and run. The viewers are its own."""
        served = []
        for shop in shops:
            self._shops.next_visitor()
            served.append(self._serve(shop))
        self._take_in(served)

    def averages(self) -> Floats:
        """In the first world, by row and ad. NaN for an ad that it has never shown there."""
        averages: Floats = self.clicked[0] / np.where(self.shown[0], self.shown[0], np.nan)
        return averages

    def _serve(self, shop: Ints) -> tuple[Ints, Ints, Floats]:
        row = self.runs, self._rows[self.runs, shop]
        ad = self.scores(self.clicked[row], self.shown[row]).argmax(axis=1)
        clicks = self._shops.show(shop, ad)
        self.clicked[*row, ad] += clicks
        self.shown[*row, ad] += 1
        return shop, ad, clicks

    def _take_in(self, served: list[tuple[Ints, Ints, Floats]]) -> None:
        self.add(*(np.array(column) for column in zip(*served, strict=True)))


class BoxTable(ShopTable):
    """Shops share a row if each of their features has the same sign. It is greedy, but hopeful.

    On the scene `features`, no other table that tests/benchmarks/tables.py tries is clearly better.
    """

    def rows_of(self, worlds: Worlds) -> Ints:
        rows: Ints = (worlds.features > 0) @ 2 ** np.arange(worlds.features.shape[2])
        return rows

    def scores(self, clicked: Floats, shown: Floats) -> Floats:
        return (clicked + HOPE) / (shown + 1)


TABLES = {"table": ShopTable, "boxes": BoxTable}
