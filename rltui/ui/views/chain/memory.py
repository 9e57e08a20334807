"""The test of the Markov property."""

from itertools import groupby

from rltui.common.language import tr
from rltui.labs.chain.evidence import Evidence, Written
from rltui.labs.chain.modes import MemoryTest
from rltui.ui.drawing.inks import marker, series_ink
from rltui.ui.drawing.lines import (
    Block,
    Cells,
    Line,
    Span,
    beside,
    joined,
    stack,
    table,
    width_of,
    wrap,
)
from rltui.ui.drawing.picture import Picture
from rltui.ui.views.chain.diagram import Diagram
from rltui.ui.views.chain.layout import TALL, Pane, across, down
from rltui.ui.views.chain.path import path_panel
from rltui.ui.views.chain.placing import MOST_STATES
from rltui.ui.views.chain.symbols import labels, on_colour, symbol
from rltui.ui.views.chain.view import SteppingView

RUNS_SHOWN = 4


class MemoryView(SteppingView):
    def about(self) -> str:
        return tr(
            "The chances of the next throw, given the last two, or more where it takes more "
            "to tell. In a Markov chain only the last one matters."
        )

    def panes(self, width: int, height: int) -> Pane | None:
        lab, looks = self.lab, len(self.lab.looks)
        scene, test = self.pane("path", path_panel), self._panel if self.shows("memory") else None
        # Here a shape stands for a look, so a state wears its look's.
        diagram = Diagram(self, self.followed(), shapes=lab.look_of)
        drawn = self.shows("diagram") and height >= TALL and len(lab.names) <= MOST_STATES
        if lab.outlook and lab.outlook.memory is None:
            # No test is possible, which takes only a line to say.
            rest = down((scene, 2), (diagram.panel if drawn else None, 3))
            return down((test, 2), (rest, height - 3))
        if drawn:
            return across((down((scene, 1), (diagram.panel, 1)), 1), (test, 1))
        if height >= TALL:
            return down((scene, 4), (test, looks + 1))
        return across((scene, 3), (test, 7 if looks > 3 else 5))

    def _panel(self, width: int, height: int) -> Block:
        title = tr("Does the past matter?") if height >= 2 * len(self.lab.looks) + 6 else ""
        if self.lab.outlook is None:
            return self.card("memory", title, [], width, height)
        data = tuple(self.lab.looks), self.lab.mode_of(MemoryTest).evidence()
        return self.kept_card("memory", title, _test, data)(width, height)


def _test(data: tuple[tuple[str, ...], Evidence | None], width: int, height: int) -> Block:
    looks, evidence = list(data[0]), data[1]
    if evidence is None:
        return wrap(tr("This test is for chains with up to four states."), width)
    verdict = (
        Span(tr("✓ Markov: given now, what came before makes no difference."), "good bold")
        if evidence.is_markov
        else Span(tr("✗ Not Markov: what came before changes what comes next."), "bad bold")
    )
    words = wrap(verdict, width)
    room = max(height - len(words) - 1, 2)
    rows = (
        _histories(looks, evidence) if evidence.histories else _pairs(looks, evidence, width, room)
    )
    return stack(rows, words, height=height)


def _pairs(looks: list[str], evidence: Evidence, width: int, room: int) -> Block:
    """Each with a bar of what comes next. In a Markov chain, the bars of one “now” match."""
    pairs, telling = dict(evidence.pairs), evidence.telling
    names, shown = labels(looks, min(max((width - 6 * len(looks)) // 2 - 4, 3), 11)), list(pairs)
    if len(shown) > room:
        shown = sorted(shown, key=lambda pair: pair[1] not in telling)[: max(room - 1, 2)]
    rows: list[Cells] = [[Span(tr("before"), "dim"), Span(tr("now"), "dim"), *_heads(len(looks))]]
    for before, now in shown:
        ink = "bad bold" if now in telling else ""
        rows.append([names[before], names[now], *(Span(text, ink) for text in pairs[before, now])])
    heading, *written = table(rows, "<<" + ">" * len(looks))
    length, groups = width - width_of(heading) - 2, len({now for _, now in shown})
    apart = room >= len(shown) + groups
    tall = min(max((room - groups * apart) // max(len(shown), 1), 1), 3)
    lines: Block = [heading]
    for number, (pair, line) in enumerate(zip(shown, written, strict=True)):
        lines += [[]] * (apart and number > 0 and pair[1] != shown[number - 1][1])
        forecast = _forecast(pairs[pair], length, tall) if length >= 6 else []
        lines += beside([*[[]] * (tall > 2), line], forecast)
    some = tr("{shown} of {count}", shown=len(shown), count=len(pairs))
    return [*lines, [Span(some, "dim")]] if len(shown) < len(pairs) else lines


def _forecast(chances: Written, width: int, rows: int) -> Block:
    """The chances end to end, each with its look's shape."""
    picture, left = Picture(width, rows), 0.0
    for look, written in enumerate(chances):
        length = float(written) * width
        picture.rect(left, rows > 2, length, max(2 * rows - 1 - (rows > 2), 2), series_ink(look))
        if length >= 3:
            picture.text(left + length / 2, rows - 1, marker(look), on_colour(), "^")
        left += length
    return picture.block()


def _histories(looks: list[str], evidence: Evidence) -> Block:
    rows: list[Cells] = [[Span(tr("from the start"), "dim"), *_heads(len(looks))]]
    for history, chances in evidence.histories:
        rows.append([_runs(history, len(looks)), *(Span(text, "bad bold") for text in chances)])
    wide = any(len(chances[0]) > 6 for _, chances in evidence.histories)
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
