"""The net's rival: a plain table, with Thompson sampling in each shop's row."""

import numpy as np

from rltui.common.work import Work
from rltui.labs.ads.scores import Score
from rltui.labs.ads.worlds import StackedShops
from rltui.rl.ads import VIEWERS


def play_table(score: Score, rng: np.random.Generator) -> Work[None]:
    shops = StackedShops(score.truth, rng, spare_rolls=0)
    clicked, passed = np.zeros((2, *score.truth.shape))
    while not score.complete:
        shop = shops.next_visitor()
        ad = rng.beta(1 + clicked[shops.runs, shop], 1 + passed[shops.runs, shop]).argmax(axis=1)
        clicks = shops.show(shop, ad)
        clicked[shops.runs, shop, ad] += clicks
        passed[shops.runs, shop, ad] += VIEWERS - clicks
        score.add(shop[None], ad[None], clicks[None])
        yield score.steps / score.total_steps
