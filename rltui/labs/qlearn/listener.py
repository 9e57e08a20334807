"""Listening in on one move, so that no algorithm needs a line for the screen's sake."""

from typing import NamedTuple, Self

from rltui.rl.agents.double_q import DoubleQ
from rltui.rl.agents.monte_carlo import MonteCarlo
from rltui.rl.agents.n_step_sarsa import NStepSarsa
from rltui.rl.agents.sarsa import UNDECIDED, Sarsa
from rltui.rl.agents.tabular import TabularAgent
from rltui.rl.arrays import Floats
from rltui.rl.returns import Step
from rltui.rl.simulator import Simulator

MOST_KEPT = 1001
"""Updates or notes: all that n steps or planning can make. A longer episode's are only counted."""


class QUpdate(NamedTuple):
    state: int
    action: int
    old: float
    target: float
    alpha: float
    new: float


class Listener:
    """While it is entered, it stands between the agent and some of its own methods."""

    def __init__(self, agent: TabularAgent, env: Simulator) -> None:
        self._agent, self._env = agent, env
        self._update, self._step_size = agent.update, agent.step_size
        self._alpha = agent.dials.alpha
        self.epsilon = agent.dials.epsilon
        self.updates: list[QUpdate] = []
        self.count = 0
        self.earlier = notes_of(agent)[1 - MOST_KEPT :]
        """The last of the steps that were waiting for an update before this move."""
        self.next_q: Floats | None = None
        """The next state's row of each of the agent's tables, as the first update found it."""
        self.next_action = UNDECIDED
        """The action that the first update counted on, if the agent singles one out."""

    def __enter__(self) -> Self:
        stand_ins = vars(self._agent)
        if isinstance(self._agent, DoubleQ):
            self._pick, stand_ins["pick"] = self._agent.pick, self._noted_pick
        stand_ins.update(update=self._noted_update, step_size=self._noted_step_size)
        return self

    def __exit__(self, *_: object) -> None:
        for name in ("update", "step_size", "pick"):
            vars(self._agent).pop(name, None)

    def _noted_pick(self, state: int) -> int:
        self.next_action = self._pick(state)
        return self.next_action

    def _noted_step_size(self, state: int, action: int) -> float:
        self._alpha = self._step_size(state, action)
        return self._alpha

    def _noted_update(self, state: int, action: int, target: float) -> None:
        agent = self._agent
        self.count += 1
        if self.count > MOST_KEPT:
            self._update(state, action, target)
            return
        if self.count == 1:
            self.next_q = tables_of(agent)[:, self._env.state].copy()
            if isinstance(agent, Sarsa):
                self.next_action = agent.next_action
        table = agent.tables[agent.picker] if isinstance(agent, DoubleQ) else agent.q
        old = table.item(state, action)
        self._update(state, action, target)
        alpha, new = float(self._alpha), table.item(state, action)
        self.updates.append(QUpdate(int(state), int(action), old, float(target), alpha, new))


def tables_of(agent: TabularAgent) -> Floats:
    """By table, state and action. Most agents have one."""
    return agent.tables if isinstance(agent, DoubleQ) else agent.q[None]


def notes_of(agent: TabularAgent) -> list[Step]:
    """The steps that it has yet to update."""
    if isinstance(agent, MonteCarlo):
        return agent.steps
    return agent.waiting if isinstance(agent, NStepSarsa) else []
