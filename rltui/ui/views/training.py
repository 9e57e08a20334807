"""For labs with nets: starting the trainer early, and saying why it can't run."""

from typing import Any, TypeVar

from rltui.common.language import tr
from rltui.labs.trainer.lab import TrainingLab
from rltui.ui.drawing.lines import Block, Span, indent, wrap
from rltui.ui.keys import Key
from rltui.ui.views.view import View

L = TypeVar("L", bound=TrainingLab[Any])


class StartsTrainer(View[L]):
    def opened(self) -> None:
        if self.lab.trainer.trouble is None:
            self.lab.trainer.start()


class NeedsTrainer(StartsTrainer[L]):
    """Its lab has a mode `hand`, which works without."""

    def draw_working(self, width: int, height: int) -> Block:
        raise NotImplementedError

    def working_keys(self) -> list[Key]:
        raise NotImplementedError

    def working_paces(self) -> tuple[tuple[float, ...], float] | None:
        return None

    def draw_deserted(self, width: int, height: int) -> Block:
        """Its world with no net in it, or nothing if there is no room."""
        raise NotImplementedError

    def is_out_of_order(self) -> bool:
        return self.lab.trainer.trouble is not None

    def paces(self) -> tuple[tuple[float, ...], float] | None:
        return None if self.is_out_of_order() else self.working_paces()

    def keys(self) -> list[Key]:
        if not self.is_out_of_order():
            return self.working_keys()
        return [
            self.key("r enter", tr("restart"), "restart"),
            self.key("space", tr("by hand"), "show", mode="hand"),
        ]

    def draw(self, width: int, height: int) -> Block:
        if not self.is_out_of_order():
            return self.draw_working(width, height)
        if self.page.allows("restart"):
            advice = tr("Press r to start it again, or Space to play by hand.")
        else:
            advice = tr("PgDn skips this step, and Esc leaves. Lessons in other labs still work.")
        why = Span(str(self.lab.trainer.trouble), "bad bold")
        words = [[], *wrap(why, width - 2), [], *wrap(advice, width - 2), []]
        return indent(words + self.draw_deserted(width - 2, height - len(words)))
