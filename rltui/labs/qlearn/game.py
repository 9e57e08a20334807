"""The learning lab: any world, with its model hidden from the agent."""

from pathlib import Path

from rltui.common.work import Work
from rltui.labs.curves import checkpoints
from rltui.labs.lab import Reading, action
from rltui.labs.qlearn.beliefs import Beliefs, Yardstick
from rltui.labs.qlearn.experiment import dice
from rltui.labs.qlearn.learners import LEARNERS, Learner
from rltui.labs.qlearn.modes import Compare, Curves, Edit, Learn
from rltui.labs.qlearn.pupil import Pupil
from rltui.labs.qlearn.settings import LIVE, QLearnSettings
from rltui.labs.world.maplab import MapLab, Move
from rltui.labs.world.tables import read_world
from rltui.numerics.truth.solve import true_values


class QLearnGame(MapLab[QLearnSettings]):
    name = "qlearn"
    settings_type = QLearnSettings
    default_scene = "classic"
    borrowed_scenes = ("grid", "mdp")
    mode_types = (Learn, Curves, Compare, Edit)

    @classmethod
    def read_scene(cls, path: Path) -> Reading:
        return read_world(path)

    def reset(self) -> None:
        super().reset()
        self.pupil = Pupil(
            self.settings.task(self.world, self.settings.learner), *dice(self.stream)
        )
        self.truth: Yardstick | None = None
        self.errors: dict[int, float] = {}
        """After some of the episodes, by their number."""
        self._checkpoints = checkpoints(self.settings.episodes)
        self._beliefs: tuple[int, Beliefs] | None = None
        self.mode_of(Compare).forget()

    def adapt(self, before: QLearnSettings) -> None:
        if self.settings.differences(before).keys() <= LIVE and not self.pupil.done:
            self.pupil.retune(self.settings.task(self.world, self.settings.learner))
            self.mode_of(Compare).forget()
        else:
            self.reset()

    @property
    def learner(self) -> Learner:
        return LEARNERS[self.settings.learner]

    @property
    def beliefs(self) -> Beliefs:
        """The learner on screen's."""
        moves = self.pupil.env.moves
        if self._beliefs is None or self._beliefs[0] != moves:
            self._beliefs = (moves, Beliefs(self.world, self.pupil.agent.q))
        return self._beliefs[1]

    def solve(self) -> Work[Yardstick]:
        if self.truth is None:
            self.truth = Yardstick(self.world, *(yield from true_values(self.world.mdp)))
        return self.truth

    def turn(self, steered: int | None = None) -> Work[None]:
        """One move, watched."""
        truth = yield from self.solve()
        if not self.pupil.done:
            self.pupil.move(steered)
            self._measure(truth)

    def learn_to_the_end(self) -> Work[None]:
        """The last episode is watched, so that there is an update to show."""
        truth = yield from self.solve()
        for episode in self._checkpoints:
            yield from self.pupil.hurry_to(min(episode, self.pupil.episodes - 1))
            self._measure(truth)
            yield self.pupil.env.episodes / self.pupil.episodes
        yield from self.episode()

    def _measure(self, truth: Yardstick) -> None:
        env = self.pupil.env
        due = not env.length and env.episodes in self._checkpoints
        if (
            due
            and env.episodes not in self.errors
            and (error := truth.error(self.beliefs)) is not None
        ):
            self.errors[env.episodes] = error

    @action
    def move(self, to: Move) -> Work[None]:
        """On a map, steer the agent. It learns from your move as from its own."""
        return self.turn(self.map_world.actions.index(to))

    @action
    def take(self, name: str) -> Work[None]:
        """The same in any world, by the action's name."""
        return self.turn(self.action_named(name, int(self.pupil.env.state)))

    @action
    def episode(self) -> Work[None]:
        """Let the agent go on to the end of this episode."""
        before = self.pupil.env.episodes
        while self.pupil.env.episodes == before and not self.pupil.done:
            yield from self.turn()
            yield None

    @action
    def compare(self) -> Work[None]:
        """Train 100 agents of each kind."""
        return self.switch_to(Compare).step()
