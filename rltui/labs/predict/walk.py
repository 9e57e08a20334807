"""The one walker on screen, and the three predictors that learn from its every move."""

from collections.abc import Callable
from copy import deepcopy
from typing import NamedTuple, cast

from numpy.random import Generator

from rltui.common.work import Work
from rltui.labs.predict.errors import dice, new_predictor
from rltui.labs.predict.hike import Hike
from rltui.labs.predict.predictors import PREDICTORS
from rltui.labs.predict.settings import PredictSettings
from rltui.labs.predict.subject import Subject
from rltui.labs.steering import Steered
from rltui.numerics.jobs import adopt, run, snapshot
from rltui.rl.agents.predictor import Predictor
from rltui.rl.loop import train
from rltui.rl.returns import Step, discounted_return
from rltui.rl.simulator import Simulator


class Credit(NamedTuple):
    """One update."""

    state: int
    old: float
    target: float
    new: float


class Working(NamedTuple):
    """An update, taken apart: its target is `earned` + γ^`steps` × `ahead`."""

    credit: Credit
    steps: int
    earned: float
    ahead: float


class Lane:
    def __init__(self, agent: Predictor) -> None:
        self.agent = agent
        self.credits: list[Credit] = []
        """The last move's, in order."""
        self.credited = 0
        """How many of the episode's steps have had their update."""
        self.before: dict[int, float] = {}
        """The values that this episode has updated, as they were when it began."""
        self.ahead = 0.0
        """Its guess at where the last move led, before it learned from that move."""
        self._update = agent.update
        self.listen()

    def listen(self) -> None:
        """Listen in on `update`, so that no algorithm needs a line for the screen's sake."""
        vars(self.agent)["update"] = self._noted_update

    def stop_listening(self) -> None:
        del vars(self.agent)["update"]

    def _noted_update(self, state: int, target: float) -> None:
        values = self.agent.values
        old = float(values[state])
        self._update(state, target)
        self.credits.append(Credit(int(state), old, float(target), float(values[state])))
        self.credited += 1
        self.before.setdefault(int(state), old)


class Walk:
    """To the training loop it is one agent."""

    def __init__(self, subject: Subject, settings: PredictSettings, seed: int) -> None:
        luck, whims = dice(seed)
        self.subject = subject
        self.env = Simulator(subject.mdp, settings.most_moves, luck)
        self.lanes = {
            name: Lane(new_predictor(name, subject, settings, whims)) for name in PREDICTORS
        }
        self.steps: list[Step] = []
        """This episode's. One that is over stays until the next move."""
        self.at = int(self.env.state)
        """Where those steps have led."""
        self.over = self.terminated = False
        self.cut_short = 0

    def move(self, action: int | None = None) -> None:
        """By the policy, unless it is steered."""
        if self.over:
            self._forget_the_episode()
        env = self.env
        train(
            env, self if action is None else Steered(self, action), env.episodes + 1, env.moves + 1
        )

    def hurry_to(self, episode: int, share: Callable[[], float]) -> Work[None]:
        """Unwatched, and so at full speed, from the end of an episode that was watched.

        If it is stopped, it goes back to there: half an episode would have no notes to show.
        """
        self._forget_the_episode()
        for lane in self.lanes.values():
            lane.stop_listening()
        hike = Hike(self.env, episode, *(lane.agent for lane in self.lanes.values()))
        before = deepcopy(snapshot(hike))
        try:
            yield from run(hike, share)
        finally:
            if not hike.done:
                adopt(hike, before)
            self.at, self.cut_short = int(self.env.state), self.cut_short + int(hike.cut_short)
            for lane in self.lanes.values():
                lane.listen()

    def _forget_the_episode(self) -> None:
        self.steps, self.at = [], int(self.env.state)
        self.over = self.terminated = False
        for lane in self.lanes.values():
            lane.credits, lane.credited, lane.before = [], 0, {}

    def push(self, rightward: bool) -> None:
        """Along a corridor there is nothing to choose, so steering loads the dice."""
        luck = self.env.rng
        self.env.rng = cast(Generator, _Loaded(float(rightward), luck))
        try:
            self.move()
        finally:
            self.env.rng = luck

    def act(self, state: int) -> int:
        guide = self.lanes["td"].agent
        guide.policy = self.subject.policy  # which may have been found only since the walk began
        return guide.act(state)

    def learn(
        self, state: int, action: int, reward: float, next_state: int, terminated: bool
    ) -> None:
        self.steps.append((int(state), int(action), float(reward)))
        self.at, self.terminated = int(next_state), bool(terminated)
        for lane in self.lanes.values():
            lane.credits = []
            lane.ahead = 0.0 if terminated else float(lane.agent.values[next_state])
            lane.agent.learn(state, action, reward, next_state, terminated)

    def end_episode(self) -> None:
        self.over = True
        self.cut_short += not self.terminated
        for lane in self.lanes.values():
            lane.agent.end_episode()

    def waiting(self, name: str) -> int:
        """How many steps this predictor has yet to learn from."""
        return len(self.steps) - self.lanes[name].credited

    def working(self, name: str) -> Working | None:
        """Of the last move's updates, the one that looks furthest ahead."""
        lane = self.lanes[name]
        if not lane.credits:
            return None
        steps = self.steps[lane.credited - len(lane.credits) :]
        credit = lane.credits[-1 if name == "monte-carlo" else 0]  # it alone works backward
        earned = discounted_return(steps, 0.0, self.env.mdp.gamma)
        return Working(credit, len(steps), earned, lane.ahead)


class _Loaded:
    """Dice whose first roll is fixed."""

    def __init__(self, roll: float, fair: Generator) -> None:
        self._rolls, self._fair = [roll], fair

    def random(self) -> float:
        return self._rolls.pop() if self._rolls else self._fair.random()
