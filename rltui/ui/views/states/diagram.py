"""A whole world: its states in a row, and its actions and their outcomes above and below."""

from itertools import pairwise

import numpy as np

from rltui.ui.drawing.lines import Block, Line, Span, cut, spans, text_width, width_of
from rltui.ui.views.states.graph import Fork
from rltui.ui.views.states.layout import Layout
from rltui.ui.views.states.pen import (
    DOWN,
    HEAVY,
    LEFT,
    RIGHT,
    UP,
    Paper,
    click_for,
    draw_box,
    edge_of,
    label,
    pen_for,
    root,
)
from rltui.ui.views.states.picture import UNKNOWN, Picture
from rltui.ui.views.states.spacing import Q_WIDTH
from rltui.ui.views.states.wiring import Track

NEAR = 4
"""On a long arrow, the label is this far from the fork."""


def draw_diagram(picture: Picture, layout: Layout) -> Block:
    paper = Paper()
    halves = [_Half(picture, layout, paper, above) for above in (True, False)]
    for box, columns in layout.spacing.boxes.items():
        lines = draw_box(picture, box, len(columns), layout.depth.inside)
        for half, row in zip(halves, (0, -1), strict=True):
            lines[row] = half.rooted(box, spans(lines[row])[0])
        for y, line in enumerate(lines, layout.top):
            paper.put(columns.start, y, line, click_for(picture, box))
    for half in halves:
        half.draw()
    return paper.block()


class _Half:
    """All that is above the boxes, or all that is below."""

    def __init__(self, picture: Picture, layout: Layout, paper: Paper, above: bool) -> None:
        self.picture, self.layout, self.paper, self.above = picture, layout, paper, above
        self.side, self.columns = layout.sides[not above], layout.spacing.ports[not above]
        self.inward, self.outward = (DOWN, UP) if above else (UP, DOWN)

    def rooted(self, box: int, edge: Span) -> Line:
        """A box's edge, joined to the stems that leave it."""
        glyphs, left = list(edge.text), self.layout.spacing.boxes[box].start
        heavy_box = edge_of(self.picture, box)[0] is HEAVY
        for port, x in zip(self.side.ports, self.columns, strict=True):
            if port.box == box and port.arrow is None:
                heavy_stem = pen_for(self.picture, port.fork).glyphs is HEAVY
                glyphs[x - left] = root(heavy_box, heavy_stem, self.outward)
        return [edge._replace(text="".join(glyphs))]

    def draw(self) -> None:
        for track in self.side.tracks:
            self._track(track)
        on_left = self.side.named_on_left()
        for index, port in enumerate(self.side.ports):
            if port.arrow is None:
                self._stem(index, port.fork)
                self._node(self.columns[index], port.fork, index in on_left)

    def _put(self, x: int, distance: int, line: Line, fork: Fork) -> None:
        y = self.layout.top - distance if self.above else self.layout.bottom + distance
        self.paper.put(x, y, line, self.picture.on_click(fork.state))

    def _stem(self, port: int, fork: Fork) -> None:
        branches: dict[int, int] = {}
        for track in self.side.tracks:
            if track.stops[0] == port:
                row = self.layout.depth.distance(track.level)
                branches[row] = branches.get(row, 0) | (RIGHT if track.stops[-1] > port else LEFT)
        pen, last = pen_for(self.picture, fork), max(branches)
        for row in range(1, last + 1):
            ways = self.inward | branches.get(row, 0) | (self.outward if row < last else 0)
            self._put(self.columns[port], row, [pen.line(ways)], fork)

    def _node(self, x: int, fork: Fork, on_left: bool) -> None:
        """The action's dot and name, and its Q-value under that."""
        pen, stem, breadth = (
            pen_for(self.picture, fork),
            self.layout.depth.stem,
            self.layout.breadth,
        )
        row = stem // 2 + 1 if self.above or not breadth.with_q else (stem + 1) // 2
        self._put(x, row, [pen.node], fork)
        captions = {row: cut(fork.name, breadth.longest_name)}
        if breadth.with_q:
            captions[row - 1 if self.above else row + 1] = _q_text(self.picture, fork)
        for distance, text in captions.items():
            left = x - 1 - text_width(text) if on_left else x + 2
            self._put(left, distance, [Span(text, pen.words)], fork)

    def _track(self, track: Track) -> None:
        fork, row = track.fork, self.layout.depth.distance(track.level)
        pen, stops = (
            pen_for(self.picture, fork, track.arrow),
            [self.columns[s] for s in track.stops],
        )
        rightward, words = stops[-1] > stops[0], label(self.picture, track.arrow, pen)
        for ends in pairwise(stops):
            length = abs(ends[1] - ends[0]) - 1
            line: Line = [pen.line(LEFT, length)]
            if words and (spare := length - width_of(words)) >= 2 * self.layout.breadth.dashes:
                near = spare // 2 if spare <= 6 * NEAR else NEAR
                before = near if rightward else spare - near
                line, words = [pen.line(LEFT, before), *words, pen.line(LEFT, spare - before)], []
            self._put(min(ends) + 1, row, line, fork)
        self._put(stops[-1], row, [pen.line(self.inward | (LEFT if rightward else RIGHT))], fork)
        for distance in range(2, row):
            self._put(stops[-1], distance, [pen.line(UP)], fork)
        self._put(stops[-1], 1, [Span("▼" if self.above else "▲", pen.ink)], fork)


def _q_text(picture: Picture, fork: Fork) -> str:
    """For many actions, from the least to the greatest."""
    assert picture.q is not None
    shown = picture.world.shown(picture.q[fork.state, list(fork.actions)])
    texts = [picture.q_text(fork.state, fork.actions[i], Q_WIDTH) for i in np.argsort(shown)]
    known = [text for text in texts if text != UNKNOWN] or texts
    return "…".join(dict.fromkeys([known[0], known[-1]]))
