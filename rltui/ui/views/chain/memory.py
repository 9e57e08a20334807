"""The test of the Markov property."""

from itertools import groupby

from rltui.common.language import tr
from rltui.labs.chain.evidence import Evidence
from rltui.labs.chain.modes import MemoryTest
from rltui.ui.drawing.inks import series_ink
from rltui.ui.drawing.lines import Block, Cells, Line, Span, beside, fit, joined, stack, table, wrap
from rltui.ui.views.chain import panels
from rltui.ui.views.chain.diagram import diagram
from rltui.ui.views.chain.symbols import labels, symbol
from rltui.ui.views.chain.view import THROWER_WIDTH, SteppingView

RUNS_SHOWN = 4


class MemoryView(SteppingView):
    def about(self) -> str:
        return tr(
            "The chances of the next throw, given the last two, or more where it takes more "
            "to tell. In a Markov chain only the last one matters."
        )

    def draw(self, width: int, height: int) -> Block:
        lab, side = self.lab, THROWER_WIDTH + 6
        thrower = [fit(line, side + 2) for line in panels.thrower(self, side)]
        top = beside(thrower, self.part("memory", self._test(width - side - 6, height - 1)))
        # Here a shape stands for a look, so a state wears its look's.
        picture = diagram(lab, width - 2, height - len(top) - 1, self.moving("step"), lab.look_of)
        return stack(self.status(), top, self.part("diagram", picture), height=height)

    def _test(self, width: int, height: int) -> Block:
        if self.lab.outlook is None:
            return []
        if (evidence := self.lab.mode_of(MemoryTest).evidence()) is None:
            return wrap(tr("This test is for chains with up to four states."), width)
        verdict = (
            Span(tr("✓ Markov: given now, what came before makes no difference."), "good bold")
            if evidence.is_markov
            else Span(tr("✗ Not Markov: what came before changes what comes next."), "bad bold")
        )
        words = wrap(verdict, width)
        if evidence.histories:
            return _histories(self.lab.looks, evidence) + words
        return _pairs(self.lab.looks, evidence, max(height - len(words) - 1, 2)) + words


def _pairs(looks: list[str], evidence: Evidence, room: int) -> Block:
    pairs, telling = evidence.pairs, evidence.telling
    names, shown = labels(looks), list(pairs)
    if len(shown) > room:
        shown = sorted(shown, key=lambda pair: pair[1] not in telling)[: max(room - 1, 2)]
    rows: list[Cells] = [[Span(tr("before"), "dim"), Span(tr("now"), "dim"), *_heads(len(looks))]]
    for before, now in shown:
        ink = "bad bold" if now in telling else ""
        rows.append([names[before], names[now], *(Span(text, ink) for text in pairs[before, now])])
    some = tr("{shown} of {count}", shown=len(shown), count=len(pairs))
    more: Block = [[Span(some, "dim")]] if len(shown) < len(pairs) else []
    return [*table(rows, "<<" + ">" * len(looks)), *more]


def _histories(looks: list[str], evidence: Evidence) -> Block:
    rows: list[Cells] = [[Span(tr("from the start"), "dim"), *_heads(len(looks))]]
    for history, chances in evidence.histories.items():
        rows.append([_runs(history, len(looks)), *(Span(text, "bad bold") for text in chances)])
    wide = any(len(chances[0]) > 6 for chances in evidence.histories.values())
    key = joined(([name] for name in labels(looks, 8)), "  ")
    return [*table(rows, "<" + ">" * len(looks), gap=1 if wide else 2), key]


def _runs(history: tuple[int, ...], count: int) -> Line:
    runs: list[Line] = []
    for look, run in groupby(history):
        mark, times = symbol(look, count), len(list(run))
        text = " ".join(mark.text * times) if times < 3 else f"{mark.text}×{times}"
        runs.append([mark._replace(text=text)])
    if len(runs) > RUNS_SHOWN:
        runs = [runs[0], ["…"], *runs[2 - RUNS_SHOWN :], [Span(f"({len(history)})", "dim")]]
    return joined(runs, " ")


def _heads(count: int) -> list[Span]:
    return [Span("→ " + symbol(look, count).text, series_ink(look)) for look in range(count)]
