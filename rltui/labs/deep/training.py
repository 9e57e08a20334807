"""The lab's side of one training run, and its pace while it is watched."""

import math

from rltui.common.work import Work
from rltui.labs.deep.brains import Brain
from rltui.labs.deep.learners import LEARNERS
from rltui.labs.deep.orders import TESTS, Build, Export, OneUpdate, Standing, Test, Train
from rltui.labs.deep.settings import DeepSettings
from rltui.labs.trainer.link import Job, Trainer

MOVES_A_SECOND = 30
"""Of the game that is being watched."""
WATCHED_SECONDS = 26
"""A usual run is paced to take this long."""
SPEED_UP = 50
"""How many times faster it goes by then."""
STRETCHES = 100


class Training:
    def __init__(self, trainer: Trainer, settings: DeepSettings, seed: int) -> None:
        self._trainer, self.settings = trainer, settings
        self._job = Job("rltui.labs.deep.pupil:Pupil", Build(settings, seed))
        self.standing: Standing | None = None
        """None until the trainer has made the learner."""
        self.first_brain: Brain | None = None
        usual = LEARNERS[settings.learner].usual_moves[settings.world]
        self._usual = min(usual, settings.steps)
        self.expected_moves = self._usual if settings.stop_if_solved else settings.steps
        self._stretch = min(self.expected_moves, 2 * self._usual) / STRETCHES
        """Moves in one order, and the most that a watched move has to wait for."""
        self._due = 0.0
        self._ordered: int | None = None
        """The moves that the trainer is working toward, ahead of what is shown."""
        self._arrived: list[Standing] = []

    @property
    def moves(self) -> int:
        return self.standing.moves if self.standing else 0

    @property
    def tests(self) -> tuple[Test, ...]:
        return self.standing.tests if self.standing else ()

    @property
    def over(self) -> bool:
        return bool(self.standing and self.standing.ending)

    def begin(self) -> Work[None]:
        if self.standing is None:
            yield from self._ask(Train(0))

    def keep_pace(self) -> Work[None]:
        """For each move that is watched. A stretch is ordered early, so none is waited for."""
        yield from self.begin()
        self._due += self._pace()
        if self._ordered is not None and self._due >= self._ordered:
            yield from self._catch_up()
        if self._ordered is None and not self.over:
            self._ordered = max(self.moves + 1, round(self._due + self._stretch))
            self._trainer.order(self._job, Train(self._ordered), self._arrived.append)

    def update(self) -> Work[None]:
        yield from self.begin()
        yield from self._ask(OneUpdate())

    def train(self, until: int) -> Work[None]:
        """As fast as it goes."""
        yield from self.begin()
        while not self.over and self.moves < until:
            yield from self._ask(Train(min(self.moves + self._usual // TESTS + 1, until)))
            # A run that may stop at any moment has no known end, so this only ever nears it.
            yield self.moves / min(until, max(self.expected_moves, self.moves * 1.2))

    def export(self) -> Work[bytes]:
        files: list[bytes] = []
        yield from self._trainer.ask(self._job, Export(), files.append)
        return files[0]

    def _pace(self) -> float:
        """Moves of training for one that is watched.

        Some runs need a fifth of the usual moves, and some three times as many. The pace grows
        exponentially, so that any of them takes about half a minute, and clumsy tries can be seen.
        """
        growth = math.log(SPEED_UP) / (MOVES_A_SECOND * WATCHED_SECONDS)
        pace = growth * (self._due + self.expected_moves / (SPEED_UP - 1))
        return min(pace, self._stretch)

    def _ask(self, order: Train | OneUpdate) -> Work[None]:
        yield from self._catch_up()
        if not self.over:
            self._trainer.order(self._job, order, self._arrived.append)
            yield from self._catch_up()
        self._due = max(self._due, self.moves)

    def _catch_up(self) -> Work[None]:
        yield from self._trainer.settle()
        for standing in self._arrived:
            self.standing, self.first_brain = standing, self.first_brain or standing.brain
        self._arrived.clear()
        self._ordered = None
