"""What the compared learners scored, as a table and as bars."""

from functools import partial
from itertools import starmap
from typing import NamedTuple

from rltui.common.language import tr
from rltui.labs.qlearn.experiment import Results
from rltui.labs.qlearn.modes import Compare
from rltui.labs.qlearn.rivals import label_of
from rltui.ui.drawing.bars import LONGEST_NAME, Bar, draw_bars
from rltui.ui.drawing.inks import marker, series_ink
from rltui.ui.drawing.lines import (
    Block,
    Line,
    Span,
    beside,
    cut,
    number,
    stack,
    table,
    widest,
    width_of,
)

UNKNOWN = "·"


class Scoring(NamedTuple):
    by_moves: bool = False
    """Whether the real moves that a learner needs stand in for its final return."""
    corner: Line = ()
    """Above the names."""


def learner_label(index: int, name: str) -> Span:
    return Span(f"{marker(index)} {label_of(name)}", series_ink(index))


def draw_scores(mode: Compare, scoring: Scoring, width: int, height: int) -> Block:
    """The table, and as many of its two columns as bars as there is room for."""
    written, by_moves = score_table(mode, scoring, width), scoring.by_moves
    everyone = [mode.results.get(name) for name in mode.learners]
    scores = [_score(each, by_moves) if each and each.episodes else None for each in everyone]
    errors = [each.error() if each else None for each in everyone]
    score, error, _ = _heads(mode, by_moves)
    sign = -1 if mode.lab.world.seeks_least and not by_moves else 1
    decimals = 0 if by_moves else _decimals(max(abs(each or 0) for each in scores))
    returns = partial(_bars, mode, score, scores, decimals, sign)
    misses = partial(_bars, mode, error, errors, 3, -1)
    room, least = height - len(written) - 1, len(everyone) + 1
    if room < least:
        return written + returns(width, least) if room + 1 == least else written
    if width >= 80:
        drawn = beside(returns((width - 4) // 2, room), misses((width - 4) // 2, room), gap=4)
    elif (rows := (room - 1) // 2) > 2 * len(everyone):  # with a gap between the bars
        drawn = stack(returns(width, rows), misses(width, rows), height=room)
    else:
        drawn = returns(width, room)
    return [*written, [], *drawn]


def _bars(
    mode: Compare,
    head: str,
    numbers: list[float | None],
    decimals: int,
    sign: int,
    width: int,
    height: int,
) -> Block:
    """`sign` is -1 for costs and errors, so that whatever is bad is drawn as a loss."""
    labels, bars = list(starmap(learner_label, enumerate(mode.learners))), []
    named = widest([label] for label in labels) <= LONGEST_NAME  # the table has them in full
    for (text, ink, *_), value in zip(labels, numbers, strict=True):
        figure = UNKNOWN if value is None else _written(value, decimals)
        bars.append(Bar(text if named else text[0], sign * (value or 0), figure, ink=ink))
    heading: Line = [Span(head, "dim")]
    if max(bar.value for bar in bars) <= 0 and any(numbers):
        advice = tr("shorter is better") if sign < 0 else tr("nearer 0 is better")
        told: Line = [*heading, "  ", Span(advice, "bad")]
        heading = told if width_of(told) <= width else heading
    return [heading, *draw_bars(bars, (), width, height - 1)]


def _decimals(size: float) -> int:
    return 3 if size < 1 else 2 if size < 1000 else 0


def _written(value: float, decimals: int) -> str:
    return number(value, decimals) if decimals else f"{value:,.0f}"


def _score(results: Results, by_moves: bool) -> float:
    return results.mean_moves() if by_moves else results.final_return().mean


def _heads(mode: Compare, by_moves: bool) -> list[str]:
    final = tr("final cost") if mode.lab.world.seeks_least else tr("final return")
    return [tr("moves in a run") if by_moves else final, tr("value error"), tr("cut short")]


def score_table(mode: Compare, scoring: Scoring, width: int) -> Block:
    """Its numbers sharpen as the runs come in. The value error gives way first, then the names."""
    by_moves = scoring.by_moves
    rows: list[list[Span | str]] = [[Span(head, "dim") for head in _heads(mode, by_moves)]]
    for name in mode.learners:
        results = mode.results.get(name)
        rows.append(_figures(results, by_moves) if results else [UNKNOWN] * 3)
    cuts = [2] if any(each.is_marred_by_cuts for each in mode.results.values()) else []
    labels = list(starmap(learner_label, enumerate(mode.learners)))
    for columns in ([0, 1, *cuts], [0, *cuts]):
        figures = table([[row[column] for column in columns] for row in rows], ">" * len(columns))
        room = width - widest(figures) - 2
        if widest([label] for label in labels) <= room:
            break
    names: Block = [[each._replace(text=cut(each.text, room))] for each in labels]
    return beside([scoring.corner if width_of(scoring.corner) <= room else [], *names], figures)


def _figures(results: Results, by_moves: bool) -> list[Span | str]:
    error, share, final = results.error(), results.share_cut_short, UNKNOWN
    if results.episodes and by_moves:
        final = f"{results.mean_moves():,.0f}"
    elif results.episodes:
        estimate = results.final_return()
        final = estimate.text(_decimals(abs(estimate.mean)))
    return [
        Span(final, "bold" if results.done else "dim"),
        UNKNOWN if error is None else Span(number(error), "" if results.done else "dim"),
        "<1%" if 0 < share < 0.01 else f"{share:.0%}",
    ]
