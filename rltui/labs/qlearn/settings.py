"""The learning lab's settings."""

from dataclasses import fields
from typing import Annotated

from rltui.common.errors import check_limit
from rltui.common.language import phrase
from rltui.labs.planning.planner import Method
from rltui.labs.qlearn.learners import LEARNERS, LearnerName
from rltui.labs.qlearn.runs import Task
from rltui.labs.settings import COUNTS, Knob
from rltui.labs.world.reports import choosing
from rltui.labs.world.tables import AnyWorldSettings
from rltui.rl.agents.tabular import Dials
from rltui.worlds.world import World, starting_anywhere

DIALS = tuple(dial.name for dial in fields(Dials) if dial.name != "gamma")
"""The settings that are a learner's own, and not the world's."""
LIVE = {*DIALS, "random_starts", "most_moves"}
"""These turn without a restart."""


class QLearnSettings(AnyWorldSettings, frozen=True):
    learner: Annotated[
        LearnerName,
        Knob(
            phrase("learner"),
            phrase("Q-learning learns the best policy's values; SARSA those of its own."),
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
    n: Annotated[
        int,
        Knob(
            phrase("n steps"),
            phrase("How many real rewards a target waits for, before it guesses the rest."),
            1,
            1000,
            stops=(1, 2, 3, 4, 8, 16, 32, 64),
        ),
    ] = 4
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
    random_starts: Annotated[
        bool,
        Knob(
            phrase("random starts"),
            phrase("Begin each episode on any floor square, or in any state but an end."),
        ),
    ] = False
    episodes: Annotated[
        int,
        Knob(phrase("episodes"), phrase("How many episodes End runs to."), 1, 10**6, stops=COUNTS),
    ] = 500
    most_moves: Annotated[
        int,
        Knob(
            phrase("most moves"),
            phrase("An episode is cut off after this many moves."),
            1,
            10**5,
            stops=COUNTS,
        ),
    ] = 200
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

    def task(self, world: World, learner: str) -> Task:
        mdp = (
            starting_anywhere(world.played, choosing(world)) if self.random_starts else world.played
        )
        dials = Dials(**{dial.name: getattr(self, dial.name) for dial in fields(Dials)})
        return Task(mdp, LEARNERS[learner].kind(), dials, self.episodes, self.most_moves)
