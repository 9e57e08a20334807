"""The agent's latest self plays live, beside ghosts of its first try and of your best."""

from typing import TYPE_CHECKING, NamedTuple

from rltui.common.work import Work
from rltui.labs.deep.brains import Brain
from rltui.labs.deep.tries import Try
from rltui.rl.choosing import draw

if TYPE_CHECKING:
    from rltui.labs.deep.game import DeepGame

REST = 12
"""Steps between tries."""
RECOVERY = 50
"""Moves that must follow a shove, for the agent to have recovered."""
JOSTLE = 0.05
"""Each try after the first starts with up to this much of a shove, so that no two are alike."""
MOST_REPLAYS = 20


class Triumph(NamedTuple):
    """The moment that the agent passed your record."""

    record: Try
    tries: int
    """That it had trained for."""
    step: int
    """The race's clock."""


class Race:
    def __init__(self, lab: "DeepGame") -> None:
        self._lab, self._luck = lab, lab.stream("race")
        self._course = int(lab.stream("course").integers(2**31))
        self.clock = self.shoves = self.recoveries = 0
        self.first: Try | None = None
        """Its first try, played again whenever the course changes."""
        self._triumph: Triumph | None = None
        self._new_try()

    @property
    def triumph(self) -> Triumph | None:
        """A new record of yours has to be passed afresh."""
        return self._triumph if self._triumph and self._triumph.record is self._lab.best else None

    @property
    def exploring(self) -> bool:
        """While it trains, it plays as it does in training. Afterwards it always takes its best."""
        return not self._lab.training.over

    @property
    def lucky(self) -> bool:
        """Whether this try has passed your record before the agent's tests have.

        Even an untrained one does that now and then, and it is no triumph.
        """
        if not (self.yours and self.live.beats(self.yours)) or self.triumph or not self.exploring:
            return False
        test = self._lab.training.tests[-1]
        return not (test.moves and test.score > min(self.yours.score, self._lab.world.pass_mark))

    def _new_try(self) -> None:
        self.yours = self._lab.best
        self.live = Try(self._lab.world, self.yours.course if self.yours else self._course)
        if self.clock:
            self.live.shove(self._luck.uniform(-JOSTLE, JOSTLE))
        self.rested = 0
        self.last_shove: tuple[int, int] | None = None
        """After which of this try's moves it came, and its direction."""

    def line_up(self) -> None:
        """Start a new try if your record has changed, since it is run on your record's course."""
        if self.yours is not self._lab.best:
            self._new_try()

    def step(self, brain: Brain, first_brain: Brain) -> None:
        self.line_up()
        self.clock += 1
        if not self.live.over:
            self._move(brain)
        elif self.rested < REST:
            self.rested += 1
        else:
            self._new_try()
        if self.first is None or self.first.course != self.live.course:
            self.first, luck = Try(self._lab.world, self.live.course), self._lab.stream("race")
            self.first.play_out(lambda seen: draw(first_brain.chances(seen), luck))

    def skip_ahead(self, brain: Brain, first_brain: Brain) -> Work[None]:
        """To the moment that it passes your record, if it can; or else to a new try."""
        self._new_try()
        for _ in range(MOST_REPLAYS if self.yours else 0):
            while not (self.live.over or self.triumph):
                self.step(brain, first_brain)
                yield None
            if self.triumph:
                return
            self._new_try()

    def shove(self, direction: int) -> None:
        if not self.live.over:
            self.live.shove(direction)
            self.shoves += 1
            self.last_shove = self.live.moves, direction

    def _move(self, brain: Brain) -> None:
        live, seen = self.live, self.live.now.seen
        if self.exploring:
            live.move(draw(brain.chances(seen), self._luck))
        else:
            live.move(int(brain.scores(seen).argmax()))
        if self.last_shove and live.moves == self.last_shove[0] + RECOVERY and not live.over:
            self.recoveries += 1
        if self.yours and not self.triumph and live.beats(self.yours) and not self.lucky:
            self._triumph = Triumph(self.yours, self._lab.tries(), self.clock)
