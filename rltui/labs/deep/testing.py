"""Testing a policy: fresh games, with no exploring and no learning."""

import numpy as np

from rltui.labs.deep.brains import Brain
from rltui.labs.deep.orders import TESTED_GAMES
from rltui.labs.deep.worlds import World


def mean_score(world: World, brain: Brain, seed: int) -> float:
    envs = world.many(TESTED_GAMES)
    seen, _ = envs.reset(seed=seed)
    playing, earned = np.ones(TESTED_GAMES, dtype=bool), 0
    while playing.any():
        seen, rewards, terminated, cut_short, _ = envs.step(brain.scores(seen).argmax(axis=1))
        earned += int(np.count_nonzero(rewards[playing] > 0))
        playing &= ~(terminated | cut_short)
    return earned / TESTED_GAMES
