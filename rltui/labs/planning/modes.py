"""The planning labs' modes."""

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from numpy.random import Generator

from rltui.common.language import phrase
from rltui.common.work import Work
from rltui.labs.charts import Chart
from rltui.labs.modes import Mode
from rltui.labs.planning.chart import largest_changes
from rltui.labs.planning.walks import LONGEST_WALK, Crowd, Walk, many_walks
from rltui.rl.walkers import PolicyFollower, RandomChooser, Walker

if TYPE_CHECKING:
    from rltui.labs.planning.game import PlanningGame


class PlanningMode(Mode[Any]):
    lab: "PlanningGame[Any]"

    def enter(self) -> Work[None]:
        return self.lab.planner.solve()

    def follow_knob(self) -> Work[None]:
        """A setting has been turned."""
        return self.enter()


class Plan(PlanningMode):
    name = "plan"
    label = phrase("plan")

    def follow_knob(self) -> Work[None]:
        return self.finish()

    def step(self) -> Work[None]:
        return self.lab.planner.forward_watching(self.lab.state_in_view)

    def finish(self) -> Work[None]:
        return self.lab.planner.finish()

    def finished(self) -> bool:
        return self.lab.planner.at_end

    def code(self) -> Sequence[str]:
        return self.lab.planner.code()

    def code_reveals(self, parts: Collection[str]) -> bool:
        """A step's lines hold nothing but the values before and after it, and the rules."""
        return "values" in parts

    def charts(self) -> Mapping[str, Chart]:
        return {"change": largest_changes(self.lab.planner)}


class QValues(Plan):
    name = "q"
    label = phrase("Q-values")


class Walking(PlanningMode):
    name = "walk"
    label = phrase("walk")
    walk: Walk
    crowd: Crowd | None

    def reset(self) -> None:
        self._luck, self._whims = self.lab.stream("walk"), self.lab.stream("walker")
        self.walk, self.crowd = self.lab.new_walk(self._luck), None

    def step(self) -> Work[None]:
        yield from self.lab.planner.solve()
        if self.walk.over:
            self._walk_again()
        elif self._is_random or not self.finished():
            self.walk.move(self._walker(self._whims))

    def steer(self, action: int) -> None:
        """Once a walk is over, any action begins a new one."""
        if self.walk.over:
            self._walk_again()
        else:
            self.walk.steer(action)

    def send_crowd(self) -> Work[None]:
        lab = self.lab
        yield from lab.planner.solve()
        if lab.start_has_value:
            walker = self._walker(lab.stream("walkers"))
            self.crowd = yield from many_walks(lab.world, walker, lab.stream("walks"))

    def finish(self) -> Work[None]:
        for _ in range(min(LONGEST_WALK, 100 * len(self.lab.world.states))):
            yield from self.step()
            if self.finished():
                break
            yield None

    def finished(self) -> bool:
        return self.walk.over or bool(self.lab.planner.valueless[self.walk.state])

    def code(self) -> Sequence[str]:
        walker = "walkers.RandomChooser" if self._is_random else "walkers.PolicyFollower"
        return ["loop.train", walker, "simulator.Simulator"]

    @property
    def _is_random(self) -> bool:
        return self.lab.planner.at_random

    def _walker(self, rng: Generator) -> Walker:
        if self._is_random:
            return RandomChooser(self.lab.world.mdp.allowed, rng)
        assert self.lab.planner.truth is not None
        return PolicyFollower(self.lab.planner.truth.policy)

    def _walk_again(self) -> None:
        self.walk = self.lab.new_walk(self._luck)
