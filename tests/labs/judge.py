"""Judging a policy in Gymnasium's own CartPole-v1, with none of rltui's code."""

import gymnasium
import numpy as np

SOLVED = 475
GAMES = 100


def cartpole_score(choose, seed=12345):
    envs = gymnasium.make_vec("CartPole-v1", GAMES, vectorization_mode="vector_entry_point")
    seen, _ = envs.reset(seed=seed)
    playing, earned = np.ones(GAMES, dtype=bool), np.zeros(GAMES)
    while playing.any():
        seen, rewards, terminated, truncated, _ = envs.step(choose(seen))
        earned += rewards * playing
        playing &= ~(terminated | truncated)
    return earned.mean()


def saved_policy(file):
    import torch

    net = torch.export.load(file).module()
    return lambda seen: net(torch.from_numpy(seen)).argmax(dim=1).numpy()
