"""The learning lab: any world, with its model hidden from the agent."""

from pathlib import Path

from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.common.work import Work
from rltui.labs.curves import checkpoints
from rltui.labs.lab import Reading, action, fact, interrupting_action
from rltui.labs.qlearn.beliefs import Beliefs, Yardstick
from rltui.labs.qlearn.casino import casino_in
from rltui.labs.qlearn.experiment import Results, dice
from rltui.labs.qlearn.learners import LEARNERS, Learner, LearnerName
from rltui.labs.qlearn.listener import tables_of
from rltui.labs.qlearn.modes import Compare, Curves, Edit, Learn
from rltui.labs.qlearn.pupil import Pupil
from rltui.labs.qlearn.rivals import learner_of
from rltui.labs.qlearn.settings import LIVE, QLearnSettings, checked_rivals
from rltui.labs.world.maplab import MapLab, Move
from rltui.labs.world.tables import read_world
from rltui.numerics.truth.solve import true_values
from rltui.rl.arrays import Floats


class QLearnGame(MapLab[QLearnSettings]):
    name = "qlearn"
    settings_type = QLearnSettings
    default_scene = "classic"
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
        changed = self.settings.differences(before).keys()
        if changed == {"rivals"} or (changed <= LIVE and not self.pupil.done):
            self.pupil.retune(self.settings.task(self.world, self.settings.learner))
            self.mode_of(Compare).forget()
        else:
            self.reset()

    @property
    def learner(self) -> Learner:
        return LEARNERS[self.settings.learner]

    @property
    def racing(self) -> list[str]:
        foil = "double-q" if casino_in(self.world) else "sarsa"
        return list(
            self.settings.rivals or dict.fromkeys(("q-learning", foil, self.settings.learner))
        )

    @property
    def beliefs(self) -> Beliefs:
        """The learner on screen's."""
        moves = self.pupil.env.moves
        if self._beliefs is None or self._beliefs[0] != moves:
            self._beliefs = (moves, Beliefs(self.world, self.pupil.agent.q))
        return self._beliefs[1]

    @property
    def tables(self) -> Floats:
        return tables_of(self.pupil.agent)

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

    @interrupting_action
    def rival(self, learner: LearnerName) -> Work[None] | None:
        """Enter a learner in the race, or take it out."""
        racing = self.racing
        others = [rival for rival in racing if learner_of(rival) != learner]
        if not others:
            raise InputError(tr("A race needs a learner. Add another first."))
        return self.set(rivals=[*racing, learner] if others == racing else others)

    @interrupting_action
    def line_up(self, rivals: str) -> Work[None] | None:
        """Name all who race, as in `"sarsa, dyna-q planning=50"`."""
        return self.set(rivals=rivals)

    def _compared(self, learner: str) -> Results | None:
        """By its name as a rival. Failing that, a learner's bare name finds its first entry."""
        everyone = self.mode_of(Compare).results
        name = self.settings.learner if learner == "yours" else " ".join(checked_rivals(learner))
        alike = (each for rival, each in everyone.items() if learner_of(rival) == name)
        results = everyone.get(name) or next(alike, None)
        return results if results and results.done else None

    @fact
    def compared_return(self, learner: str) -> float | None:
        """A rival's mean return over the comparison's last tenth. `yours` is the `learner`."""
        results = self._compared(learner)
        return results.final_return().mean if results else None

    @fact
    def compared_error(self, learner: str) -> float | None:
        """The `error`, averaged over that rival's agents."""
        results = self._compared(learner)
        return results.error() if results else None

    @fact
    def compared_moves(self, learner: str) -> float | None:
        """The real moves that one of that rival's agents made in all its episodes, on average."""
        results = self._compared(learner)
        return results.mean_moves() if results else None

    @fact
    def compared_lead(self, learner: str) -> float | None:
        """How much better that rival's return is than the best of the others'."""
        comparison, results = self.mode_of(Compare), self._compared(learner)
        others = [each.merit for each in comparison.results.values() if each is not results]
        return results.merit - max(others) if results and others and comparison.finished() else None

    @fact
    def compared_winner(self) -> str | None:
        """The rival with the best return."""
        comparison = self.mode_of(Compare)
        everyone = comparison.results
        return (
            max(everyone, key=lambda name: everyone[name].merit) if comparison.finished() else None
        )
