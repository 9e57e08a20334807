"""Choosing who races: a switch for each learner."""

from collections.abc import Callable
from functools import partial

from rltui.common.language import tr
from rltui.labs.qlearn.learners import LEARNERS
from rltui.labs.qlearn.rivals import learner_of
from rltui.ui.drawing.inks import marker, series_ink
from rltui.ui.drawing.lines import Block, Line, Span, inked, joined, width_of
from rltui.ui.keys import Handler


def draw_lineup(
    racing: list[str], switch: Callable[[int], object], tune: Handler | None, width: int
) -> Block:
    """On one line if they fit, or else on two. Those that race wear their marks."""
    chips = [
        inked(_chip(number, learner, racing), click=partial(switch, number))
        for number, learner in enumerate(LEARNERS, 1)
    ]
    half = -(-len(chips) // 2)
    rows = [chips] if width_of(joined(chips, " ")) < width else [chips[:half], chips[half:]]
    if tune:
        offer: Line = [Span(" t ", "accent", tune), Span(tr("own settings"), "dim", tune)]
        rows[-1] += [offer] if width_of(joined([*rows[-1], offer], " ")) < width else []
    return [[" ", *joined(row, " ")] for row in rows]


def _chip(number: int, learner: str, racing: list[str]) -> Line:
    places = [place for place, rival in enumerate(racing) if learner_of(rival) == learner]
    marks = [Span(marker(place), series_ink(place)) for place in places] or [Span("·", "dim")]
    name = Span(f" {tr(LEARNERS[learner].label)} ", "bold" if places else "dim")
    return inked([Span(f" {number} ", "accent"), *marks, name], "lit" if places else "card")
