"""Someone in a casino: what they have found out, and how they choose."""

from typing import NamedTuple

import numpy as np

from rltui.common.language import tr
from rltui.common.text import shorten
from rltui.common.work import Work
from rltui.labs.slots.settings import Agent, SlotsSettings
from rltui.labs.usercode import UserCode, UserCodeError
from rltui.rl import bandit
from rltui.rl.bandit import Choice
from rltui.rl.casino import Casino
from rltui.rl.chance import Floats, Ints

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
        own_code: UserCode | None = None,
    ) -> None:
        super().__init__(casino, settings.initial)
        self.agent, self.rng, self.own_code = agent, rng, own_code
        self._opening = settings.arms if settings.try_each_first else 0
        self.thought: tuple[Agent, Choice] | None = None
        """The last choice, and the strategy that made it. None during the opening round."""

    def decide(self) -> Work[Choice]:
        if self.own_code and self.pulls >= self._opening:
            return (yield from self._ask(self.own_code))
        return self._choose(self.means, self.counts, self.rng)

    def act(self, choice: Choice) -> Pull:
        self.thought = (self.agent, choice) if self.pulls >= self._opening else None
        return self.pull(choice.arm)

    def chances(self) -> Floats | None:
        """The first run's chances for the next pull. None for the learner's own code."""
        means, counts = self.means[:1], self.counts[:1]
        kind, number = self.agent
        if self.pulls < self._opening:
            chances = bandit.epsilon_greedy_chances(-counts.astype(float), 0)
        elif self.own_code:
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

    def _ask(self, code: UserCode) -> Work[Choice]:
        arguments = list(zip(self.counts.copy("C"), self.means.copy("C"), strict=True))
        arms = yield from code.call(arguments, seed=int(self.rng.integers(2**63)))
        last = len(self.means[0]) - 1
        for arm in arms:
            if type(arm) is not int or not 0 <= arm <= last:
                problem = tr(
                    "choose must return a machine's position, an int from 0 to {last}, but "
                    "returned {got}.",
                    last=last,
                    got=shorten(repr(arm) if isinstance(arm, bool) else arm),
                )
                raise UserCodeError(code.located(problem))
        return Choice(np.array(arms), self.means, np.zeros(len(arms)))
