"""One state's Bellman update, taken apart. Every number has the scene's sign."""

from typing import NamedTuple

import numpy as np

from rltui.labs.planning.planner import Planner
from rltui.rl.arrays import Bools, Floats, Ints
from rltui.rl.mdp import outcomes
from rltui.worlds.world import World


class Outcomes(NamedTuple):
    """Those of one action."""

    chance: Floats
    next_state: Ints
    ends: Bools
    reward: Floats
    value: Floats
    """The next state's, or 0 if the episode ends."""
    worth: Floats
    """reward + γ × value"""

    @property
    def adds(self) -> Floats:
        """Each one's part of Q."""
        return self.chance * self.worth

    @property
    def ahead(self) -> float:
        """The average value of where it leads."""
        return float(self.chance @ self.value)

    def likeliest(self, most: int) -> tuple["Outcomes", "Outcomes"]:
        """So many of them, and the rest, each in their own order."""
        kept = np.zeros(len(self.chance), dtype=bool)
        kept[np.argsort(-self.chance, kind="stable")[:most]] = True
        return self._only(kept), self._only(~kept)

    def _only(self, kept: Bools) -> "Outcomes":
        return Outcomes._make(each[kept] for each in self)


class Update:
    """As it would be if it were done now."""

    def __init__(self, world: World, planner: Planner, state: int) -> None:
        self.world, self.state, self.gamma = world, state, world.mdp.gamma
        self._known = planner.known
        self.actions: Ints = np.flatnonzero(world.mdp.allowed[state])
        """Those allowed. None, if the state is terminal."""
        self.outcome_count = int(world.mdp.count[state].sum())
        self.is_mean = planner.at_random
        q, best = planner.q_values[state], planner.best[state]
        self.q: Floats = world.shown(q)
        """By action, as are the next two."""
        self.best: Bools = best
        self.by_policy = planner.by_rounds and bool(planner.arrows[state].any())
        self.chosen: Bools = planner.arrows[state] if self.by_policy else best
        """Policy iteration follows its own action, which needn't be the best."""
        self.current: float = world.shown(float(planner.values[state]))
        """The value on the board."""
        self.has_begun = planner.frame.number > 0
        switches, improved = planner.frame.switches, planner.improved
        switched = switches is not None and switches[state] and not planner.frame.arrived
        self.awaits_evaluation = self.by_policy and bool(switched or not self.has_begun)
        """Whether the board's value isn't yet that of the policy's action."""
        self.better: int | None = None
        """The action that the policy is about to switch to."""
        if self.by_policy and improved is not None and improved[state] != self.leading:
            self.better = int(improved[state])

    @property
    def better_by_idling(self) -> bool:
        """With γ = 1, idling for ever is worth 0, though its Q may not show that."""
        return self.better is not None and bool(
            self.best[self.leading] or not self.best[self.better]
        )

    def outcomes(self, action: int) -> Outcomes:
        mdp, shown = self.world.mdp, self.world.shown
        places = outcomes(mdp, self.state, action)
        its = slice(places.start, places.stop)
        next_state, ends, reward = mdp.next_state[its], mdp.terminated[its], shown(mdp.reward[its])
        value = shown(np.where(ends, 0.0, self._known[next_state]))
        worth = reward + self.gamma * value
        return Outcomes(mdp.chance[its], next_state, ends, reward, value, worth)

    @property
    def leading(self) -> int:
        """The first chosen action."""
        return int(self.actions[self.chosen[self.actions].argmax()])

    @property
    def _counted(self) -> list[int]:
        """The actions that the new value is the mean of."""
        return self.actions.tolist() if self.is_mean or not len(self.actions) else [self.leading]

    @property
    def value(self) -> float:
        return _mean(self.q[self._counted].tolist())

    @property
    def ahead(self) -> float:
        """The average value of where those actions lead."""
        return _mean([self.outcomes(action).ahead for action in self._counted])

    @property
    def shared_reward(self) -> float | None:
        """What every outcome of every action pays, if they all pay alike."""
        rewards = np.concatenate([self.outcomes(action).reward for action in self.actions])
        return float(rewards[0]) if (rewards == rewards[0]).all() else None

    @property
    def without_gamma(self) -> float:
        each = map(self.outcomes, self._counted)
        return _mean([float(its.chance @ its.reward) for its in each]) + self.ahead

    @property
    def without_reward(self) -> float:
        return self.gamma * self.ahead


def _mean(numbers: list[float]) -> float:
    return sum(numbers) / len(numbers) if numbers else 0.0
