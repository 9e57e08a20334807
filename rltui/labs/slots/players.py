"""Someone in a casino: what they have found out, and how they choose."""

from typing import NamedTuple

import numpy as np

from rltui.common.work import Work
from rltui.labs.slots.guests import Guest
from rltui.labs.slots.settings import Agent, SlotsSettings
from rltui.rl import bandit
from rltui.rl.arrays import Floats, Ints
from rltui.rl.bandit import Choice
from rltui.rl.casino import Casino

IMAGINED_DRAWS = 400
TRAIL = 400


class Pull(NamedTuple):
    arm: Ints
    reward: Floats
    regret: Floats
    count_before: Ints
    mean_before: Floats


class Player:
    def __init__(self, casino: Casino, initial: float = 0.0) -> None:
        self.casino = casino
        runs = len(casino.means)
        # Column-major, because numpy compares along a short row far quicker that way.
        self.counts = np.zeros(casino.means.shape, dtype=np.intp, order="F")
        self.means = np.full(casino.means.shape, initial, order="F")
        self.winnings, self.regret = np.zeros((2, runs))
        self.pulls = 0
        self.last: Pull | None = None
        self.trail: list[tuple[int, float]] = []
        """The pull's number and the first run's average winnings, ever more thinly sampled."""
        self._spacing = 1
        self._runs = np.arange(runs)

    def pull(self, arm: Ints) -> Pull:
        counts, means = self.counts.ravel("F"), self.means.ravel("F")
        cell = arm * len(arm) + self._runs
        count, mean = counts[cell], means[cell]
        reward = self.casino.pay(arm, count)
        means[cell] = bandit.running_mean(mean, count, reward)
        counts[cell] = count + 1
        self.last = Pull(arm, reward, self.casino.regret(arm), count, mean)
        self.winnings += reward
        self.regret += self.last.regret
        self.pulls += 1
        if self.pulls % self._spacing == 0:
            self.trail.append((self.pulls, self.winnings[0] / self.pulls))
            if len(self.trail) == TRAIL:
                self.trail, self._spacing = self.trail[1::2], 2 * self._spacing
        return self.last


class Bot(Player):
    def __init__(
        self,
        agent: Agent,
        casino: Casino,
        settings: SlotsSettings,
        rng: np.random.Generator,
        guest: Guest | None = None,
    ) -> None:
        super().__init__(casino, settings.initial)
        self.agent, self.rng, self.guest = agent, rng, guest
        self._opening = settings.arms if settings.try_each_first else 0
        self.thought: tuple[Agent, Choice] | None = None
        """The last choice, and the strategy that made it. None during the opening round."""
        self._decided: Choice | None = None

    def decide(self) -> Work[Choice]:
        """The same choice until it is acted on, so that a cancelled pull shifts no luck."""
        if self._decided:
            return self._decided
        if self.guest and self.pulls >= self._opening:
            arms = yield from self.guest.choose(self.counts, self.means, self.rng)
            self._decided = Choice(arms, self.means, np.zeros(len(arms)))
        else:
            self._decided = self._choose(self.means, self.counts, self.rng)
        return self._decided

    def act(self, choice: Choice) -> Pull:
        self._decided = None
        self.thought = (self.agent, choice) if self.pulls >= self._opening else None
        return self.pull(choice.arm)

    def chances(self) -> Floats | None:
        """The first run's chances for the next pull. None for the learner's own code."""
        means, counts = self.means[:1], self.counts[:1]
        kind, number = self.agent
        if self.pulls < self._opening:
            chances = bandit.epsilon_greedy_chances(-counts.astype(float), 0)
        elif self.guest:
            return None
        elif kind == "softmax":
            chances = bandit.softmax(means, number)
        elif kind == "thompson":
            many = means.repeat(IMAGINED_DRAWS, axis=0), counts.repeat(IMAGINED_DRAWS, axis=0)
            imagined = self._choose(*many, np.random.default_rng(0)).arm
            chances = np.bincount(imagined, minlength=means.shape[1])[None] / IMAGINED_DRAWS
        else:
            scores = bandit.upper_bounds(means, counts, number) if kind == "ucb" else means
            epsilon = {"random": 1, "epsilon": number}.get(kind, 0)
            chances = bandit.epsilon_greedy_chances(scores, epsilon)
        return chances.ravel()

    def _choose(self, means: Floats, counts: Ints, rng: np.random.Generator) -> Choice:
        if self.pulls < self._opening:
            return bandit.greedy(-counts.astype(float), rng)
        match self.agent:
            case ("random", _):
                return bandit.epsilon_greedy(means, 1, rng)
            case ("epsilon", epsilon):
                return bandit.epsilon_greedy(means, epsilon, rng)
            case ("softmax", tau):
                return bandit.softmax_choice(means, tau, rng)
            case ("ucb", c):
                return bandit.greedy(bandit.upper_bounds(means, counts, c), rng)
            case ("thompson", _):
                guess = bandit.thompson_gaussian if self.casino.gaussian else bandit.thompson_coins
                return bandit.greedy(guess(means, counts, rng), rng)
        return bandit.greedy(means, rng)
