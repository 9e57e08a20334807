"""How each strategy shows its working. The agents know nothing of this."""

from functools import lru_cache
from math import floor, inf
from typing import Any, NamedTuple

import numpy as np

from rltui.common.language import phrase, tr
from rltui.rl.agents.bandit import Bandit, Dials
from rltui.rl.agents.thompson import Thompson
from rltui.rl.agents.ucb import UCB
from rltui.rl.arrays import Floats
from rltui.rl.choosing import epsilon_greedy_chances
from rltui.rl.softmax import softmax

IMAGINED_DRAWS = 400
BAND_DRAWS = 4000
TRYING_EACH = phrase("is trying each one first")


class Thought(NamedTuple):
    """What an agent had in mind when it chose."""

    agent: Any
    """A copy, made before it learned from the pull."""
    arm: int
    roll: float
    """Its first roll."""

    @property
    def estimate(self) -> float:
        return float(self.agent.q[self.arm])


class Doubt(NamedTuple):
    """What an agent allows that a machine's average may be. An end is infinite if it has none."""

    low: float
    high: float

    @property
    def width(self) -> float:
        return self.high - self.low


class Working:
    """A strategy that has no working of its own shows only its estimates."""

    rule = ""
    """A phrase, in which `{dial}` stands for its number."""
    rough = False
    """Whether its chances are only estimated."""
    band = ""
    """A phrase for what its doubts are."""

    def chances(self, agent: Any) -> Floats | None:
        """For its next pull."""
        return None

    def doubts(self, agent: Any) -> list[Doubt]:
        return []

    def doubt_in_numbers(self, agent: Any, arm: int) -> tuple[str, str] | None:
        """About a machine that has been pulled: the working, and what it comes to."""
        return None

    def guesses(self, thought: Thought) -> list[float]:
        return []

    def reason(self, thought: Thought) -> str:
        return tr("followed its rule")


class AsTold(Working):
    def reason(self, thought: Thought) -> str:
        return tr("did as your code said")


class TryingEach(Working):
    def chances(self, agent: Bandit) -> Floats:
        return epsilon_greedy_chances(-agent.n.astype(float), 0)

    def reason(self, thought: Thought) -> str:
        return tr(TRYING_EACH)


class Blindly(Working):
    rule = phrase("Its rule: any machine, at random.")

    def chances(self, agent: Bandit) -> Floats:
        return epsilon_greedy_chances(agent.q, 1)

    def reason(self, thought: Thought) -> str:
        return tr("picked blindly")


class ByEstimate(Working):
    rule = phrase("Its rule: always the highest estimate.")

    def chances(self, agent: Bandit) -> Floats:
        return epsilon_greedy_chances(agent.q, 0)

    def reason(self, thought: Thought) -> str:
        return tr("took its highest estimate, {mean:.1f}", mean=thought.estimate)


class ByRoll(Working):
    rule = phrase("Its rule: with chance {dial} any machine; otherwise the highest estimate.")

    def chances(self, agent: Bandit) -> Floats:
        return epsilon_greedy_chances(agent.q, agent.dials.epsilon)

    def reason(self, thought: Thought) -> str:
        epsilon = thought.agent.dials.epsilon
        decimals = 2 if epsilon == round(epsilon, 2) else 4
        # Rounded down, so that the printed comparison is as true as the real one.
        roll = f"{floor(thought.roll * 10**decimals) / 10**decimals:.{decimals}f}"
        if thought.roll < epsilon:
            return tr("rolled {roll} < ε {e:g}, so it explored", roll=roll, e=epsilon)
        return tr("rolled {roll} ≥ ε {e:g}, so it took its best", roll=roll, e=epsilon)


class ByLot(Working):
    rule = phrase("Its rule: chances in proportion to exp(estimate / τ), with {dial}.")

    def chances(self, agent: Bandit) -> Floats:
        return softmax(agent.q, agent.dials.tau)

    def reason(self, thought: Thought) -> str:
        chances = self.chances(thought.agent)
        chance = chances[thought.arm]
        if chances.min() == chances.max():
            return tr("had no favourite ({chance:.0%} each)", chance=chance)
        if chance == chances.max():
            return tr("drew its favourite ({chance:.1%} likely)", chance=min(chance, 0.999))
        if chance >= chances.mean() / 2:
            return tr("drew a contender ({chance:.1%} likely)", chance=chance)
        return tr("drew an outsider ({chance:.1%} likely)", chance=chance)


class ByPreference(ByLot):
    rule = phrase("Its rule: chances in proportion to exp(H). It learns with {dial}.")

    def chances(self, agent: Any) -> Floats:
        return np.array(agent.chances)


class ByBound(Working):
    rule = phrase("Its rule: the highest estimate + c·√(ln t / n), with {dial}.")
    band = phrase("bonus for doubt")

    def doubts(self, agent: UCB) -> list[Doubt]:
        return list(map(Doubt, agent.q.tolist(), agent.upper_bounds().tolist()))

    def doubt_in_numbers(self, agent: UCB, arm: int) -> tuple[str, str]:
        sums = f"c·√(ln t / n) = {agent.dials.c:g}×√(ln {agent.t} / {agent.n[arm]}) ="
        return tr("Its bonus is now {sums}", sums=sums), f"{self.doubts(agent)[arm].width:.2f}"

    def chances(self, agent: UCB) -> Floats:
        return epsilon_greedy_chances(agent.upper_bounds(), 0)

    def reason(self, thought: Thought) -> str:
        bound, mean = thought.agent.upper_bounds()[thought.arm], thought.estimate
        if bound == inf:
            return tr(TRYING_EACH)
        return tr("took {mean:.1f} + {bonus:.1f} for doubt", mean=mean, bonus=bound - mean)


class ByGuess(Working):
    rule = phrase("Its rule: imagine a plausible average for each, and take the best.")
    rough = True
    band = phrase("90% of its guesses")

    def doubts(self, agent: Thompson) -> list[Doubt]:
        kind: type = type(agent)
        return [_usual_guesses(kind, *known) for known in zip(agent.q, agent.n, strict=True)]

    def doubt_in_numbers(self, agent: Thompson, arm: int) -> tuple[str, str]:
        low, high = self.doubts(agent)[arm]
        return tr("90% of its guesses there now fall within"), f"{low:z.2f} … {high:z.2f}"

    def guesses(self, thought: Thought) -> list[float]:
        return list(thought.agent.guesses)

    def chances(self, agent: Thompson) -> Floats:
        kind: type = type(agent)
        return _times_on_top(kind, tuple(agent.q), tuple(agent.n))

    def reason(self, thought: Thought) -> str:
        if (guess := thought.agent.guesses[thought.arm]) == inf:
            return tr(TRYING_EACH)
        return tr("imagined {score:.1f} there, its best guess", score=guess)


def _dreamer(kind: type[Thompson]) -> Any:
    """One with other dice, so that the real agent's luck stays as it is."""
    return kind(1, Dials(), np.random.default_rng(0))


@lru_cache(maxsize=1)
def _times_on_top(
    kind: type[Thompson], means: tuple[float, ...], counts: tuple[int, ...]
) -> Floats:
    """The share for each machine, when it imagines many times over."""
    dreamer, guesses = _dreamer(kind), np.zeros((len(means), IMAGINED_DRAWS))
    for arm, (mean, count) in enumerate(zip(means, counts, strict=True)):
        guesses[arm] = dreamer.imagine(np.full(IMAGINED_DRAWS, mean), count)
    on_top = guesses == guesses.max(axis=0)
    chances: Floats = (on_top / on_top.sum(axis=0)).mean(axis=1)
    # Machines with the same record have the same chance, whatever the luck of these draws.
    alike = np.equal.outer(means, means) & np.equal.outer(counts, counts)
    evened: Floats = alike @ chances / alike.sum(axis=1)
    return evened


@lru_cache(maxsize=512)
def _usual_guesses(kind: type[Thompson], mean: float, count: int) -> Doubt:
    """The middle 90% of what it imagines."""
    guesses = _dreamer(kind).imagine(np.full(BAND_DRAWS, mean), count)
    if np.isinf(guesses).any():
        return Doubt(-inf, inf)
    low, high = np.sort(guesses)[[BAND_DRAWS // 20, -BAND_DRAWS // 20]]
    return Doubt(float(low), float(high))
