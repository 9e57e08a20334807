"""Someone who plays one game on screen, a pull at a time."""

from collections import deque
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from rltui.labs.charts import Series
from rltui.labs.slots.casino import Casino
from rltui.labs.slots.piles import Piles
from rltui.rl.agents.bandit import Bandit, Dials
from rltui.rl.arrays import Floats, Ints
from rltui.rl.loop import train

TRAIL = 400
REMEMBERED_PULLS = 2000


class Pull(NamedTuple):
    arm: int
    reward: float
    count_before: int
    mean_before: float


class Player:
    """Stands between the loop and an agent, to note what passes."""

    def __init__(self, casino: Casino, agent: Bandit) -> None:
        self.casino, self.agent = casino, agent
        self.last: Pull | None = None
        self.came_from: int | None = None
        """The machine of the pull before the last."""
        self.paid: dict[int, float] = {}
        """What each machine paid last."""
        self.piles = Piles(casino.machines.gaussian)
        self.trail: list[tuple[int, float, float]] = []
        """The pull's number, and the average winnings and ideal, ever more thinly sampled."""
        self._spacing = 1

    @property
    def counts(self) -> Ints:
        return self.agent.n

    @property
    def means(self) -> Floats:
        return self.agent.q

    @property
    def scores(self) -> Floats:
        """What it chooses by: its estimates, or preferences."""
        return self.means

    @property
    def pulls(self) -> int:
        return self.casino.moves

    @property
    def winnings(self) -> float:
        return float(self.casino.winnings)

    @property
    def regret(self) -> float:
        return float(self.casino.regret)

    def line(self, name: str, label: str, colour: int) -> Series:
        pulls, averages, _ = np.array(self.trail).reshape(-1, 3).T
        return Series(name, "", pulls, averages, colour=colour, known_as=label)

    def ideal_line(self) -> tuple[Floats, Floats]:
        pulls, _, ideals = np.array(self.trail).reshape(-1, 3).T
        return pulls, ideals

    def pull(self) -> None:
        train(self.casino, self, 1, self.pulls + 1)
        if self.pulls % self._spacing == 0:
            pulls = self.pulls
            self.trail.append((pulls, self.winnings / pulls, self.casino.ideal / pulls))
            if len(self.trail) == TRAIL:
                self.trail, self._spacing = self.trail[1::2], 2 * self._spacing

    def act(self, state: int) -> int:
        raise NotImplementedError

    def learn(
        self, state: int, action: int, reward: float, next_state: int, terminated: bool
    ) -> None:
        arm, paid = int(action), float(reward)
        self.came_from = self.last.arm if self.last else None
        self.last = Pull(arm, paid, int(self.counts[arm]), float(self.means[arm]))
        self.paid[arm] = paid
        self.piles.add(arm, paid)
        self.agent.learn(state, action, reward, next_state, terminated)

    def end_episode(self) -> None:
        self.agent.end_episode()


class You(Player):
    def __init__(self, casino: Casino, rng: Generator) -> None:
        super().__init__(casino, Bandit(len(casino.means), Dials(), rng))
        self._arm = 0
        self.history: deque[Pull] = deque(maxlen=REMEMBERED_PULLS)

    def act(self, state: int) -> int:
        return self._arm

    def pull_machine(self, arm: int) -> None:
        self._arm = arm
        self.pull()
        assert self.last is not None
        self.history.append(self.last)

    def best_so_far(self) -> int:
        return int(np.where(self.counts > 0, self.means, -np.inf).argmax())
