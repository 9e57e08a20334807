"""Choosing the order of the boxes, and for each action the side that it is drawn on."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import islice, permutations
from typing import TypeVar

from rltui.ui.drawing.lines import text_width
from rltui.ui.views.states.graph import END, Graph
from rltui.ui.views.states.spacing import Breadth, space
from rltui.ui.views.states.wiring import Side, wire

EFFORT = 900
"""Arrows laid out in one search, which keeps it to about a frame."""
T = TypeVar("T")


@lru_cache(maxsize=8)
def tidiest(graph: Graph, thrift: int) -> tuple[tuple[int, ...], tuple[Side, Side]]:
    """An order that keeps arrows short, and for each fork a side, so that few cross.

    The greater the `thrift`, the more a narrow layout counts against a neat one.
    """
    links = [(fork.state, arrow.target) for fork in graph.forks for arrow in fork.arrows]
    order = _improved(graph.boxes, _reorderings, lambda each: _length(each, links), 400)
    if order[0] > order[-1] != END:
        order = order[::-1]
    places = {box: place for place, box in enumerate(order)}
    texts = {box: min(text_width(graph.names[box]), 12) for box in order}

    def sides(above: tuple[bool, ...]) -> tuple[Side, Side]:
        pairs = list(zip(graph.forks, above, strict=True))
        upper, lower = ([fork for fork, up in pairs if up == side] for side in (True, False))
        return wire(upper, places), wire(lower, places)

    @cache
    def clutter(above: tuple[bool, ...]) -> int:
        both = sides(above)
        tangle = sum(10 * side.crossings + 4 * side.levels for side in both)
        tangle += sum(track.level + track.length for side in both for track in side.tracks)
        return tangle + thrift * space(both, texts, Breadth(12, 1)).width

    onward = tuple(
        sum(places[arrow.target] - places[fork.state] for arrow in fork.arrows) > 0
        for fork in graph.forks
    )
    by_turns = tuple(places[fork.state] % 2 == 1 for fork in graph.forks)
    tries = EFFORT // (2 * len(links) + 1)
    tidied = (_improved(first, _flips, clutter, tries) for first in (onward, by_turns))
    return order, sides(min(tidied, key=clutter))


def _improved(
    best: T, changes: Callable[[T], Iterable[T]], cost: Callable[[T], int], tries: int
) -> T:
    """The best change, again and again, until none helps or the tries are spent."""
    while changed := list(islice(changes(best), tries)):
        tries -= len(changed)
        better = min([best, *changed], key=cost)
        if better == best:
            break
        best = better
    return best


def _length(order: tuple[int, ...], links: list[tuple[int, int]]) -> int:
    places = {box: place for place, box in enumerate(order)}
    return sum(abs(places[source] - places[target]) for source, target in links)


def _reorderings(order: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    for taken, put in permutations(range(len(order)), 2):
        rest = order[:taken] + order[taken + 1 :]
        yield (*rest[:put], order[taken], *rest[put:])


def _flips(above: tuple[bool, ...]) -> Iterator[tuple[bool, ...]]:
    for index, up in enumerate(above):
        yield (*above[:index], not up, *above[index + 1 :])
