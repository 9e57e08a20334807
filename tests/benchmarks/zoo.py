"""Stable-Baselines3 on CartPole, with RL Zoo's tuned settings."""

import time

import torch
from stable_baselines3 import DQN, PPO
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.env_util import make_vec_env

from tests.labs.judge import SOLVED, cartpole_score

TEST_EVERY = 1024


def ppo(seed):
    model = PPO(
        "MlpPolicy", make_vec_env("CartPole-v1", 8, seed), n_steps=32, batch_size=256, n_epochs=20,
        gamma=0.98, gae_lambda=0.8, learning_rate=lambda left: 0.001 * left,
        clip_range=lambda left: 0.2 * left, seed=seed,
    )  # fmt: skip
    return model, 100_000


def dqn(seed):
    model = DQN(
        "MlpPolicy", "CartPole-v1", learning_rate=0.0023, batch_size=64, buffer_size=100_000,
        learning_starts=1000, gamma=0.99, target_update_interval=10, train_freq=256,
        gradient_steps=128, exploration_fraction=0.16, exploration_final_eps=0.04,
        policy_kwargs={"net_arch": [256, 256]}, seed=seed,
    )  # fmt: skip
    return model, 50_000


class UntilSolved(BaseCallback):
    testing = 0.0

    def _on_step(self):
        if self.num_timesteps % TEST_EVERY:
            return True
        started = time.perf_counter()
        score = cartpole_score(lambda seen: self.model.predict(seen, deterministic=True)[0])
        self.testing += time.perf_counter() - started
        return score < SOLVED


def seconds_to_solve(learner, seed):
    """Its tests are free. If it never gets there, it is counted as having done so at its end."""
    torch.set_num_threads(1)
    model, steps = {"ppo": ppo, "dqn": dqn}[learner](seed)
    started = time.perf_counter()
    model.learn(steps, until := UntilSolved())
    return time.perf_counter() - started - until.testing
