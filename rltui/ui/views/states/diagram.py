"""A whole world: its states in a row, and its actions and their outcomes above and below."""

from itertools import pairwise

from rltui.ui.drawing.lines import Block, Line, Span, cut, text_width, width_of
from rltui.ui.drawing.picture import Picture
from rltui.ui.views.states.depiction import Depiction
from rltui.ui.views.states.graph import Fork
from rltui.ui.views.states.layout import Layout
from rltui.ui.views.states.pen import (
    Wire,
    centre,
    draw_travellers,
    draw_wires,
    is_travelling,
    label,
    pen_for,
    plate,
    q_caption,
)
from rltui.ui.views.states.spacing import Q_WIDTH
from rltui.ui.views.states.tiles import Tile, draw_tile
from rltui.ui.views.states.wiring import Track

NEAR = 5
"""On a long arrow, the label is this far from the fork."""


def draw_diagram(picture: Depiction, layout: Layout) -> Block:
    paper, halves = Picture(layout.spacing.width, layout.height, "paper"), halves_of(layout)
    wires = [half.wire(track) for half in halves for track in half.side.tracks]
    draw_wires(paper, picture, wires)
    standing = None if is_travelling(picture, wires) else picture.walker
    for box, tile in halves[0].tiles.items():
        draw_tile(paper, picture, tile, picture.is_lit(box), box == standing)
    for half in halves:
        half.write(paper, picture)
    draw_travellers(paper, picture, wires)
    return paper.block()


def halves_of(layout: Layout) -> list["Half"]:
    tiles = {
        box: Tile(box, columns.start, layout.top, len(columns), layout.depth.tile)
        for box, columns in layout.spacing.boxes.items()
    }
    return [Half(layout, tiles, above) for above in (True, False)]


class Half:
    """All that is above the tiles, or all that is below."""

    def __init__(self, layout: Layout, tiles: dict[int, Tile], above: bool) -> None:
        self.layout, self.tiles, self.above = layout, tiles, above
        self.side, self.columns = layout.sides[not above], layout.spacing.ports[not above]

    def _row(self, distance: int) -> int:
        return self.layout.top - distance if self.above else self.layout.bottom + distance

    def wire(self, track: Track) -> Wire:
        depth = self.layout.depth
        row = self._row(depth.distance(track.level))
        out, back = (centre(self.columns[stop], row) for stop in (track.stops[0], track.stops[-1]))
        edge = 2 * self._row(1) + (1.75 if self.above else 0.25)
        path = ((out[0], edge), out, back, (back[0], edge))
        tiles = self.tiles[track.fork.state], self.tiles[track.arrow.target]
        return Wire(track.fork, track.arrow, path, *tiles)

    def write(self, paper: Picture, picture: Depiction) -> None:
        """The labels on the arrows, and the actions' names."""

        def put(x: int, distance: int, line: Line, fork: Fork) -> None:
            click = picture.on_click(fork.state)
            plate(paper, x, self._row(distance), line)
            if click:
                paper.clickable(x, 2 * self._row(distance), width_of(line), 2, click)

        for track in self.side.tracks:
            if words := label(picture, track.arrow, pen_for(picture, track.fork, track.arrow)):
                x = self._label_place(track, width_of(words))
                put(x, self.layout.depth.distance(track.level), words, track.fork)
        on_left = self.side.named_on_left()
        for index, port in enumerate(self.side.ports):
            if port.arrow is None:
                for x, distance, words in self._captions(picture, index, index in on_left):
                    put(x, distance, words, port.fork)

    def _label_place(self, track: Track, size: int) -> int:
        """In the first stretch that has room, between the lines that it crosses."""
        stops = [self.columns[stop] for stop in track.stops]
        spares = ((min(ends), abs(ends[1] - ends[0]) - 1 - size) for ends in pairwise(stops))
        left, spare = next(each for each in spares if each[1] >= 2 * self.layout.breadth.dashes)
        near = spare // 2 if spare <= 6 * NEAR else NEAR
        return left + 1 + (near if stops[-1] > stops[0] else spare - near)

    def _captions(
        self, picture: Depiction, port: int, on_left: bool
    ) -> list[tuple[int, int, Line]]:
        """The action's dot and name, and its Q-value under that, each with its place."""
        fork, x, breadth = self.side.ports[port].fork, self.columns[port], self.layout.breadth
        pen, stem = pen_for(picture, fork), self.layout.depth.stem
        row = stem // 2 + 1 if self.above or not breadth.with_q else (stem + 1) // 2
        captions = {row: Span(cut(fork.name, breadth.longest_name), pen.words)}
        if breadth.with_q:
            captions[row - 1 if self.above else row + 1] = q_caption(picture, fork, Q_WIDTH)
        placed: list[tuple[int, int, Line]] = [
            (x - 1 - text_width(words.text) if on_left else x + 2, distance, [words])
            for distance, words in captions.items()
        ]
        return [(x, row, [pen.node]), *placed]
