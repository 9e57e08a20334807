"""The learning lab: the grid's worlds, with the map hidden from the agent."""

from collections.abc import Sequence
from typing import ClassVar

import msgspec
import numpy as np

from rltui.common.language import phrase, tr
from rltui.common.work import Work, part_of
from rltui.labs.curves import estimate
from rltui.labs.grid import words
from rltui.labs.grid.truth.solve import Worth, true_values
from rltui.labs.lab import action, fact
from rltui.labs.qlearn import verdict
from rltui.labs.qlearn.learners import LEARNERS, Learner, Learners, QLearnSettings
from rltui.labs.report import Report
from rltui.labs.world.maplab import MapLab, Move
from rltui.rl.arrays import Bools, Floats
from rltui.rl.oldmdp import MOVES

COMPARED_RUNS = 100
LIVE = {"alpha", "epsilon", "shrink_alpha", "random_starts", "most_moves"}


class QLearn(MapLab[QLearnSettings]):
    name = "qlearn"
    settings_type = QLearnSettings
    default_scene = "classic"
    borrowed_scenes = ("grid",)
    modes: ClassVar = {
        "learn": phrase("learn"),
        "curves": phrase("curves"),
        "compare": phrase("compare"),
        "edit": phrase("edit"),
    }
    parts: ClassVar = {
        "board": "the map",
        "values": "the numbers on the map",
        "numbers": "γ and the other settings, in the top line",
        "arrows": "the arrows on the map",
        "update": "the last update's arithmetic",
        "curves": "the learning curve and the error",
        "results": "the comparison's table",
    }

    def reset(self) -> None:
        super().reset()
        self.agent = self._learners(self.settings, runs=1)
        self.truth: Worth | None = None
        self.errors: list[tuple[int, float]] = []
        """The episode and the error after it, for at most 200 episodes."""
        self.compared: dict[Learner, Learners] = {}

    def adapt(self, before: QLearnSettings) -> None:
        if self.settings.differences(before).keys() <= LIVE and not self.agent.done:
            self.agent.settings, self.compared = self.settings, {}
        else:
            self.reset()

    def code(self) -> Sequence[str]:
        ahead = "td.sarsa_ahead" if self.settings.learner == "sarsa" else "td.q_learning_ahead"
        return ["td.q_update", ahead, "td.explore_or_exploit", "td.shrunk"]

    def _learners(self, settings: QLearnSettings, runs: int) -> Learners:
        return Learners(self.oldworld, self.layout.start, settings, runs, self.stream("learner"))

    def _solve(self) -> Work[None]:
        """The true values are for us to measure the agent by. It never sees them."""
        if self.truth is None:
            self.truth = yield from true_values(self.oldworld)

    @property
    def measured(self) -> Bools:
        """The floor squares that are known to have a true value."""
        if self.truth is None:
            return np.zeros(self.oldworld.size, dtype=bool)
        return np.append((~self.oldworld.exits & (self.truth.causes == 0))[:-1], False)

    def _error_of(self, values: Floats) -> float | None:
        if self.truth is None or not (measured := self.measured).any():
            return None
        return float(abs(values - self.truth.values)[..., measured].mean())

    def _move(self, steered: Move | None = None) -> Work[None]:
        yield from self._solve()
        if self.agent.done:
            return
        self.agent.move(None if steered is None else np.array([MOVES.index(steered)]))
        episodes, spacing = self.episodes_done(), -(-self.settings.episodes // 200)
        if (
            not self.agent.moves[0]
            and episodes % spacing == 0
            and (error := self.error()) is not None
        ):
            self.errors.append((episodes, error))

    def step(self) -> Work[None]:
        if self.mode == "compare":
            return self.compare()
        return self.episode() if self.mode == "curves" else self._move()

    def finish(self) -> Work[None]:
        if self.mode == "compare":
            yield from self.compare()
        while not self.finished():
            yield from self._move()
            yield self.episodes_done() / self.settings.episodes

    def finished(self) -> bool:
        if self.mode == "compare":
            return bool(self.compared) and all(each.done for each in self.compared.values())
        return self.agent.done

    @action
    def move(self, to: Move) -> Work[None]:
        """Steer the agent. It learns from your move as from its own."""
        return self._move(to)

    @action
    def episode(self) -> Work[None]:
        """Let the agent go on to the end of this episode."""
        before = self.episodes_done()
        while self.episodes_done() == before and not self.agent.done:
            yield from self._move()
            yield None

    @action
    def compare(self) -> Work[None]:
        """Train 100 agents of each kind."""
        self.mode = "compare"
        yield from self._solve()
        affordable = min(10**7 // self.settings.episodes, 250_000 // self.oldworld.size)
        runs = min(COMPARED_RUNS, affordable)
        self.compared = {
            name: self._learners(msgspec.structs.replace(self.settings, learner=name), runs)
            for name in LEARNERS
        }
        for turn, learners in enumerate(self.compared.values()):
            yield from part_of(learners.learn_all(), turn, len(LEARNERS))

    @fact
    def episodes_done(self) -> int:
        """Episodes finished."""
        return int(self.agent.episodes[0])

    @fact
    def moves(self) -> int:
        """Moves made, over all episodes."""
        return self.agent.ticks

    @fact
    def walker(self) -> str:
        """The agent's square, such as `"(1,1)"`."""
        return self.layout.name(int(self.agent.state[0]))

    @fact
    def q(self, x: int, y: int, move: Move) -> float:
        """The agent's Q-value for that move."""
        return float(self.agent.q[MOVES.index(move), self.layout.state(x, y)])

    @fact
    def value(self, x: int, y: int) -> float:
        """The agent's best Q-value in that square."""
        return float(self.agent.values[self.layout.state(x, y)])

    @fact
    def target(self, x: int, y: int, move: Move) -> float:
        """Q-learning's target for that move, if it doesn't slip."""
        pair = (MOVES.index(move), self.layout.state(x, y))
        ahead = self.agent.values[self.oldworld.neighbour[pair]]
        return float(self.oldworld.payout[pair] + self.settings.gamma * ahead)

    @fact
    def hopeful_squares(self) -> int:
        """Floor squares that the agent values above 0."""
        return int(((self.agent.values > 0) & ~self.oldworld.exits).sum())

    @fact
    def start_value(self) -> float:
        """What the agent thinks that the start is worth."""
        return float(self.agent.values[self.layout.start])

    @fact
    def true_start_value(self) -> float | None:
        """What value iteration says that the start is worth."""
        truth, start = self.truth, self.layout.start
        return float(truth.values[start]) if truth and not truth.causes[start] else None

    @fact
    def error(self) -> float | None:
        """The mean distance between the agent's values and the true ones, over the floor."""
        return self._error_of(self.agent.values)

    @fact
    def compared_error(self, learner: Learner) -> float | None:
        """That error, averaged over the comparison's agents of one kind."""
        learners = self._compared(learner)
        return self._error_of(learners.every_value) if learners else None

    @fact
    def episodes_cut_short(self) -> int:
        """Episodes that ran out of moves before an exit."""
        return int(self.agent.cut_short[0])

    @fact
    def route_moves(self) -> int | None:
        """Moves from the start to an exit by the agent's favourite moves, if nothing slips."""
        route = self.route(self.agent.policy)
        return len(route) - 1 if self.oldworld.exits[route[-1]] else None

    def _compared(self, learner: Learner) -> Learners | None:
        learners = self.compared.get(learner)
        return learners if learners and learners.done else None

    @fact
    def compared_return(self, learner: Learner) -> float | None:
        """That learner's mean return over the comparison's last tenth."""
        learners = self._compared(learner)
        return float(learners.final_returns.mean()) if learners else None

    @fact
    def compared_winner(self) -> str | None:
        """The learner with the higher of those returns."""
        q_learning, sarsa = self.compared_return("q-learning"), self.compared_return("sarsa")
        if q_learning is None or sarsa is None:
            return None
        return "sarsa" if sarsa > q_learning else "q-learning"

    def report(self) -> Work[Report]:
        agents = self._learners(self.settings, self.settings.runs)
        yield from agents.learn_all()
        data, tables, csv = self.tables(agents.values, agents.policy)
        final = estimate(agents.final_returns)
        summary = tr("Return in the last tenth of the episodes: {value}", value=final.text(3))
        data |= {"final_return": final.mean, "final_return_se": final.error}
        data |= {
            "episodes_cut_short": int(agents.cut_short.sum()),
            "reaches_exit": not agents.stranded[self.layout.start],
            "never_exits": words.listed(self.layout, agents.stranded),
        }
        if self.settings.gamma == 1:
            yield from self._solve()
        causes = self.truth.causes if self.truth else np.zeros(self.oldworld.size, dtype=np.intp)
        data["no_value"] = words.listed_without_values(self.layout, causes)
        troubles = [
            verdict.cut_short(agents),
            verdict.astray(self.layout, agents),
            words.without_values(self.layout, causes, words.MOST_NAMED),
        ]
        notices = [trouble for trouble in troubles if trouble]
        return Report(data, [summary, *notices, *tables], csv, notices)
