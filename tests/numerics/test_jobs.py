"""Compiled and plain runs agree exactly, however the work is cut up and wherever it is done."""

import gc
import weakref
from collections import deque

import numpy as np
import pytest
from numba.core.errors import TypingError

from rltui.common.work import complete
from rltui.labs.qlearn.learners import LEARNERS
from rltui.labs.qlearn.runs import Runs, Task
from rltui.numerics.jobs import run, run_all, running, warm_up
from rltui.numerics.jobs.compiler import compiled
from rltui.numerics.jobs.objects import snapshot
from rltui.rl.agents.q_learning import QLearning
from rltui.rl.agents.tabular import Dials
from rltui.worlds.world import Transitions, World, build_mdp
from tests.labs.more_agents import MonteCarlo, Replaying


def random_mdp(seed, states=40):
    """Some actions are barred, some states terminal, and an episode may begin in any."""
    rng = np.random.default_rng(seed)
    allowed = (rng.random((states, 5)) < 0.6) & (rng.random((states, 1)) < 0.9)
    state, action = np.nonzero(allowed)
    chance = rng.dirichlet(np.ones(3), len(state)).ravel()
    reached = rng.integers(states, size=len(chance))
    ends = ~allowed.any(axis=1)[reached]
    rows = Transitions(state.repeat(3), action.repeat(3), reached, chance, rng.normal(size=len(chance)), ends)  # fmt: skip
    mdp = build_mdp(rows, 5, rng.dirichlet(np.ones(states)), 0.9)
    return World(mdp, list(map(str, range(states))), list("abcde"), 1).played


def learners(kind=QLearning, seed=0, runs=3, episodes=60, states=40):
    task = Task(random_mdp(seed, states), kind, Dials(0.3, 0.2, 0.9, bool(seed % 2)), episodes, 12)
    return Runs(task, runs, np.random.default_rng([seed, 1]), np.random.default_rng([seed, 2]))


def done_plain(job):
    job.advance(10**12)
    return snapshot(job)


@pytest.fixture
def compiler(monkeypatch):
    """A process of its own, with Q-learning compiled."""
    monkeypatch.setattr(running, "_compiler", running._Compiler())
    assert not warm_up(learners()).result().trouble
    return running._compiler


@pytest.mark.parametrize("kind", [*(each.kind() for each in LEARNERS.values()), MonteCarlo, Replaying])  # fmt: skip
def test_every_learner_compiles_and_agrees_to_the_last_bit(kind):
    advance = compiled(learners(kind))
    for seed in range(6):
        whole, by_turns = learners(kind, seed), learners(kind, seed)
        advance(whole, 10**12)
        while not by_turns.done:
            advance(by_turns, 37)
            by_turns.advance(11)
        expected = done_plain(learners(kind, seed))
        np.testing.assert_equal(snapshot(whole), expected)
        np.testing.assert_equal(snapshot(by_turns), expected)
        assert 0 < whole.score.cut_short < 180 and np.nanmax(whole.agent.q) > 0


def test_jobs_come_back_from_the_other_process_in_order(compiler, monkeypatch):
    sizes = [(seed, 40 if seed % 3 else 300) for seed in range(14)]
    expected = [done_plain(learners(seed=seed, states=states)) for seed, states in sizes]
    efforts, advance, finished = [], Runs.advance, []
    monkeypatch.setattr(Runs, "advance", lambda job, n: (efforts.append(n), advance(job, n)))
    jobs = (learners(seed=seed, states=states) for seed, states in sizes)
    complete(run_all(jobs, lambda job: finished.append(snapshot(job))))
    np.testing.assert_equal(finished, expected)
    assert efforts == [running.FIRST_EFFORT]


def test_a_job_that_has_been_away_is_freed_without_the_garbage_collector(compiler):
    job = learners(states=400)
    rewards = weakref.ref(job.env.mdp.reward)
    gc.disable()
    try:
        assert not compiler.remote().ask([job], 1).result().trouble
        compiler.remote().ask([learners()], 1).result()
        del job
        assert rewards() is None
    finally:
        gc.enable()


def test_a_job_that_is_cancelled_can_go_on_from_where_it_was(compiler):
    job = learners(episodes=500)
    for steps in (1, 2, 3):
        work = run(job)
        for _ in range(steps):
            next(work, None)
        work.close()
    complete(run(job))
    np.testing.assert_equal(snapshot(job), done_plain(learners(episodes=500)))


def test_nothing_is_lost_if_the_other_process_dies(compiler):
    job = learners(episodes=500)
    work = run(job)
    next(work)
    compiler.remote()._child.process.kill()
    complete(work)
    np.testing.assert_equal(snapshot(job), done_plain(learners(episodes=500)))


class Counter:
    def __init__(self):
        self.total, self.done = 0, False

    def advance(self, effort):
        for _ in range(effort):
            self.total += 0.5
            self.done = self.total == 500
            if self.done:
                break


def test_a_whole_number_that_is_given_a_fraction_is_refused_and_not_rounded():
    with pytest.raises(TypingError, match=r"Counter\.total is given a float"):
        compiled(Counter())


def test_a_job_that_can_not_be_compiled_runs_plain(compiler):
    job = Counter()
    assert warm_up(job).result().trouble
    assert running.compiling_troubles()
    complete(run(job))
    assert job.total == 500


class Hoarder(QLearning):
    """numba takes none of these, and pickle not even the lambda."""

    def __init__(self, allowed, dials, rng):
        super().__init__(allowed, dials, rng)
        self.model, self.recent, self.rule = {}, deque(), lambda: None

    def learn(self, state, action, reward, next_state, terminated):
        self.model.setdefault(state, []).append(action)
        self.recent.append(action)


def test_an_agent_of_any_python_runs_plain_and_begins_each_run_afresh(compiler):
    job = learners(Hoarder)
    complete(run(job))
    assert len(job.agent.recent) == sum(map(len, job.agent.model.values())) == job.env.moves
    assert job.run == 2 and not job.blank_agent.model
    assert not warm_up(learners(LEARNERS["sarsa"].kind())).result().trouble


class Careless:
    def __init__(self):
        self.recent, self.done = np.zeros(3), False

    def advance(self, effort):
        self.recent[effort] = 1.0


def test_an_index_past_the_end_is_an_error_when_compiled_too():
    with pytest.raises(IndexError):
        compiled(Careless())(Careless(), 3)
