"""Playing by hand, in real time. A terminal never says that a key was let go, so keys are taps."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from rltui.common.language import phrase
from rltui.common.work import Work
from rltui.labs.deep.tries import Try
from rltui.labs.modes import Mode
from rltui.worlds.flap import Seen

if TYPE_CHECKING:
    from rltui.labs.deep.game import DeepGame  # noqa: F401

REST = 10
"""After a try, keys are ignored for this many steps: the last taps mustn't start the next."""
MOST_OWED = 2
"""So that a held key stops pushing when it is let go."""


class ByHand(Mode["DeepGame"]):
    name, label = "hand", phrase("by hand")
    needs: ClassVar = {"press": "step"}

    def reset(self) -> None:
        self._courses = self.lab.stream("hand")
        self.scores: list[int] = []
        """Of the tries so far."""
        self.last: Try | None = None
        """The latest try that has ended."""
        self.set_a_record = False
        """Whether that one did."""
        self._new_try()

    def _new_try(self) -> None:
        self.current = Try(self.lab.world, int(self._courses.integers(2**31)))
        self.rested = self._owed = 0
        self._pressed: int | None = None
        self._spare = 1

    def press(self, action: int) -> None:
        self._pressed = action
        self._owed = min(max(self._owed + (1 if action else -1), -MOST_OWED), MOST_OWED)

    def step(self) -> None:
        if not self.current.over:
            self.current.move(self._action())
            if self.current.over:
                self.last = self.current
                self.scores.append(self.current.score)
                self.set_a_record = self.lab.records.offer(self.current)
        elif self.rested < REST:
            self.rested += 1
        else:
            self._new_try()

    def _action(self) -> int:
        pressed, self._pressed = self._pressed, None
        if (idle := self.lab.world.idle) is not None:
            return idle if pressed is None else pressed
        # A cart must be pushed at every move. A push that nobody asked for is made up for next.
        if not self._owed:
            self._spare = -self._spare
        push = (1 if self._owed > 0 else -1) if self._owed else self._spare
        self._owed -= push
        return int(push > 0)

    def advance(self, times: int) -> Work[None]:
        for done in range(times):
            self.step()
            if self.waits():
                return
            yield done / times

    def finish(self) -> None:
        """Let go, and see how long it lasts."""
        while not self.current.over:
            self.step()

    def demonstrate(self) -> None:
        """A whole try by the rule of thumb, with a beginner's lapses."""
        world, luck = self.lab.world, self._courses

        def choose(seen: Seen) -> int:
            if luck.random() >= world.lapses:
                return world.knack(seen)
            return int(luck.integers(2)) if world.idle is None else world.idle

        self._new_try()
        self.scores.append(self.current.play_out(choose).score)
        self.last, self.set_a_record = self.current, False
        self.lab.records.stand_in(self.current)

    def waits(self) -> bool:
        return self.current.moves == 0

    def code(self) -> Sequence[str]:
        return ["deep.episode.Episode.move"]
