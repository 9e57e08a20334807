"""One game of any Gymnasium world, a move at a time."""

from typing import Any

from gymnasium import Env


class Episode:
    def __init__(self, env: Env[Any, Any], seed: int) -> None:
        self.env = env
        self.state, _ = env.reset(seed=seed)
        self.score = 0
        self.over = False

    def move(self, action: int) -> None:
        """A game ends when it is lost (terminated), or when its time runs out (truncated)."""
        self.state, reward, terminated, truncated, _ = self.env.step(action)
        if float(reward) > 0:
            self.score += 1  # a move balanced, or a gate cleared
        self.over = terminated or truncated
