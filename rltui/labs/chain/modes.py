"""The chain lab's modes. They all step the same chain."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from rltui.common.language import phrase
from rltui.common.work import Work
from rltui.labs.arguments import index_of
from rltui.labs.chain.charts import recent_chart
from rltui.labs.chain.draft import Draft
from rltui.labs.chain.evidence import Evidence, evidence_of
from rltui.labs.charts import Chart
from rltui.labs.modes import Mode

if TYPE_CHECKING:
    from rltui.labs.chain.game import ChainGame  # noqa: F401 - named in quotes below

WALKED_UP_TO = 20_000
"""End leaps over a longer stretch than this, and the counting starts afresh."""


class ChainMode(Mode["ChainGame"]):
    def step(self) -> Work[None]:
        lab = self.lab
        lab.forward(lab.stepper.plainly(lab.now))
        yield from lab.look_ahead()

    def advance(self, times: int) -> Work[None]:
        lab = self.lab
        for done in range(times):
            lab.forward(lab.stepper.quickly(lab.now))
            yield (done + 1) / times
        yield from lab.look_ahead()

    def finish(self) -> Work[None]:
        steps = self.lab.settings.steps
        ahead = steps - self.lab.now.step
        if ahead > WALKED_UP_TO:
            return self.lab.leap_to(steps)
        return self.advance(ahead if ahead > 0 else min(steps, WALKED_UP_TO))

    def code(self) -> Sequence[str]:
        return ["markov.run_chain"]

    def charts(self) -> Mapping[str, Chart]:
        return {"distribution": recent_chart(self.lab)}


class Throw(ChainMode):
    name = "throw"
    label = phrase("throw")


class Diagram(ChainMode):
    name = "diagram"
    label = phrase("diagram")


class History(ChainMode):
    name = "chart"
    label = phrase("chart")


class MemoryTest(ChainMode):
    name = "memory"
    label = phrase("memory")

    def evidence(self) -> Evidence | None:
        """None until the outlook is known, and for a chain with too many looks."""
        lab = self.lab
        if lab.outlook is None or lab.outlook.memory is None:
            return None
        return evidence_of(lab.outlook.memory, len(lab.looks), lab.after_seeing)


class Editor(ChainMode):
    name = "edit"
    label = phrase("edit")
    edits = True

    cursor = (1, 0)
    """A row of the draft, where 0 is the start, and a column."""

    def begin(self, draft: Draft) -> None:
        self.draft = draft
        self.keep_cursor_within()

    def look(self, row: int, column: int) -> None:
        size = len(self.draft.names)
        self.cursor = (row and index_of(row, size, "row") + 1, index_of(column, size, "column"))

    def keep_cursor_within(self) -> None:
        size = len(self.draft.names)
        self.cursor = (min(self.cursor[0], size), min(self.cursor[1], size - 1))
