"""The map editor's mode."""

from collections.abc import Sequence
from typing import Any, TypeVar

from rltui.common.language import phrase
from rltui.common.work import Work
from rltui.labs.modes import Mode
from rltui.labs.world.maplab import MapLab

M = TypeVar("M", bound=MapLab[Any])


class Editing(Mode[M]):
    """It has no steps of its own: a lesson's `step` and `finish` go to the lab's first mode."""

    name = "edit"
    label = phrase("edit")
    edits = True

    def is_offered(self) -> bool:
        return self.lab.has_map

    @property
    def _first(self) -> Mode[Any]:
        return next(iter(self.lab.modes.values()))

    def step(self) -> Work[None] | None:
        return self._first.step()

    def finish(self) -> Work[None] | None:
        return self._first.finish()

    def finished(self) -> bool:
        return self._first.finished()

    def code(self) -> Sequence[str]:
        return self._first.code()
