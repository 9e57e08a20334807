"""A mode: one way to play a lab."""

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from rltui.common.work import Work
from rltui.labs.charts import Chart

if TYPE_CHECKING:
    from rltui.labs.lab import Lab

L = TypeVar("L", bound="Lab[Any]")


class Mode(Generic[L]):
    """What Space and End do, and what there is to see. A lab makes one of each, and keeps it."""

    name: ClassVar[str]
    """As lessons write it."""
    label: ClassVar[str]
    """A phrase for its tab."""
    edits: ClassVar[bool] = False
    """Whether it is the lab's editor, which `e` opens."""
    needs: ClassVar[Mapping[str, str]] = {}
    """Actions that are no use here without another, so that a lesson allows the two together."""

    def __init__(self, lab: L) -> None:
        self.lab = lab

    def is_offered(self) -> bool:
        """Whether it suits the scene."""
        return True

    def enter(self) -> Work[None] | None:
        """The learner has switched to it."""
        return None

    def step(self) -> Work[None] | None:
        raise NotImplementedError

    def advance(self, times: int) -> Work[None]:
        """Take several steps. Override it where many at once are quicker."""
        for done in range(times):
            yield from self.lab.step() or ()
            yield (done + 1) / times

    def finish(self) -> Work[None] | None:
        while not self.finished():
            yield from self.step() or ()
            yield None
        return None

    def finished(self) -> bool:
        return False

    def waits(self) -> bool:
        """Whether playing should stop here, until the learner does something."""
        return self.finished()

    def code(self) -> Sequence[str]:
        """What a step runs in `rltui.rl`, outermost first, such as `loop.train`."""
        raise NotImplementedError

    def remark_on_code(self) -> str:
        """Anything that a reader must know to make sense of the values in its code."""
        return ""

    def secrets(self) -> Sequence[str]:
        """Code, named as in `code`, whose values would tell the player what they have to find."""
        return ()

    def code_reveals(self, parts: Collection[str]) -> bool:
        """Whether the values in its code may tell what these parts of the screen would."""
        return bool(parts)

    def charts(self) -> Mapping[str, Chart]:
        """Its charts as they stand, by an English key."""
        return {}

    def runs_behind(self) -> Collection[int]:
        """If its charts show means, how many runs each line rests on so far."""
        return ()
