"""The learning lab's settings."""

from collections.abc import Collection, Mapping
from dataclasses import fields
from typing import Annotated, Any, Self

from msgspec.structs import replace

from rltui.common.errors import check_limit
from rltui.common.language import phrase, tr
from rltui.labs.planning.planner import Method
from rltui.labs.qlearn.learners import LEARNERS, LearnerName
from rltui.labs.qlearn.rivals import SHAPE, learner_of, own_dials, read_rivals
from rltui.labs.qlearn.runs import Task
from rltui.labs.settings import Knob, settings_of
from rltui.labs.world.knobs import Episodes, MostMoves, NSteps, RandomStarts
from rltui.labs.world.reports import choosing
from rltui.labs.world.tables import AnyWorldSettings
from rltui.rl.agents.tabular import Dials
from rltui.worlds.world import World, starting_anywhere

DIALS = [dial.name for dial in fields(Dials)]
STEP_SIZE = ("alpha", "shrink_alpha")
LIVE = {*DIALS, "rivals", "random_starts", "most_moves"} - {"gamma"}
"""These turn without a restart."""


def _why_idle(dial: str) -> str:
    if dial in STEP_SIZE:
        return tr("A plain average doesn't use it. Turn that off, and it will count.")
    users = ", ".join(tr(each.label) for each in LEARNERS.values() if dial in each.dials)
    return tr("This learner doesn't use it. Choose {learner}, and it will count.", learner=users)


def checked_rivals(given: object) -> tuple[str, ...]:
    return read_rivals(given, settings_of(QLearnSettings))


class QLearnSettings(AnyWorldSettings, frozen=True):
    learner: Annotated[
        LearnerName,
        Knob(
            phrase("learner"),
            phrase("The algorithm that learns, from experience alone."),
            names={name: learner.label for name, learner in LEARNERS.items()},
        ),
    ] = "q-learning"
    alpha: Annotated[
        float, Knob(phrase("α step size"), phrase("How far one move shifts a Q-value."), 0, 1, 0.05)
    ] = 0.5
    epsilon: Annotated[
        float,
        Knob(
            phrase("ε exploring"), phrase("The chance of a random move."), 0, 1, 0.05, chance=True
        ),
    ] = 0.2
    shrink_alpha: Annotated[
        bool,
        Knob(
            phrase("shrinking α"),
            phrase("α shrinks for moves tried often, so that slips average out."),
        ),
    ] = False
    average: Annotated[
        bool,
        Knob(
            phrase("plain average"),
            phrase("In place of α, a Q-value's nth update moves it 1/n of the way."),
        ),
    ] = False
    n: NSteps = 4
    planning: Annotated[
        int,
        Knob(
            phrase("planning steps"),
            phrase("How many moves Dyna-Q imagines after each real one."),
            0,
            1000,
            stops=(0, 1, 2, 5, 10, 20, 50, 100),
        ),
    ] = 5
    random_starts: RandomStarts = False
    episodes: Episodes = 500
    most_moves: MostMoves = 200
    rivals: Annotated[
        tuple[str, ...],
        Knob(
            phrase("rivals"),
            phrase("Who races. By default Q-learning, SARSA (at the casino, double Q) and yours."),
            shape=SHAPE,
            in_pane=False,
            read=checked_rivals,
        ),
    ] = ()
    runs: Annotated[
        int,
        Knob(
            phrase("runs"), phrase("How many agents `rltui run` trains."), 1, 10**4, in_pane=False
        ),
    ] = 1
    method: Annotated[
        Method,
        Knob(
            phrase("method"),
            phrase("Unused here; accepted so that grid scenes open."),
            in_pane=False,
        ),
    ] = "value"

    def __post_init__(self) -> None:
        super().__post_init__()
        check_limit("runs × episodes", self.runs * self.episodes, 10**7)

    def idle(self) -> Mapping[str, str]:
        """The dials that neither the learner nor any of its rivals would heed."""
        heeded = {dial for rival in (self.learner, *self.rivals) for dial in self._heeded_by(rival)}
        return {dial: _why_idle(dial) for dial in {*DIALS} - {*heeded, "gamma"}}

    def _heeded_by(self, rival: str) -> set[str]:
        own = own_dials(rival, settings_of(type(self)))
        replaced = STEP_SIZE if own.get("average", self.average) else ()
        return {*LEARNERS[learner_of(rival)].dials} - {*own, *replaced}

    def worth_naming(self, turned: Collection[str]) -> Collection[str]:
        return {*turned, "alpha", "epsilon", "n", "planning"}

    def edited_since(self, before: Self) -> bool:
        return super().edited_since(replace(before, rivals=self.rivals))

    def task(self, world: World, rival: str) -> Task:
        """A learner's bare name is a rival's too."""
        mdp = (
            starting_anywhere(world.played, choosing(world)) if self.random_starts else world.played
        )
        dials: dict[str, Any] = {dial: getattr(self, dial) for dial in DIALS}
        dials |= own_dials(rival, settings_of(type(self)))
        kind = LEARNERS[learner_of(rival)].kind()
        return Task(mdp, kind, Dials(**dials), self.episodes, self.most_moves)
