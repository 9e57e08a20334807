"""Flap, a one-key game: keep a bird in the air, and fly it through the gates.

It keeps to Gymnasium's interface, as CartPole does. Heights run from 0 (the ground) to 1 (the
ceiling), and distances are in moves, since the bird flies forward at a steady speed.
"""

from typing import Any, ClassVar

import numpy as np
from gymnasium import Env
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from rltui.rl.arrays import Floats

GLIDE, FLAP = 0, 1
GRAVITY = 0.007
LIFT = 0.045
"""A flap sets the bird's climb to this, whatever it was."""
FASTEST_FALL = 0.07
BIRD = 0.03
"""Half its height."""
SPACING = 24
THICKNESS = 4
"""A gate is in the way for this many moves, and is cleared on the one after."""
OPENING = 0.36
LOWEST_GAP, HIGHEST_GAP = 0.3, 0.7
"""Of an opening's middle."""
MOST_GATES = 100

Seen = NDArray[np.float32]
_LIMITS = np.array([[-0.1, -0.1, 0, -1], [1.1, 0.1, SPACING, 1]], dtype=np.float32)


class FlapVectorEnv(VectorEnv[Seen, Any, Any]):
    """Many birds, each with its own gates. The step after a bird's last only starts it again.

    A bird sees its height, its climb, the moves until it is past the next gate, and how far that
    gate's middle is above it. Each gate cleared pays 1, and a crash costs 1. Without that cost, a
    learner that has never reached a gate would have nothing to go on.
    """

    metadata: ClassVar = {"autoreset_mode": AutoresetMode.NEXT_STEP}  # type: ignore[misc]

    def __init__(self, num_envs: int = 1) -> None:
        self.num_envs = num_envs
        self.single_action_space = Discrete(2)
        self.single_observation_space = Box(*_LIMITS)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.state: Floats = np.zeros((2, num_envs))
        """Heights, then climbs."""
        self.gaps: Floats = np.zeros((num_envs, MOST_GATES + 1))
        self._moves = np.zeros(num_envs, dtype=np.intp)
        self._ended = np.zeros(num_envs, dtype=bool)
        self._birds = np.arange(num_envs)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Seen, dict[str, Any]]:
        super().reset(seed=seed)
        self._ended[:] = False
        self._start(self._birds)
        return self._seen(), {}

    def step(self, actions: Any) -> tuple[Seen, Any, Any, Any, dict[str, Any]]:
        height, climb = self.state
        flapping = np.equal(actions, FLAP)
        climb[:] = np.where(flapping, LIFT, np.maximum(climb - GRAVITY, -FASTEST_FALL))
        height += climb
        self._moves += 1
        if self._ended.any():
            self._start(np.flatnonzero(self._ended))
        seen = self._seen()
        ahead, above = seen[:, 2], seen[:, 3]
        hit_gate = (ahead <= THICKNESS) & (abs(above) > OPENING / 2 - BIRD)
        terminated = hit_gate | (abs(height - 0.5) > 0.5 - BIRD)
        cleared = (ahead == SPACING) & ~self._ended & ~terminated
        truncated = self._moves == MOST_GATES * SPACING
        self._ended = terminated | truncated
        return seen, cleared.astype(np.float32) - terminated, terminated, truncated, {}

    def _start(self, birds: NDArray[np.intp]) -> None:
        count = len(birds)
        self.gaps[birds] = self.np_random.uniform(LOWEST_GAP, HIGHEST_GAP, (count, MOST_GATES + 1))
        self.state[0, birds] = self.np_random.uniform(0.4, 0.6, count)
        self.state[1, birds] = self._moves[birds] = 0

    def _seen(self) -> Seen:
        gate, along = np.divmod(self._moves, SPACING)
        height, climb = self.state
        above = self.gaps[self._birds, gate] - height
        return np.array([height, climb, SPACING - along, above], dtype=np.float32).T


class FlapEnv(Env[Seen, Any]):
    """One bird."""

    def __init__(self) -> None:
        self._flock = FlapVectorEnv(1)
        self.action_space = self._flock.single_action_space
        self.observation_space = self._flock.single_observation_space
        self.state, self.gaps = self._flock.state[:, 0], self._flock.gaps[0]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Seen, dict[str, Any]]:
        super().reset(seed=seed)
        self._flock.np_random = self.np_random
        return self._flock.reset()[0][0], {}

    def step(self, action: Any) -> tuple[Seen, float, bool, bool, dict[str, Any]]:
        seen, reward, terminated, truncated, _ = self._flock.step([action])
        return seen[0], float(reward[0]), bool(terminated[0]), bool(truncated[0]), {}
