"""The learner at the casino of the scene `bias`: its twin, its favourite machine, and facts."""

from typing import NamedTuple

from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.common.work import Work
from rltui.labs.lab import action, chance_fact, fact
from rltui.labs.qlearn.casino import (
    BETS,
    FLOOR,
    FORK,
    LEFT,
    Casino,
    Twin,
    casino_in,
    share_left,
    share_left_of,
)
from rltui.labs.qlearn.experiment import dice
from rltui.labs.qlearn.game import QLearnGame
from rltui.labs.qlearn.pupil import Pupil
from rltui.rl.agents.double_q import DoubleQ
from rltui.rl.agents.dyna_q import DynaQ
from rltui.rl.agents.q_learning import QLearning

MOST_TWINNED = 1000
"""Episodes. With more, a twin would take too long to catch up."""


class Crown(NamedTuple):
    """The casino's best machine, as the learner has it."""

    bet: int
    picker: int
    """The table in which it is best."""
    valuer: int | None
    """The table whose estimate of it is the door's target. None if the target is made otherwise."""


class Gambling(QLearnGame):
    def reset(self) -> None:
        super().reset()
        self._twin: Twin | None = None

    @property
    def casino(self) -> Casino | None:
        """If the world is one, and each trip runs from the fork to its end."""
        whole_trips = self.settings.most_moves > 1 and not self.settings.random_starts
        return casino_in(self.world) if whole_trips else None

    def twin(self) -> Twin | None:
        """At the casino, a double Q agent that has made as many trips by itself.

        Double Q's own twin is Q-learning.
        """
        settings = self.settings
        if not self.casino or settings.episodes > MOST_TWINNED:
            return None
        learner = "q-learning" if settings.learner == "double-q" else "double-q"
        task = settings.task(self.world, learner)
        self._twin = self._twin or Twin(learner, Pupil(task, *dice(self.stream)))
        self._twin.pupil.retune(task)
        self._twin.pupil.catch_up(self.pupil.env.episodes)
        return self._twin

    def crown(self) -> Crown:
        agent, last = self.pupil.agent, self.pupil.last
        picker = agent.picker if isinstance(agent, DoubleQ) else 0
        bet = int(self.tables[picker, FLOOR].argmax())
        if not isinstance(agent, DoubleQ):
            return Crown(bet, 0, 0 if isinstance(agent, QLearning | DynaQ) else None)
        if last and last.heard.next_action in BETS:  # of several that tie, the one that it took
            bet = last.heard.next_action
        return Crown(bet, picker, 1 - picker)

    @action
    def tour(self) -> Work[None]:
        """In the scene `bias`, steer it to play each of the ten machines once."""
        if not self.casino:
            raise InputError(tr("This scene has no casino."))
        for bet in BETS:
            if self.pupil.env.state == FORK:
                yield from self.turn(LEFT)
            yield from self.turn(bet)

    @chance_fact
    def share_left(self) -> float | None:
        """In `bias`, the share of the finished trips that went left, to the casino."""
        return share_left(self.pupil) if self.casino else None

    @chance_fact
    def twin_share_left(self) -> float | None:
        """The same for a double Q agent left to itself; under double Q, for a Q-learner."""
        twin = self.twin()
        return share_left(twin.pupil) if twin else None

    @chance_fact
    def compared_share_left(self, learner: str) -> float | None:
        """The same, over all of that rival's agents in the comparison."""
        moves = self.compared_moves(learner)
        return share_left_of(self.settings.episodes, moves) if self.casino and moves else None

    @fact
    def mean_estimate(self) -> float | None:
        """In `bias`, the mean of the ten machines' Q-values."""
        return float(self.pupil.agent.q[FLOOR, BETS].mean()) if self.casino else None

    @fact
    def crowned_estimate(self) -> float | None:
        """In `bias`, the largest of them; under double Q, in the table that last picked."""
        return float(self.tables[self.crown().picker, FLOOR].max()) if self.casino else None

    @fact
    def second_opinion(self) -> float | None:
        """In `bias` under double Q, what the other table says of that machine."""
        if not self.casino or len(self.tables) < 2:
            return None
        bet, _, valuer = self.crown()
        return float(self.tables[valuer, FLOOR, bet])
