"""The chain lab's keys, and how its panels share the screen."""

from rltui.common.language import tr
from rltui.labs.chain.lab import Chain
from rltui.labs.chain.words import kind_of, shown_names
from rltui.ui.drawing.inks import MARKERS
from rltui.ui.drawing.lines import Block, Span, beside, fit, joined, stack, widest, wrap
from rltui.ui.keys import STEPS, Key, arrows
from rltui.ui.views.chain import diagram, editor, history, memory, panels
from rltui.ui.views.chain.symbols import symbol
from rltui.ui.views.view import View

THROWER_WIDTH = 17


class ChainView(View[Chain]):
    focus = 0
    """The state to keep in sight, where there are too many to show."""

    def about(self) -> str:
        return {
            "throw": tr(
                "Three views of one chain: where this thrower went, how often they were in each "
                "state, and the exact chances. The lit row of the matrix gives their next throw."
            ),
            "diagram": tr(
                "Each arrow is a move and its chance; ↺ is the chance of staying. 1,000 throwers "
                "all throw at once."
            ),
            "chart": tr(
                "Each state's exact chance, step by step. The dotted lines are its share in the "
                "long run."
            ),
            "memory": tr(
                "The chances of the next throw, given the last two, or more where it takes more "
                "to tell. In a Markov chain only the last one matters."
            ),
            "edit": tr(
                "Change the chances, the start and the states. The chain follows whenever every "
                "row adds up to 1. Type 0.7, 70 or 7/10. Renaming and removing act on the cursor's "
                "column. Ctrl+S saves it as a scene."
            ),
        }[self.lab.mode]

    def opened(self) -> None:
        if self.lab.outlook is None:
            self.page.runner.run(self.lab.look_ahead())

    def unsaved(self) -> bool:
        return not self.lab.balanced()

    def paces(self) -> tuple[tuple[float, ...], float] | None:
        return None if self.lab.mode == "edit" else ((1, 2, 4, 12, 60, 600), 2)

    def keys(self) -> list[Key]:
        if self.lab.mode == "edit":
            return editor.keys(self)
        return [
            self.key(
                "space enter",
                tr("throw") if panels.throws_blocks(self.lab) else tr("one step"),
                "step",
            ),
            self.key("backspace", tr("rewind"), "back"),
            self.key("t", "+10", "step", times=10),
            self.key("y", "+100", "step", times=100),
            *[arrows(tr("scroll"), self._scroll)] * (len(self.lab.names) > 3),
        ]

    def _scroll(self, way: str) -> None:
        self.focus = min(max(self.focus + 3 * sum(STEPS[way]), 0), len(self.lab.names) - 1)

    def draw(self, width: int, height: int) -> Block:
        lab = self.lab
        kind = self._kind(width - 2)
        if lab.mode == "edit" and not lab.balanced():
            return editor.draw(self, width, height)
        if lab.mode == "edit":
            top = editor.draw(self, width, height - len(kind) - 1)
            shares = self._long_run()
            picture = diagram.diagram(lab, width - 2, height - len(top + shares + kind), 0)
            return stack(top, shares, kind, self.part("diagram", picture), height=height)
        status: Block = [[" ", Span(tr("Step {step:,}", step=lab.now.step), "bold")]]
        if lab.now.step != (counted := int(lab.now.counts.sum())):
            status = [
                [*status[0], Span("   " + tr("counting the last {count:,}", count=counted), "dim")]
            ]
        if not lab.now.step and lab.first.max() < 1 and self.shows("exact"):
            status = [
                [
                    *status[0],
                    Span(
                        "   " + tr("The start is itself drawn by chance; Exact doesn't peek."),
                        "dim",
                    ),
                ]
            ]
        room = height - 1 - len(kind)
        if lab.mode == "memory":
            thrower = [
                fit(line, THROWER_WIDTH + 8) for line in panels.thrower(self, THROWER_WIDTH + 6)
            ]
            top = beside(thrower, memory.draw(self, width - THROWER_WIDTH - 12, height - 1))
            picture = diagram.diagram(lab, width - 2, height - len(top) - 1, self.moving("step"))
            return stack(status, top, self.part("diagram", picture), height=height)
        if lab.mode == "chart":
            table = panels.chances(self, self.focus, width - 2, min(room // 3, len(MARKERS)))
            return stack(
                status + table,
                history.draw(self, self.focus, width - 2, room - len(table)),
                kind,
                height=height,
            )
        if lab.mode == "diagram" and (picture := self._diagram(width - 2, room)):
            return stack(status, picture, kind, height=height)
        return stack(status + self._three_views(width, room), kind, height=height)

    def _three_views(self, width: int, height: int) -> Block:
        rows = min(len(self.lab.names), max((height - 2) // 2, 1))
        side = max(THROWER_WIDTH, width // 5)
        thrower = [fit(line, side + 1) for line in panels.thrower(self, side)]
        top = beside(thrower, panels.chances(self, self.focus, width - side - 4, rows))
        rows = max(min(rows, height - len(top) - 1), 1)
        matrix = panels.matrix(
            self,
            self.focus,
            max(width - 34, width // 2) if len(self.lab.names) < 6 else width // 2,
            rows,
        )
        middle = beside(
            matrix, panels.arithmetic(self, self.focus, width - widest(matrix) - 3, rows)
        )
        rest = height - len(top) - len(middle)
        rest -= 3 if rest > 13 else 1
        picture = self._diagram(width // 2, rest) if width >= 110 and rest >= 12 else []
        plot = (
            history.draw(self, self.focus, width - widest(picture) - 4, rest) if rest >= 6 else []
        )
        return stack(top, middle, beside(picture, plot), height=height)

    def _diagram(self, width: int, height: int) -> Block:
        picture = diagram.diagram(self.lab, width, height, self.moving("step"))
        rows = min(height - len(picture) - 1, 10)
        crowd = diagram.crowd(self.lab, width, rows) if picture and rows >= 0 else []
        return self.part("diagram", picture) + self.part("crowd", crowd)

    def _long_run(self) -> Block:
        lab = self.lab
        if lab.outlook is None or len(lab.names) > diagram.MOST_STATES:
            return []
        average = enumerate(lab.outlook.far.average)
        shares: Block = [[symbol(state, len(lab.names)), f" {p:.3f}"] for state, p in average]
        return self.part(
            "stationary", [[Span(tr("Long run"), "bold"), "  ", *joined(shares, "  ")]]
        )

    def _kind(self, width: int) -> Block:
        lab = self.lab
        if lab.outlook is None:
            return []
        return self.part(
            "kind",
            wrap(" ".join(kind_of(lab.outlook.far, lab.first, shown_names(lab.names))), width),
        )
