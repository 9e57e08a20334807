"""The prediction lab: a walker follows a fixed policy, and three agents learn what it is worth."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

import numpy as np

from rltui.common.errors import InputError
from rltui.common.language import phrase, tr
from rltui.common.work import Work, complete
from rltui.labs.curves import POINTS, checkpoints
from rltui.labs.lab import Reading, action, fact
from rltui.labs.predict.corridor import corridor_of
from rltui.labs.predict.errors import Errors, ErrorsByAlpha
from rltui.labs.predict.modes import Credit, Race
from rltui.labs.predict.predictors import PREDICTORS, PredictorName
from rltui.labs.predict.settings import STEP_SIZES, PredictSettings
from rltui.labs.predict.subject import subject_of
from rltui.labs.predict.walk import Walk
from rltui.labs.trials import AnyTrial, Measure
from rltui.labs.world.lab import WorldLab
from rltui.labs.world.maplab import Move
from rltui.labs.world.tables import read_world
from rltui.worlds.maps.world import MOVES, MapWorld

SOLVED_AT_ONCE = 100
"""A world of more states than this is solved at the first move."""
MOVES_AT_ONCE = 20


class PredictGame(WorldLab[PredictSettings]):
    name = "predict"
    settings_type = PredictSettings
    default_scene = "random-walk"
    mode_types = (Credit, Race)
    measures: ClassVar = {"error": Measure(phrase("RMS error"))}
    counted = "episodes"

    @classmethod
    def read_scene(cls, path: Path) -> Reading:
        return read_world(path)

    @classmethod
    def trial(
        cls, settings: PredictSettings, seed: int, measure: str, of: str, points: int
    ) -> Errors:
        return _measurable(Errors(settings, settings.predictor, seed, points))

    @classmethod
    def trials_along(
        cls, points: Sequence[PredictSettings], seed: int, measure: str, of: str
    ) -> list[AnyTrial]:
        first = points[0]
        if any(not STEP_SIZES.issuperset(each.differences(first)) for each in points):
            return super().trials_along(points, seed, measure, of)
        alphas = [each.dials(first.predictor).alpha for each in points]
        return [_measurable(ErrorsByAlpha(first, alphas, seed))]

    def reset(self) -> None:
        super().reset()
        self.subject = subject_of(self.settings)
        if len(self.world.states) <= SOLVED_AT_ONCE:
            complete(self.subject.solve())
        self.corridor = corridor_of(self.world)
        self.walk = Walk(self.subject, self.settings, self.seed)
        self.errors: dict[str, dict[int, float]] = {name: {} for name in PREDICTORS}
        """After the first episodes and some later ones, by their number."""
        self._checkpoints = {*range(POINTS), *checkpoints(self.settings.episodes)}
        self._measure()
        self.mode_of(Race).forget()

    @property
    def is_measurable(self) -> bool:
        truth = self.subject.truth
        return truth is not None and len(truth.measured) > 0

    @property
    def ways(self) -> tuple[str, ...]:
        """In which the walker can be steered."""
        if isinstance(self.world, MapWorld):
            return MOVES
        return ("left", "right") if self.corridor else ()

    def turn(self, move: Callable[[], None]) -> Work[None]:
        yield from self.subject.solve()
        if not self.mode_of(Credit).finished():
            move()
            if self.walk.over:
                self._measure()

    def share_done(self) -> float:
        return self.episodes_done() / self.settings.episodes

    def hurry(self) -> Work[None]:
        """From an episode's end, to the start of the last one."""
        last = self.settings.episodes - 1
        for stop in sorted({*self._checkpoints, last}):
            if self.episodes_done() < stop <= last:
                yield from self.walk.hurry_to(stop, self.share_done)
                self._measure()
                yield self.share_done()

    def _measure(self) -> None:
        if self.episodes_done() in self._checkpoints:
            for name, errors in self.errors.items():
                if (error := self._error_of(name)) is not None:
                    errors[self.episodes_done()] = error

    def _error_of(self, name: str) -> float | None:
        """`rms_error` in arrays: every frame asks, and that loop is quick only when compiled."""
        truth = self.subject.truth
        if truth is None or not self.is_measurable:
            return None
        misses = (self.walk.lanes[name].agent.values - truth.values)[truth.measured]
        return float(np.sqrt(np.mean(misses**2)))

    @action
    def move(self, to: Move) -> Work[None]:
        """Steer the walker, on a map or along a row of states. All three learn from your move."""
        if to not in self.ways:
            raise InputError(tr("The walker can't be steered that way in this world."))
        if self.corridor:
            return self.turn(partial(self.walk.push, to == "right"))
        return self.turn(partial(self.walk.move, MOVES.index(to)))

    @action
    def episode(self) -> Work[None]:
        """Let the walker go on to the end of this episode."""
        before = self.episodes_done()
        while self.episodes_done() == before < self.settings.episodes:
            yield from self.turn(self.walk.move)
            if self.walk.over or not self.moves() % MOVES_AT_ONCE:
                yield None

    @action
    def race(self) -> Work[None]:
        """Train many agents of each kind, on the same episodes."""
        return self.switch_to(Race).step()

    @fact
    def episodes_done(self) -> int:
        """Episodes finished."""
        return self.walk.env.episodes

    @fact
    def moves(self) -> int:
        """Moves made, over all episodes."""
        return self.walk.env.moves

    @fact
    def error(self, predictor: PredictorName) -> float | None:
        """The root mean square of its values' errors, over the states that aren't terminal."""
        return self._error_of(predictor)


def _measurable(trial: Errors) -> Errors:
    if not len(complete(trial.subject.solve()).measured):
        raise InputError(tr("No state here has a true value to measure an error from."))
    return trial
