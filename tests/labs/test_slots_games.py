"""Many games as a job, and what the slots lab makes of them."""

from contextlib import closing

import numpy as np
import pytest
from scipy import stats

from rltui.common.work import complete
from rltui.labs.slots import tournament
from rltui.labs.slots.casino import Casino
from rltui.labs.slots.settings import LADDER
from rltui.labs.slots.strategies import STRATEGIES, Strategy
from rltui.numerics.jobs.compiler import compiled
from rltui.numerics.jobs.objects import luggage, shape, snapshot
from rltui.rl.agents.bandit import Bandit
from tests.labs.helpers import answer, open_lab


def job(agent, runs=6, **settings):
    lab = open_lab("slots", agents=[agent], runs=runs, **{"pulls": 130} | settings)
    return tournament.scored_games(next(lab.machines(runs)), lab.seats()[0])


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("agent", STRATEGIES)
@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"payout": "gaussian", "arms": 30, "initial": 1},
        {"means": [0, 10, 10, 3], "try_each_first": True},
        {"drift": 0.5, "step_size": 0.1, "baseline": False},
    ],
)
def test_compiled_and_plain_agree_exactly_however_the_work_is_cut(agent, settings):
    plain, mixed = job(agent, **settings), job(agent, **settings)
    plain.advance(10**6)
    advance = compiled(mixed)
    while not mixed.done:
        advance(mixed, 97)
        mixed.advance(11)
    np.testing.assert_equal(snapshot(mixed), snapshot(plain))


def test_one_compile_serves_an_agent_whatever_the_settings():
    jobs = [
        job("epsilon:0"),
        job("epsilon:0.5", runs=1, pulls=1, arms=100, payout="gaussian"),
        job("epsilon:1", means=[1, 2], initial=3, try_each_first=True),
    ]
    assert len(set(map(shape, jobs))) == 1


def test_a_jobs_size_does_not_grow_with_the_pulls():
    short, long = (job("greedy", pulls=pulls).score for pulls in (100, 1_000_000))
    assert luggage(short) == luggage(long) > 0


@pytest.mark.parametrize("payout", ["binomial", "gaussian"])
def test_payouts_follow_their_distribution(payout):
    machines = next(open_lab("slots", means=[3, 7], payout=payout).machines(1))
    casino = Casino(machines, 20_000)
    paid = np.array([casino.step(1)[1] for _ in range(20_000)])
    if payout == "gaussian":
        assert stats.kstest(paid, stats.norm(7).cdf).pvalue > 0.01
    else:
        shares = np.bincount(paid.astype(int), minlength=11) / len(paid)
        assert shares == pytest.approx(stats.binom(10, 0.7).pmf(range(11)), abs=0.01)


def test_every_agent_meets_the_same_casinos():
    """Having tried each machine once, all have been paid the same, casino by casino."""
    lab = open_lab("slots", "ladder", runs=150, pulls=10, try_each_first=True)
    lab.do("arena")
    first, *others = (results.winnings for results in lab.mode.results)
    assert all((winnings == first).all() for winnings in others)
    assert len(set(first)) > 20


def test_each_game_has_a_new_agent_with_luck_of_its_own():
    lab = open_lab("slots", agents=["greedy"], means=[5, 9], runs=400, pulls=5)
    lab.do("arena")
    assert (lab.mode.results[0].regrets == 0).mean() == pytest.approx(0.5, abs=0.08)


def test_the_curves_are_means_with_standard_errors():
    """A blind pull wins 0 or 10, at even odds, and so has a standard deviation of 5."""
    lab = open_lab("slots", agents=["random"], means=[0, 10], runs=400, pulls=20)
    report = complete(lab.report())
    regret, reward, best = (report.curves[name].series[0] for name in ("regret", "reward", "best"))
    assert (regret.name, list(regret.x)) == ("random", list(range(1, 21)))
    assert regret.y == pytest.approx(np.cumsum(10 - reward.y))
    assert best.y == pytest.approx(reward.y / 10)
    assert reward.se == pytest.approx(np.full(20, 5 / 400**0.5), rel=0.02)
    (summary,) = report.json["agents"]
    assert (regret.y[-1], regret.se[-1]) == pytest.approx((summary["regret"], summary["regret_se"]))
    assert best.y[-2:].mean() == pytest.approx(summary["best_arm_share"])


def test_a_point_of_a_long_curve_is_the_mean_of_its_pulls():
    lab = open_lab("slots", agents=["greedy"], means=[10, 10], runs=1, pulls=1234)
    reward = complete(lab.report()).curves["reward"].series[0]
    assert (list(reward.y), reward.x[-1], reward.se) == ([10] * 100, 1234, None)


def test_every_curve_shows_early_and_a_stopped_arena_gives_no_verdict():
    lab = open_lab("slots", runs=100_000, pulls=100)
    with closing(lab.start("arena")) as arena:
        while not (share := next(arena)) or not all(each.played for each in lab.mode.results):
            pass
    assert share < 0.5
    assert all(np.isfinite(line.y).all() for line in lab.mode.charts()["regret"].series)
    assert (lab.finished(), lab.arena_leader(), lab.arena_regret(1)) == (False, None, None)


def test_a_sweep_is_the_arena_at_each_stop():
    lab = open_lab("slots", agents=["greedy", "ucb"], runs=20, pulls=30)
    lab.do("choose", agent=2)
    lab.do("sweep")
    chart = lab.mode.charts()["regret"]
    place = [label for _, label in chart.x.ticks].index("2")
    (found,) = answer("slots", agents=["ucb:2"], runs=20, pulls=30)["agents"]
    (line,) = chart.series
    assert (line.y[place], line.se[place]) == (found["regret"], found["regret_se"])


def test_a_duels_first_pull_asks_for_the_code_that_its_replays_will_run(monkeypatch):
    asked = []
    monkeypatch.setattr(tournament, "warm_up", lambda job: asked.append(shape(job)))
    lab = open_lab("slots", "ladder")
    assert not asked
    lab.do("pull", arm=1, times=3)
    assert asked == [shape(job(agent)) for agent in LADDER]


class Cycle(Bandit):
    def choose(self):
        return self.t % len(self.q)


def test_a_new_bandit_is_a_class_and_a_line(monkeypatch):
    monkeypatch.setitem(STRATEGIES, "cycle", Strategy("cycle", Cycle))
    lab = open_lab("slots", agents=["cycle"], means=[2, 5, 8], pulls=6, runs=3)
    lab.do("finish")
    assert (lab.duel.rivals[0].regret, lab.duel.replays[0].regret.mean) == (18, 18)
    assert lab.duel.rivals[0].reason() == "followed its rule"
    assert complete(lab.report()).json["agents"][0]["regret"] == 18
