"""The tidiest way to lay a whole world out in a row, and the roomiest size of it that fits."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import islice, permutations
from typing import NamedTuple, TypeVar

from rltui.ui.drawing.lines import cut, text_width
from rltui.ui.views.states.graph import END, Graph, graph_of
from rltui.ui.views.states.names import name_lines
from rltui.ui.views.states.picture import Picture
from rltui.ui.views.states.spacing import Breadth, Spacing, space
from rltui.ui.views.states.wiring import Side, wire

MOST_STATES = 12
MOST_OUTCOMES = 400
MOST_ARROWS = 32
"""Once actions with the same outcomes are drawn as one."""
EFFORT = 900
"""Arrows laid out in the search for a tidy layout, which keeps it within a frame or two."""
WIDEST_BOX, WIDEST_GAP = 27, 44
T = TypeVar("T")


class Depth(NamedTuple):
    """How many rows are spent."""

    inside: int
    """In a box."""
    stem: int
    """Between the boxes and the first track."""
    between: int
    """From one track to the next."""

    def distance(self, level: int) -> int:
        """Of a track from the boxes."""
        return self.stem + 1 + (level - 1) * self.between if level else 0


DEPTHS = [
    Depth(*rows)
    for rows in (
        (5, 5, 3), (5, 4, 2), (5, 3, 2), (3, 3, 2), (3, 2, 2), (3, 2, 1), (2, 2, 1), (3, 1, 1),
        (2, 1, 1),
    )
]  # fmt: skip
BREADTHS = [
    Breadth(longest, dashes) for longest in (24, 16, 12, 9, 6) for dashes in (1, 0)
]  # fmt: skip


class Layout(NamedTuple):
    sides: tuple[Side, Side]
    """Above the boxes, and below."""
    spacing: Spacing
    breadth: Breadth
    depth: Depth

    @property
    def top(self) -> int:
        return self.depth.distance(self.sides[0].levels)

    @property
    def bottom(self) -> int:
        return self.top + self.depth.inside + 1

    @property
    def height(self) -> int:
        return self.bottom + 1 + self.depth.distance(self.sides[1].levels)


def lay_out(picture: Picture, width: int, height: int) -> Layout | None:
    """None if the whole world wouldn't be legible in this room."""
    world = picture.world
    if len(world.states) > MOST_STATES or len(world.mdp.chance) > MOST_OUTCOMES:
        return None
    return _fitted(graph_of(world, picture.shows_odds), picture.q is not None, width, height)


@lru_cache(maxsize=64)
def _fitted(graph: Graph, with_q: bool, width: int, height: int) -> Layout | None:
    arrows = sum(len(fork.arrows) for fork in graph.forks)
    if arrows > MOST_ARROWS:
        return None
    order, sides = _tidiest(graph)
    if sum(side.crossings for side in sides) > 2 + arrows // 2:
        return None
    for depth in DEPTHS:
        rows = depth.inside + 2 + sum(depth.distance(side.levels) for side in sides)
        if rows <= height and (depth.stem > 1 or not with_q):
            break
    else:
        return None
    for breadth in (each._replace(with_q=with_q) for each in BREADTHS):
        names = {
            box: name_lines(graph.names[box], breadth.longest_name, depth.inside - 1)
            for box in order
        }
        texts = {box: max(map(text_width, lines)) for box, lines in names.items()}
        if not _tells_apart(graph, names, breadth):
            break
        if space(sides, texts, breadth).width <= width:
            grown = _grown(breadth, lambda wider: space(sides, texts, wider).width <= width)  # noqa: B023
            return Layout(sides, space(sides, texts, grown), grown, depth)
    return None


def _tells_apart(graph: Graph, names: dict[int, list[str]], breadth: Breadth) -> bool:
    """Whether names that differ still do, once shortened."""
    actions = {(fork.state, fork.name) for fork in graph.forks}
    shortened = {(state, cut(name, breadth.longest_name)) for state, name in actions}
    boxes = {tuple(lines) for lines in names.values()}
    return len(shortened) == len(actions) and len(boxes) >= len(set(graph.names))


def _grown(breadth: Breadth, fits: Callable[[Breadth], bool]) -> Breadth:
    for step in range(1, WIDEST_GAP + 1):
        box = min(breadth.box + 1, WIDEST_BOX) if step > 2 else breadth.box
        wider = breadth._replace(box=box, gap=step)
        if not fits(wider):
            break
        breadth = wider
    return breadth


@lru_cache(maxsize=8)
def _tidiest(graph: Graph) -> tuple[tuple[int, ...], tuple[Side, Side]]:
    """An order that keeps arrows short, and for each fork a side, so that few cross."""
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
        return tangle + space(both, texts, Breadth(12, 1)).width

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
