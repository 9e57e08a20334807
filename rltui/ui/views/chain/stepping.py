"""The screens on which a chain is watched: its three views, its diagram and its chart."""

from rltui.common.language import tr
from rltui.ui.drawing.chart import draw_chart
from rltui.ui.drawing.inks import MARKERS
from rltui.ui.drawing.lines import Block, beside, cut, fit, stack, widest, window
from rltui.ui.views.chain import diagram, panels
from rltui.ui.views.chain.view import THROWER_WIDTH, SteppingView


def chart(view: SteppingView, width: int, height: int) -> Block:
    data = view.lab.mode.charts()["distribution"]
    data = data._replace(
        series=[each._replace(label=cut(each.label, 11)) for each in data.series],
        guides=data.guides if view.shows("stationary") else (),
    )
    return view.part("chart", draw_chart(data, width, height))


class ThrowView(SteppingView):
    def about(self) -> str:
        return tr(
            "Three views of one chain: where this thrower went, how often they were in each "
            "state, and the exact chances. The lit row of the matrix gives their next throw."
        )

    def draw(self, width: int, height: int) -> Block:
        kind = self.kind(width - 2)
        views = self._three_views(width, height - 1 - len(kind))
        return stack(self.status() + views, kind, height=height)

    def _three_views(self, width: int, height: int) -> Block:
        count = len(self.lab.names)
        rows = min(count, max((height - 2) // 2, 1))
        side = max(THROWER_WIDTH, width // 5)
        thrower = [fit(line, side + 1) for line in panels.thrower(self, side)]
        states = window(count, rows, self.lab.focus)
        top = beside(thrower, panels.chances(self, states, width - side - 4))
        rows = max(min(rows, height - len(top) - 1), 1)
        matrix = panels.matrix(self, max(width - 34, width // 2) if count < 6 else width // 2, rows)
        middle = beside(matrix, panels.arithmetic(self, width - widest(matrix) - 3, rows))
        rest = height - len(top) - len(middle)
        rest -= 3 if rest > 13 else 1
        picture = self._diagram(width // 2, rest) if width >= 110 and rest >= 12 else []
        plot = chart(self, width - widest(picture) - 4, rest) if rest >= 6 else []
        return stack(top, middle, beside(picture, plot), height=height)

    def _diagram(self, width: int, height: int) -> Block:
        picture = diagram.diagram(self.lab, width, height, self.moving("step"))
        rows = min(height - len(picture) - 1, 10)
        crowd = diagram.crowd(self.lab, width, rows) if picture and rows >= 0 else []
        return self.part("diagram", picture) + self.part("crowd", crowd)


class DiagramView(ThrowView):
    """Where the diagram doesn't fit, the three views stand in for it."""

    def about(self) -> str:
        return tr(
            "Each arrow is a move and its chance; ↺ is the chance of staying. 1,000 throwers "
            "all throw at once."
        )

    def draw(self, width: int, height: int) -> Block:
        kind = self.kind(width - 2)
        if picture := self._diagram(width - 2, height - 1 - len(kind)):
            return stack(self.status(), picture, kind, height=height)
        return super().draw(width, height)


class HistoryView(SteppingView):
    def about(self) -> str:
        return tr(
            "Each state's exact chance, step by step. The dotted lines are its share in the "
            "long run."
        )

    def draw(self, width: int, height: int) -> Block:
        lab, kind = self.lab, self.kind(width - 2)
        room = height - 1 - len(kind)
        rows = min(room // 3, len(MARKERS))
        states = window(len(lab.names), rows, lab.focus) if lab.focus else lab.likeliest(rows)
        table = panels.chances(self, states, width - 2)
        plot = chart(self, width - 2, room - len(table))
        return stack(self.status() + table, plot, kind, height=height)
