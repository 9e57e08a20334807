"""An agent that plays one game on screen, and can say what it was thinking."""

from collections import Counter, deque
from collections.abc import Sequence
from copy import copy
from math import exp
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from rltui.common.work import Work
from rltui.labs.slots.casino import Casino
from rltui.labs.slots.entrants import Entrant
from rltui.labs.slots.piles import Piles
from rltui.labs.slots.players import Player
from rltui.labs.slots.seat import Seat
from rltui.labs.slots.working import Doubt, Thought, TryingEach, Working
from rltui.rl.agents.bandit import Bandit
from rltui.rl.agents.gradient import Gradient
from rltui.rl.arrays import Floats
from rltui.rl.softmax import fill_softmax

RECENT_PULLS = 300
MOST_EXPONENT = 700


class Moment(NamedTuple):
    """A pull, and how things stood after it."""

    arm: int
    reward: float
    estimates: Floats
    truth: Floats


class Nudge(NamedTuple):
    """The gradient agent's last update."""

    alpha: float
    baseline: float
    push: float
    chance: float
    """That of the machine which it pulled."""
    moves: Floats
    """Of every preference."""


class Bot(Player):
    def __init__(self, casino: Casino, seat: Seat) -> None:
        super().__init__(casino, seat.new_agent())
        self.seat = seat
        self._told: int | None = None
        self._thought: Thought | None = None
        self.recent: deque[Moment] = deque(maxlen=RECENT_PULLS)

    @property
    def entrant(self) -> Entrant:
        return self.seat.entrant

    @property
    def working(self) -> Working:
        """That of its next pull."""
        return self._working_of(self.agent)

    def _working_of(self, agent: Bandit) -> Working:
        return TryingEach() if agent.is_trying_each() else self.entrant.strategy.working

    def tune(self, entrant: Entrant) -> None:
        """Turn its dial. It keeps what it has learned."""
        self.seat = self.seat._replace(entrant=entrant)
        self.agent.dials = self.seat.dials

    def believe(self, estimates: Sequence[float], counts: Sequence[int]) -> None:
        """Start afresh, as if each machine had averaged this much; or with these preferences."""
        self.agent = self.seat.new_agent()
        self.piles, self.paid = Piles(self.casino.machines.gaussian), {}
        self.last = self._thought = None
        self.recent.clear()
        if isinstance(self.agent, Gradient):
            self.agent.h[:] = estimates
            fill_softmax(self.agent.chances, self.agent.h, 1)
            return
        self.agent.q[:], self.agent.n[:], self.agent.t = estimates, counts, sum(counts)

    def pull(self) -> None:
        super().pull()
        assert self.last is not None
        arm, reward, *_ = self.last
        self.recent.append(Moment(arm, reward, self.means.copy(), self.casino.means.copy()))

    @property
    def step_size(self) -> float:
        return self.agent.dials.step_size

    def freshness(self) -> list[float]:
        """How much each recent payout counts, beside the newest from the same machine."""
        later: Counter[int] = Counter()
        shares = []
        for moment in reversed(self.recent):
            shares.append((1 - self.step_size) ** later[moment.arm])
            later[moment.arm] += 1
        return shares[::-1]

    def says(self, most: int) -> list[float]:
        """With a step size: the share of an estimate that each payout makes, the newest first."""
        count = min(self.last.count_before + 1, most) if self.last else 0
        return [self.step_size * (1 - self.step_size) ** age for age in range(count)]

    @property
    def has_preferences(self) -> bool:
        return isinstance(self.agent, Gradient)

    @property
    def scores(self) -> Floats:
        return self.agent.h if isinstance(self.agent, Gradient) else self.means

    def weight(self, arm: int) -> float:
        """exp of its preference."""
        return exp(min(self.scores[arm], MOST_EXPONENT))

    def nudge(self) -> Nudge | None:
        if not (self._thought and self.last and isinstance(self.agent, Gradient)):
            return None
        before, agent = self._thought.agent, copy(self.agent)
        agent.dials = before.dials  # α may have been turned since
        push, chance = agent.push(self.last.reward), before.chances[self.last.arm]
        return Nudge(agent.dials.alpha, agent.baseline, push, chance, agent.h - before.h)

    def ask_guest(self) -> Work[None]:
        """Comes before each pull. The answer is kept, so that a cancelled pull shifts no luck."""
        if self.seat.guest and self._told is None and not self.agent.is_trying_each():
            (self._told,) = yield from self.seat.guest.choose([self.agent])

    def act(self, state: int) -> int:
        roll = _next_roll(self.agent.rng)
        arm = self.agent.act(state) if self._told is None else self._told
        self._told, self._thought = None, Thought(_copy_of(self.agent), arm, roll)
        return arm

    def reason(self) -> str:
        """Why it made its last pull."""
        thought = self._thought
        return self._working_of(thought.agent).reason(thought) if thought else ""

    def chances(self) -> Floats | None:
        """For its next pull. None if they can't be known."""
        return self.working.chances(self.agent)

    def doubts(self) -> list[Doubt]:
        """About each machine, if it keeps any."""
        return self.entrant.strategy.working.doubts(self.agent)

    def doubt_in_numbers(self) -> tuple[str, str] | None:
        """About the machine that it pulled last."""
        working = self.entrant.strategy.working
        return working.doubt_in_numbers(self.agent, self.last.arm) if self.last else None

    def guesses(self) -> Sequence[float]:
        """The average that it imagined for each machine at its last pull, if it imagined any."""
        thought = self._thought
        return self._working_of(thought.agent).guesses(thought) if thought else []


def _next_roll(rng: Generator) -> float:
    """A peek, which leaves the dice as they were."""
    before = rng.bit_generator.state
    roll = rng.random()
    rng.bit_generator.state = before
    return roll


def _copy_of(agent: Bandit) -> Bandit:
    twin = copy(agent)
    for name, value in vars(agent).items():
        if isinstance(value, np.ndarray):
            setattr(twin, name, value.copy())
    return twin
