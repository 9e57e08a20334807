"""Does the past tell us anything that the last throw doesn't?"""

from collections import Counter
from itertools import groupby

import numpy as np

from rltui.common.language import tr
from rltui.labs.chain.lab import Chain
from rltui.numerics.chains.memory import Forecast, Memory
from rltui.rl.arrays import Floats
from rltui.ui.drawing.inks import series_ink
from rltui.ui.drawing.lines import Block, Cells, Line, Span, joined, table, wrap
from rltui.ui.views.chain.symbols import labels, symbol
from rltui.ui.views.view import View

RUNS_SHOWN = 4


def draw(view: View[Chain], width: int, height: int) -> Block:
    lab = view.lab
    if lab.outlook is None:
        return []
    if (memory := lab.outlook.memory) is None:
        return view.part(
            "memory", wrap(tr("This test is for chains with up to four states."), width)
        )
    verdict = (
        Span(tr("✗ Not Markov: what came before changes what comes next."), "bad bold")
        if memory.contrary
        else Span(tr("✓ Markov: given now, what came before makes no difference."), "good bold")
    )
    words, pairs = wrap(verdict, width), _pairs(lab, memory)
    room = max(height - len(words) - 1, 2)
    readings = Counter(now for now, _ in {(now, _shown(c, 2)) for (_, now), c in pairs.items()})
    telling = {now for now, count in readings.items() if count > 1}
    if memory.contrary and not telling:
        lines = _histories(lab, memory.first[memory.contrary.history[-1]], memory.contrary)
    else:
        lines = _pair_table(lab, pairs, telling, room)
    return view.part("memory", [*lines, *words])


def _pairs(lab: Chain, memory: Memory) -> dict[tuple[int, int], Floats]:
    """What follows each `before` and `now` that can occur; in the long run, if that matters."""
    looks = range(len(lab.looks))
    pairs, first = [(before, now) for now in looks for before in looks], memory.first
    if memory.contrary is None:
        return {(b, n): first[n].chances for b, n in pairs if b in first and first[b].chances[n]}
    return {pair: c for pair in pairs if (c := lab.after_seeing(*pair)) is not None}


def _pair_table(
    lab: Chain, pairs: dict[tuple[int, int], Floats], telling: set[int], room: int
) -> Block:
    names, shown = labels(lab.looks), list(pairs)
    if len(shown) > room:
        shown = sorted(shown, key=lambda pair: pair[1] not in telling)[: max(room - 1, 2)]
    rows: list[Cells] = [[Span(tr("before"), "dim"), Span(tr("now"), "dim"), *_heads(lab)]]
    for before, now in shown:
        ink = "bad bold" if now in telling else ""
        chances = (Span(text, ink) for text in _shown(pairs[before, now], 2))
        rows.append([names[before], names[now], *chances])
    some = tr("{shown} of {count}", shown=len(shown), count=len(pairs))
    more: Block = [[Span(some, "dim")]] if len(shown) < len(pairs) else []
    return [*table(rows, "<<" + ">" * len(lab.looks)), *more]


def _histories(lab: Chain, *forecasts: Forecast) -> Block:
    """Two runs from the start that end alike, with the decimals that it takes to differ."""
    gap = np.ptp([forecast.chances for forecast in forecasts], axis=0).max()
    decimals = max(int(np.ceil(-np.log10(gap))) + 1, 2)
    rows: list[Cells] = [[Span(tr("from the start"), "dim"), *_heads(lab)]]
    for history, chances in forecasts:
        texts = _shown(chances, decimals)
        rows.append([_runs(history, len(lab.looks)), *(Span(text, "bad bold") for text in texts)])
    key = joined(([name] for name in labels(lab.looks, 8)), "  ")
    return [*table(rows, "<" + ">" * len(lab.looks), gap=2 if decimals < 5 else 1), key]


def _runs(history: tuple[int, ...], count: int) -> Line:
    runs: list[Line] = []
    for look, run in groupby(history):
        mark, times = symbol(look, count), len(list(run))
        text = " ".join(mark.text * times) if times < 3 else f"{mark.text}×{times}"
        runs.append([mark._replace(text=text)])
    if len(runs) > RUNS_SHOWN:
        runs = [runs[0], ["…"], *runs[2 - RUNS_SHOWN :], [Span(f"({len(history)})", "dim")]]
    return joined(runs, " ")


def _heads(lab: Chain) -> list[Span]:
    count = len(lab.looks)
    return [Span("→ " + symbol(look, count).text, series_ink(look)) for look in range(count)]


def _shown(chances: Floats, decimals: int) -> tuple[str, ...]:
    """Rounded first, so that equal chances with unequal float noise read the same."""
    return tuple(f"{round(chance, 12):.{decimals}f}" for chance in chances.tolist())
