"""What can be known about the learning game: facts for lessons, and the report."""

from typing import Any, ClassVar

import numpy as np

from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.common.text import shorten
from rltui.common.work import Work
from rltui.labs.lab import fact
from rltui.labs.qlearn import verdict
from rltui.labs.qlearn.arithmetic import Arithmetic, arithmetic_of
from rltui.labs.qlearn.gambling import Gambling
from rltui.labs.qlearn.reports import report_of
from rltui.labs.qlearn.settings import QLearnSettings
from rltui.labs.qlearn.trial import MEASURES, LearningTrial
from rltui.labs.qlearn.watching import Watching
from rltui.labs.report import Report
from rltui.labs.world import words
from rltui.labs.world.maplab import Move
from rltui.labs.world.reports import choosing
from rltui.labs.world.steps import Step, step_of
from rltui.rl.arrays import Bools, Floats

_BY_NAME = {"q": "action_value", "value": "state_value"}
"""Facts that take a square, each with its twin that takes a state's name."""


class QLearn(Watching, Gambling):
    parts: ClassVar = {
        "board": "the map, or the states",
        "values": "the numbers on the map",
        "numbers": "γ and the other settings, in the top line",
        "arrows": "the arrows on the map",
        "update": "the last update's arithmetic",
        "curves": "the learning curve and the error",
        "results": "the comparison's table",
        "returns": "the comparison's returns; without them it shows the moves",
    }

    measures: ClassVar = MEASURES
    counted = "episodes"

    @classmethod
    def trial(
        cls, settings: QLearnSettings, seed: int, measure: str, of: str, points: int
    ) -> LearningTrial:
        return LearningTrial(settings, seed, measure, of, points)

    def read(self, reference: str) -> Any:
        name, bracket, inside = reference.partition("[")
        if name in _BY_NAME and not self.has_map:
            raise InputError(
                tr(
                    "{fact} is for a map's squares. On a table, write {other}.",
                    fact=name,
                    other=shorten(_BY_NAME[name] + bracket + inside, 80),
                )
            )
        return super().read(reference)

    def arithmetic(self) -> Arithmetic | None:
        last = self.pupil.last
        return arithmetic_of(self.world, last, self.pupil.agent.q) if last else None

    @property
    def tried(self) -> Bools:
        return self.pupil.agent.updates > 0

    @property
    def favourites(self) -> Bools:
        """None where it has tried nothing yet."""
        return self.beliefs.favourites & self.tried.any(axis=1, keepdims=True)

    @property
    def unexplored(self) -> Bools:
        """The states where it has a choice and has tried nothing, but for the one that it is in."""
        unexplored: Bools = choosing(self.world) & ~self.tried.any(axis=1)
        unexplored[self.pupil.env.state] = False
        if self.pupil.last:
            unexplored[self.pupil.last.state] = False
        return unexplored

    def last_step(self) -> Step | None:
        last = self.arithmetic()
        return last and step_of(self.map_world, last.state, last.action, last.outcome)

    @property
    def valueless(self) -> Bools | None:
        return self.truth.causes > 0 if self.truth else None

    def troubles(self) -> str:
        """What has gone wrong so far for the learner on screen, if anything."""
        world, sentences = self.world, []
        if self.pupil.done and verdict.is_lost(self.beliefs):
            sentences.append(verdict.astray(self.beliefs))
        if verdict.is_meant_to_end(world):
            sentences.append(self._cut_short())
        if self.truth:
            causes = self.truth.causes
            sentences.append(words.without_values(world, causes, words.MOST_NAMED_ON_SCREEN))
        return " ".join(filter(None, sentences))

    def remark(self) -> str:
        """In a world that needn't end, episodes that are cut short are no trouble."""
        world, agent = self.world, self.pupil.agent
        sentences = [] if verdict.is_meant_to_end(world) else [self._cut_short()]
        if self.pupil.done:
            sentences.append(verdict.plans_on_luck(world, type(agent), agent.dials))
        return " ".join(filter(None, sentences))

    def _cut_short(self) -> str:
        cut, episodes = self.episodes_cut_short(), self.episodes_done()
        return verdict.cut_short(self.world, cut, episodes, self.settings.most_moves)

    def _shown(self, number: float) -> float:
        return self.world.shown(float(number))

    def _at_start(self, values: Floats) -> float:
        start = self.world.mdp.start
        return self._shown(float(start[start > 0] @ values[start > 0]))

    @fact
    def episodes_done(self) -> int:
        """Episodes finished."""
        return self.pupil.env.episodes

    @fact
    def moves(self) -> int:
        """Moves made, over all episodes."""
        return self.pupil.env.moves

    @fact
    def walker(self) -> str:
        """The agent's state; on a map, its square, such as `"(1,1)"`."""
        return self.world.states[int(self.pupil.env.state)]

    @fact
    def q(self, x: int, y: int, move: Move) -> float:
        """The agent's Q-value for that move."""
        return self._shown(self.beliefs.q[self.layout.state(x, y), self.action_named(move)])

    @fact
    def value(self, x: int, y: int) -> float:
        """The agent's best Q-value in that square."""
        return self._shown(self.beliefs.values[self.layout.state(x, y)])

    @fact
    def action_value(self, state: str, action: str) -> float:
        """In any world, the agent's Q-value for a state and an action, by their names."""
        number = self.state_named(state)
        return self._shown(self.beliefs.q[number, self.action_named(action, number)])

    @fact
    def state_value(self, state: str) -> float:
        """In any world, the agent's best Q-value in a state."""
        return self._shown(self.beliefs.values[self.state_named(state)])

    @fact
    def target(self, x: int, y: int, move: Move) -> float:
        """Q-learning's target for that move, if it doesn't slip."""
        state, mdp = self.layout.state(x, y), self.settings.changed({"slip": 0}).world().mdp
        outcome = mdp.first[state, self.action_named(move)]
        ahead = 0 if mdp.terminated[outcome] else self.beliefs.values[mdp.next_state[outcome]]
        return self._shown(mdp.reward[outcome] + mdp.gamma * ahead)

    @fact
    def last_target(self) -> float | None:
        """The target of the last move's first update, whatever the learner."""
        last = self.arithmetic()
        return last.updates[0].target if last and last.updates else None

    @fact
    def hopeful_squares(self) -> int:
        """Floor squares, or states with a choice, that the agent values above 0."""
        return int(((self.world.shown(self.beliefs.values) > 0) & choosing(self.world)).sum())

    @fact
    def start_value(self) -> float:
        """What the agent thinks that the start is worth."""
        return self._at_start(self.beliefs.values)

    @fact
    def true_start_value(self) -> float | None:
        """What value iteration says that the start is worth."""
        value = self._at_start(self.truth.values) if self.truth else np.nan
        return None if np.isnan(value) else value

    @fact
    def error(self) -> float | None:
        """The mean distance between the agent's values and the true ones, where it has a choice."""
        return self.truth.error(self.beliefs) if self.truth else None

    @fact
    def episodes_cut_short(self) -> int:
        """Episodes that ran out of moves before their end."""
        return int(self.pupil.score.cut_short)

    @fact
    def route_moves(self) -> int | None:
        """Moves from the start to an exit by the agent's favourite moves, if nothing slips."""
        route = self.map_world.route(self.beliefs.policy)
        return len(route) - 1 if self.map_world.exits[route[-1]] else None

    def report(self) -> Work[Report]:
        return report_of(self)
