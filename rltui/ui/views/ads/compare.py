"""The recipes and a plain table, side by side."""

from rltui.common.language import tr
from rltui.labs.ads.modes import COMPARED_NETS, CONTENDERS, Compare, Result
from rltui.ui.drawing.chart import draw_chart
from rltui.ui.drawing.inks import marker, series_ink
from rltui.ui.drawing.lines import Block, Cells, Span, stack, table
from rltui.ui.keys import Key
from rltui.ui.views.ads.view import NetView


class CompareView(NetView):
    def about(self) -> str:
        return tr(
            "32 nets of each recipe train in the same 32 worlds, beside a plain table. ± is "
            "the standard error."
        )

    def net_keys(self) -> list[Key]:
        return [self.key("space enter a", tr("compare"), "compare")]

    def draw_net(self, width: int, height: int) -> Block:
        mode = self.lab.mode_of(Compare)
        size = tr(
            "{nets} different worlds, {steps:,} visitors each",
            nets=COMPARED_NETS,
            steps=self.lab.settings.steps,
        )
        top: Block = [[" ", Span(size, "bold")]]
        if results := mode.results():
            top += self.part("results", _results(results))
        elif not self.page.runner.busy and self.page.allows("compare"):
            top = [[*top[0], "   ", Span(tr("Space runs them."), "gold")]]
        room = height - len(top) - (1 if height > 18 else 0)
        plot = draw_chart(mode.charts()["reward"], width - 2, room)
        return stack(top, self.part("reward", plot), height=height)


def _results(results: dict[str, Result | None]) -> Block:
    heads = ["", tr("regret"), tr("final clicks"), tr("best ads"), tr("dead")]
    rows: list[Cells] = [[Span(head, "dim") for head in heads]]
    for name, result in results.items():
        index = list(CONTENDERS).index(name)
        who = Span(f"{marker(index)} {tr(CONTENDERS[name])}", series_ink(index))
        rows.append([who, *(_figures(result) if result else ["·", "·", "–", "–"])])
    return table(rows, "<>>>><", gap=3)


def _figures(result: Result) -> list[Span | str]:
    counts = (result.best_ads_found, result.dead_outputs)
    return [
        Span(result.regret.text(0), "bold"),
        result.final_clicks.text(2),
        *("–" if count is None else f"{count:.1f}" for count in counts),
        *([Span(tr("blew up"), "bad")] if result.blew_up else []),
    ]
