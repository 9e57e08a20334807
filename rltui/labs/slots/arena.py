"""One agent in many casinos: the duel's own players, with many runs at once."""

from collections.abc import Callable, Iterator

import numpy as np

from rltui.common.work import Work
from rltui.labs.curves import Curve, estimate, last_tenth
from rltui.labs.slots.players import Bot
from rltui.labs.slots.settings import Agent, SlotsSettings
from rltui.rl.arrays import Floats
from rltui.rl.casino import Casino, hidden_means

# A batch stays in the cache, and one pull of it fits between two keys.
BATCH_RUNS, BATCH_MACHINES = 2500, 100_000


def casinos(settings: SlotsSettings, runs: int, rng: np.random.Generator) -> Iterator[Casino]:
    """`runs` casinos, a batch at a time."""
    batch = min(BATCH_RUNS, BATCH_MACHINES // settings.arms)
    for done in range(0, runs, batch):
        count = min(batch, runs - done)
        if settings.means:
            means = np.tile(np.array(settings.means, dtype=float), (count, 1))
        else:
            means = hidden_means(count, settings.arms, settings.gaussian, rng)
        yield Casino(means, settings.gaussian, rng)


class Record:
    """How one agent did. The curves fill in while it plays."""

    def __init__(self, agent: Agent, runs: int, pulls: int) -> None:
        self.agent, self.pulls = agent, pulls
        self.curves = {name: Curve(pulls) for name in ("reward", "regret", "best")}
        self.done = 0
        self.regrets, self.winnings, self.late_best, self.tried, self.ideal = np.zeros((5, runs))

    @property
    def complete(self) -> bool:
        return self.done == len(self.regrets)

    def play(self, batches: Iterator[Casino], seat: Callable[[Casino], Bot]) -> Work[None]:
        for casino in batches:
            yield from self._play_batch(seat(casino))

    def _play_batch(self, bot: Bot) -> Work[None]:
        count, late = len(bot.regret), self.pulls - last_tenth(self.pulls)
        rows = slice(self.done, self.done + count)
        for point, until in enumerate(self.curves["reward"].steps):
            span, won_before, best = until - bot.pulls, bot.winnings.copy(), np.zeros(count)
            while bot.pulls < until:
                was_best = bot.act((yield from bot.decide())).regret == 0
                best += was_best
                if bot.pulls > late:
                    self.late_best[rows] += was_best
                yield (self.done + count * bot.pulls / self.pulls) / len(self.regrets)
            self.curves["reward"].add(point, (bot.winnings - won_before) / span)
            self.curves["regret"].add(point, bot.regret)
            self.curves["best"].add(point, best / span)
        self.regrets[rows], self.winnings[rows] = bot.regret, bot.winnings
        self.tried[rows], self.ideal[rows] = (bot.counts > 0).sum(axis=1), bot.casino.best
        self.done += count

    @property
    def rewards(self) -> Floats:
        return self.winnings / self.pulls

    @property
    def best_shares(self) -> Floats:
        return self.late_best / last_tenth(self.pulls)

    def summary(self) -> dict[str, str | float | None]:
        regret = estimate(self.regrets)
        return {
            "name": self.agent.name,
            "regret": regret.mean,
            "regret_se": regret.error,
            "mean_reward": float(self.rewards.mean()),
            "best_arm_share": float(self.best_shares.mean()),
            "arms_tried": float(self.tried.mean()),
        }
