"""Any world as a Gymnasium environment.

env = gymnasium.make("rltui.gym:rltui/World-v0", scene="robot")

It registers `rltui/Flap-v0` too.
"""

import math
import sys
import warnings
from functools import cached_property
from os import PathLike, fspath
from typing import Any

import gymnasium
import numpy as np
from gymnasium.envs.registration import WrapperSpec
from gymnasium.spaces import Discrete
from gymnasium.wrappers import TimeLimit

from rltui.common.text import printable
from rltui.labs import lab_class
from rltui.labs.scenes import open_scene
from rltui.rl.mdp import MDP, outcomes
from rltui.rl.simulator import Simulator, as_allowed
from rltui.worlds.maps.world import MapWorld
from rltui.worlds.world import World

LEAST_MOVES = 1000
MOVES_PER_STATE = 20
_NO_LIMIT = sys.maxsize
PIXELS = 256
COLOURS = np.array([(20, 20, 30), (250, 200, 60), (70, 160, 120), (90, 95, 115)], np.uint8)
"""Of a wall, the agent, an end, and any other state."""

Info = dict[str, Any]
Outcome = tuple[float, int, float, bool]


class WorldEnv(gymnasium.Env[int, int]):
    """`scene` is a bundled scene's name, or a file. Any other keyword is a setting, as in --set."""

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        scene: str | PathLike[str] = "classic",
        render_mode: str | None = None,
        **settings: Any,
    ) -> None:
        self.render_mode = render_mode
        opened = open_scene(lab_class("qlearn"), fspath(scene))  # the lab that opens every world
        chosen = opened.settings.changed(settings)
        for notice in (*opened.notices, *chosen.notices()):
            warnings.warn(notice, stacklevel=2)
        self.world: World = chosen.world()
        self.gamma = self.world.mdp.gamma
        self.state_names, self.action_names = self.world.states, self.world.actions
        self.observation_space = Discrete(len(self.state_names))  # type: ignore[assignment]
        self.action_space = Discrete(len(self.action_names))  # type: ignore[assignment]
        self._simulator = Simulator(self.world.played, _NO_LIMIT, self.np_random)
        self._over = False

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[int, Info]:
        super().reset(seed=seed)
        self._simulator.rng, self._over = self.np_random, False
        self._simulator.reset()
        return int(self._simulator.state), self._info()

    def step(self, action: int) -> tuple[int, float, bool, bool, Info]:
        """Once an episode is over, nothing more happens until `reset`."""
        if not 0 <= action < len(self.action_names):
            raise ValueError(f"An action is from 0 to {len(self.action_names) - 1}, not {action}.")
        reward = 0.0
        if not self._over:
            self._simulator.rng = self.np_random
            _, reward, self._over, _ = self._simulator.step(int(action))
        return int(self._simulator.state), float(reward), bool(self._over), False, self._info()

    def render(self) -> Any:
        """`ansi` is the state's name. `rgb_array` lights its square among the others."""
        state = int(self._simulator.state)
        if self.render_mode == "rgb_array":
            return _picture(self.world, state)
        return printable(self.state_names[state]) if self.render_mode == "ansi" else None

    def _info(self) -> Info:
        return {"action_mask": self.world.played.allowed[self._simulator.state].astype(np.int8)}

    @property
    def initial_state_distrib(self) -> np.ndarray:
        return self.world.played.start

    @cached_property
    def P(self) -> dict[int, dict[int, list[Outcome]]]:  # noqa: N802 - Gymnasium's name
        """By state and action: each outcome's chance, next state, reward and `terminated`."""
        mdp = self.world.played
        states, actions = map(range, mdp.allowed.shape)
        return {s: {a: _outcomes(mdp, s, a) for a in actions} for s in states}


def _outcomes(mdp: MDP, state: int, action: int) -> list[Outcome]:
    if not mdp.allowed[state].any():
        return [(1.0, state, 0.0, True)]
    places = outcomes(mdp, state, as_allowed(mdp, state, action))
    columns = (mdp.chance, mdp.next_state, mdp.reward, mdp.terminated)
    return list(zip(*(column[places].tolist() for column in columns), strict=True))


def _picture(world: World, state: int) -> np.ndarray:
    if isinstance(world, MapWorld):
        squares, ends = world.layout.states, world.exits
    else:
        side = math.isqrt(len(world.states) - 1) + 1
        squares, ends = np.arange(side * side).reshape(side, side), world.mdp.count.sum(axis=1) == 0
        squares[squares >= len(world.states)] = -1
    kinds = np.select([squares < 0, squares == state, ends[squares]], [0, 1, 2], 3)
    scale = max(1, PIXELS // max(squares.shape))
    return np.asarray(COLOURS[kinds].repeat(scale, axis=0).repeat(scale, axis=1))


def limit_moves(env: gymnasium.Env[int, int]) -> gymnasium.Env[int, int]:
    """A limit that suits the world, unless `make` was given `max_episode_steps`."""
    if not (env.spec and env.spec.max_episode_steps == _NO_LIMIT):
        return env
    mdp = env.get_wrapper_attr("world").played
    room = MOVES_PER_STATE * len(mdp.start) if mdp.terminated.any() else 0
    return TimeLimit(env, max(LEAST_MOVES, room))


gymnasium.register(
    "rltui/World-v0",
    "rltui.gym:WorldEnv",
    max_episode_steps=_NO_LIMIT,
    additional_wrappers=(WrapperSpec("limit_moves", "rltui.gym:limit_moves", {}),),
)
gymnasium.register(
    "rltui/Flap-v0",
    "rltui.worlds.flap:FlapEnv",
    vector_entry_point="rltui.worlds.flap:FlapVectorEnv",
)
