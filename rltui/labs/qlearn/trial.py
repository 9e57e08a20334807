"""Many runs of one learner, measured episode by episode, for a figure."""

from collections.abc import Iterator
from functools import partial

from rltui.common.errors import InputError, unknown
from rltui.common.language import phrase, tr
from rltui.labs.qlearn import verdict
from rltui.labs.qlearn.experiment import batches
from rltui.labs.qlearn.runs import Runs
from rltui.labs.qlearn.settings import QLearnSettings
from rltui.labs.seeds import named_stream
from rltui.labs.trials import Measure, Trial
from rltui.labs.world.tables import shared_world

BATCHES = 4
"""Few, since sending one to be run takes as long as thirty thousand moves do."""
MEASURES = {
    "return": Measure(phrase("Mean return per episode")),
    "moves": Measure(phrase("Moves per episode")),
    "share": Measure(
        phrase("Share of episodes that begin so"), share=True, of=phrase("an action's name")
    ),
}


class LearningTrial(Trial[Runs]):
    def __init__(
        self, settings: QLearnSettings, seed: int, measure: str, of: str, points: int
    ) -> None:
        super().__init__(settings.episodes, points, settings.runs)
        rival, *others = settings.rivals or [settings.learner]
        if others:
            raise InputError(tr("A line takes one learner. Give each rival a [[line]] of its own."))
        self._world, self._seed, self._measure = shared_world(settings), seed, measure
        self._task = settings.task(self._world, rival)._replace(points=points)
        self._cut_short = 0
        if measure == "share":
            if of not in self._world.actions:
                raise unknown(tr("action"), of, self._world.actions)
            self._task = self._task._replace(opening=self._world.actions.index(of))

    def jobs(self) -> Iterator[Runs]:
        streams = partial(named_stream, self._seed)
        return batches(self._task, self.runs, streams, first=1, least=BATCHES)

    def take_in(self, job: Runs) -> None:
        score, runs = job.score, job.run + 1
        tally = {"return": score.returns, "moves": score.lengths, "share": score.openings}
        sign = self._world.sign if self._measure == "return" else 1
        self.curve.add_tally(runs, tally[self._measure], sign)
        self.runs_done += runs
        self._cut_short += int(score.cut_short)

    def notices(self) -> list[str]:
        world, task = self._world, self._task
        said = [
            verdict.cut_short(
                world, self._cut_short, self.runs_done * task.episodes, task.most_moves
            ),
            verdict.plans_on_luck(world, task.kind, task.dials),
        ]
        return list(filter(None, said))
