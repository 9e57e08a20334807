"""One agent's games in many casinos, and how they are scored."""

from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

import numpy as np

from rltui.common.work import Work
from rltui.labs.curves import Tally, checkpoints
from rltui.labs.slots.casino import Casino, Machines
from rltui.labs.slots.guests import Guest
from rltui.labs.slots.seat import Seat
from rltui.labs.steering import Steered
from rltui.numerics.jobs import frozen, restore
from rltui.rl.arrays import Floats, Ints
from rltui.rl.loop import train

WINNINGS, REGRET, BEST, LATE_BEST, TRIED, IDEAL = range(6)
GAMES_BETWEEN_KEYS = 200


class Scorer(Protocol):
    stops: Ints

    def note(self, casino: Casino, point: int) -> None: ...


S = TypeVar("S", bound=Scorer)


class Score:
    """What some games came to."""

    def __init__(self, games: int, pulls: int) -> None:
        self.stops: Ints = frozen(np.array([0, *checkpoints(pulls)]))
        """The pulls between which a point of the curves is measured."""
        self.totals = np.zeros((6, games))
        """Each game's, at its last stop."""
        points = len(self.stops) - 1
        self.reward, self.regret, self.best = Tally(points), Tally(points), Tally(points)
        self.ideal = Tally(points)

    def note(self, casino: Casino, point: int) -> None:
        """The game in that casino has reached the end of this point."""
        game, totals = casino.number, self.totals
        pulls = self.stops[point + 1] - self.stops[point]
        self.reward.add(point, (casino.winnings - totals[WINNINGS, game]) / pulls)
        self.regret.add(point, casino.regret)
        self.best.add(point, (casino.best_pulls - totals[BEST, game]) / pulls)
        self.ideal.add(point, (casino.ideal - totals[IDEAL, game]) / pulls)
        totals[IDEAL, game] = casino.ideal
        totals[WINNINGS, game] = casino.winnings
        totals[REGRET, game] = casino.regret
        totals[BEST, game] = casino.best_pulls
        totals[LATE_BEST, game] = casino.late_best_pulls
        totals[TRIED, game] = casino.tried


class Games(Generic[S]):
    """A job: a game in each casino, one after another, each with a new agent."""

    def __init__(self, machines: Machines, seat: Seat, score: S) -> None:
        pulls = seat.settings.pulls
        self.casino, self.blank_casino = Casino(machines, pulls), Casino(machines[:1], pulls)
        self.agent, self.blank_agent = seat.new_agent(), seat.new_agent()
        self.score = score
        self.point = 0
        self.done = False

    def advance(self, effort: int) -> None:
        casino, stops = self.casino, self.score.stops
        while effort > 0 and not self.done:
            stop = stops[self.point + 1]
            pulls = min(stop - casino.moves, effort)
            train(casino, self.agent, 1, casino.moves + pulls)
            effort -= pulls
            if casino.moves == stop:
                self.score.note(casino, self.point)
                self.point += 1
            if self.point == len(stops) - 1:
                self._next_game()

    def _next_game(self) -> None:
        number = self.casino.number + 1
        self.done = number == len(self.casino.machines.means)
        restore(self.casino, self.blank_casino)
        restore(self.agent, self.blank_agent)
        self.casino.number, self.point = number, 0
        if not self.done:
            self.casino.walk_into(number)


class GamesInStep:
    """The same for the learner's file: all at once, so that one message gets a pull for each."""

    def __init__(self, machines: Machines, seat: Seat, guest: Guest) -> None:
        self._machines, self._seat, self._guest = machines, seat, guest
        self.score = Score(len(machines), seat.settings.pulls)
        self.point = 0

    def play(self, share: Callable[[float], float]) -> Work[None]:
        """`share` turns so many games' worth of pulls into progress."""
        pulls, games = self._seat.settings.pulls, len(self._machines)
        casinos, agents = [], []
        for game in range(games):
            casinos.append(Casino(self._machines, pulls, game))
            agents.append(self._seat.new_agent())
            if game % GAMES_BETWEEN_KEYS == 0:
                yield share(0)
        for pull in range(1, pulls + 1):
            arms = None if agents[0].is_trying_each() else (yield from self._guest.choose(agents))
            at_stop = pull == int(self.score.stops[self.point + 1])
            for game, (casino, agent) in enumerate(zip(casinos, agents, strict=True)):
                train(casino, Steered(agent, arms[game]) if arms else agent, 1, pull)
                if at_stop:
                    self.score.note(casino, self.point)
                if game % GAMES_BETWEEN_KEYS == 0:
                    yield share(((pull - 1) * games + game) / pulls)
            if at_stop:
                self.point += 1

    def means_so_far(self, curve: str) -> Floats:
        tally: Tally = getattr(self.score, curve)
        return tally.sums[: self.point] / len(self._machines)
