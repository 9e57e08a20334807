"""The tidiest way to lay a whole world out in a row, and the roomiest size of it that fits."""

from functools import lru_cache
from typing import NamedTuple

from rltui.common.language import language
from rltui.ui.drawing.lines import cut, text_width
from rltui.ui.views.states.depiction import Depiction
from rltui.ui.views.states.graph import Graph, graph_of
from rltui.ui.views.states.names import name_lines, name_rows
from rltui.ui.views.states.spacing import Breadth, Spacing, space
from rltui.ui.views.states.tidying import tidiest
from rltui.ui.views.states.wiring import Side
from rltui.worlds.world import World

MOST_STATES = 12
MOST_OUTCOMES = 400
MOST_ARROWS = 32
"""Once actions with the same outcomes are drawn as one."""
THRIFTS = (1, 6)
"""A neat layout is tried first, and then a narrow one."""


class Depth(NamedTuple):
    """How many rows are spent."""

    tile: int
    stem: int
    """Between the boxes and the first track."""
    between: int
    """From one track to the next."""

    @property
    def name_rows(self) -> int:
        return name_rows(self.tile)

    def distance(self, level: int) -> int:
        """Of a track from the boxes."""
        return self.stem + 1 + (level - 1) * self.between if level else 0


DEPTHS = [
    Depth(*rows)
    for rows in (
        (19, 7, 4), (19, 5, 3), (15, 6, 3), (13, 5, 3), (11, 5, 3), (11, 4, 2), (10, 4, 2),
        (10, 3, 2), (8, 3, 2), (7, 3, 2), (6, 3, 2), (6, 2, 2), (6, 2, 1), (5, 2, 1), (4, 2, 1),
        (5, 1, 1), (4, 1, 1),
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
        return self.top + self.depth.tile - 1

    @property
    def height(self) -> int:
        return self.bottom + 1 + self.depth.distance(self.sides[1].levels)


def lay_out(picture: Depiction, width: int, height: int) -> Layout | None:
    """None if the whole world wouldn't be legible in this room."""
    world = picture.world
    if len(world.states) > MOST_STATES or len(world.mdp.chance) > MOST_OUTCOMES:
        return None
    graph = _graph(world, picture.shows_odds, language())
    return _fitted(graph, picture.q is not None, width, height)


@lru_cache(maxsize=2)
def _graph(world: World, shows_odds: bool, _language: str) -> Graph:
    return graph_of(world, shows_odds)


@lru_cache(maxsize=64)
def _fitted(graph: Graph, with_q: bool, width: int, height: int) -> Layout | None:
    arrows = sum(len(fork.arrows) for fork in graph.forks)
    for thrift in THRIFTS if arrows <= MOST_ARROWS else ():
        order, sides = tidiest(graph, thrift)
        legible = sum(side.crossings for side in sides) <= 2 + arrows // 2
        if legible and (layout := _sized(graph, order, sides, with_q, (width, height))):
            return layout
    return None


def _sized(
    graph: Graph,
    order: tuple[int, ...],
    sides: tuple[Side, Side],
    with_q: bool,
    room: tuple[int, int],
) -> Layout | None:
    width, height = room
    for depth in DEPTHS:
        rows = depth.tile + sum(depth.distance(side.levels) for side in sides)
        if rows <= height and (depth.stem > 1 or not with_q):
            break
    else:
        return None
    for breadth in (each._replace(with_q=with_q) for each in BREADTHS):
        names = {
            box: name_lines(graph.names[box], breadth.longest_name, depth.name_rows)
            for box in order
        }
        texts = {box: max(map(text_width, lines)) for box, lines in names.items()}
        if not _tells_apart(graph, names, breadth):
            break
        if space(sides, texts, breadth).width <= width:
            grown = _grown(breadth, sides, texts, width, max(4 * depth.tile, 24))
            spacing = space(sides, texts, grown)
            # A narrow tile is kept from becoming a tower.
            tallest = max(min(map(len, spacing.boxes.values())) * 2 // 3, 6)
            return Layout(sides, spacing, grown, depth._replace(tile=min(depth.tile, tallest)))
    return None


def _tells_apart(graph: Graph, names: dict[int, list[str]], breadth: Breadth) -> bool:
    """Whether names that differ still do, once shortened."""
    actions = {(fork.state, fork.name) for fork in graph.forks}
    shortened = {(state, cut(name, breadth.longest_name)) for state, name in actions}
    boxes = {tuple(lines) for lines in names.values()}
    return len(shortened) == len(actions) and len(boxes) >= len(set(graph.names))


def _grown(
    breadth: Breadth, sides: tuple[Side, Side], texts: dict[int, int], width: int, widest: int
) -> Breadth:
    for step in range(1, widest * 2 // 3 + 4):
        box = min(breadth.box + 2, widest) if step > 2 else breadth.box
        wider = breadth._replace(box=box, gap=step)
        if space(sides, texts, wider).width > width:
            break
        breadth = wider
    return breadth
