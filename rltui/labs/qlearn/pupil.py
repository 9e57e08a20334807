"""The one learner on screen, whose moves can be watched and steered."""

import sys
from typing import NamedTuple

from numpy.random import Generator

from rltui.common.work import Work
from rltui.labs.qlearn.listener import Listener
from rltui.labs.qlearn.runs import Runs, Task
from rltui.labs.steering import Steered
from rltui.numerics.jobs import run
from rltui.rl.arrays import Floats
from rltui.rl.loop import train


class Turn(NamedTuple):
    """One move, and what the agent made of it."""

    state: int
    outcome: int
    old_q: Floats
    """The state's Q-values before the move."""
    heard: Listener


class Pupil:
    def __init__(self, task: Task, luck: Generator, whims: Generator) -> None:
        self.job = Runs(task, 1, luck, whims)
        self.env, self.agent, self.score = self.job.env, self.job.agent, self.job.score
        self.episodes = task.episodes
        self.last: Turn | None = None

    @property
    def done(self) -> bool:
        return self.env.episodes >= self.episodes

    def retune(self, task: Task) -> None:
        """Go on under other settings, with all that has been learned."""
        self.agent.dials, self.env.most_moves = task.dials, task.most_moves
        self.env.start_by(task.mdp.start)

    def move(self, steered: int | None = None) -> None:
        env, agent = self.env, self.agent
        state, episodes = int(env.state), env.episodes
        old_q = agent.q[state].copy()
        with Listener(agent, env) as heard:
            player = agent if steered is None else Steered(agent, steered)
            train(env, player, self.episodes, env.moves + 1)
        self.last = Turn(state, int(env.outcome), old_q, heard)
        if env.episodes > episodes:
            self.score.note_episode(0, env)

    def catch_up(self, episode: int) -> None:
        """Unwatched, for a few short episodes."""
        while self.env.episodes < episode:
            train(self.env, self.agent, self.env.episodes + 1, sys.maxsize)
            self.score.note_episode(0, self.env)

    def hurry_to(self, episode: int) -> Work[None]:
        """Unwatched, and so at full speed."""
        if self.env.episodes < episode:
            self.job.until, self.job.done, self.last = episode, False, None
            yield from run(self.job, lambda: self.env.episodes / self.episodes)
