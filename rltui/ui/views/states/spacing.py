"""Columns for a row of boxes and their ports, far enough apart for every name and label."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from rltui.ui.drawing.lines import text_width
from rltui.ui.views.states.graph import Fork
from rltui.ui.views.states.wiring import Side

Q_WIDTH = 6


class Breadth(NamedTuple):
    """How much is spent across."""

    longest_name: int
    dashes: int
    """The least that a line shows on each side of its label."""
    box: int = 8
    gap: int = 1
    with_q: bool = False


class Spacing(NamedTuple):
    boxes: dict[int, range]
    ports: list[list[int]]
    """By side and port."""

    @property
    def width(self) -> int:
        return max(columns.stop for columns in self.boxes.values())


Needs = list[list[tuple[int, int]]]
"""By port: earlier ports, each with the least distance from it."""


def space(sides: Sequence[Side], texts: Mapping[int, int], breadth: Breadth) -> Spacing:
    """`texts` has the width of the words in each box, from left to right."""
    needs = [_needs(side, list(texts), breadth) for side in sides]
    boxes, columns, edge = {}, [list[int]() for _ in sides], -breadth.gap
    margin = 1 + breadth.dashes
    for box, text in texts.items():
        packed = [_packed(side, need, box) for side, need in zip(sides, needs, strict=True)]
        spans = (max(offsets.values(), default=0) + 1 for offsets in packed)
        width = max(breadth.box, max(text, *spans) + 2 * margin)
        spread = [_spread(offsets, width, margin) for offsets in packed]
        pushes = (
            placed[earlier] + distance - offset
            for offsets, need, placed in zip(spread, needs, columns, strict=True)
            for port, offset in offsets.items()
            for earlier, distance in need[port]
            if earlier not in offsets
        )
        left = max([edge + breadth.gap, *pushes])
        for offsets, placed in zip(spread, columns, strict=True):
            placed += [left + offset for offset in offsets.values()]
        edge = left + width
        boxes[box] = range(left, edge)
    return Spacing(boxes, columns)


def _caption_width(fork: Fork, breadth: Breadth) -> int:
    name = min(text_width(fork.name), breadth.longest_name)
    if not breadth.with_q:
        return name
    return max(name, Q_WIDTH if len(fork.actions) == 1 else 2 * Q_WIDTH + 1)


def _needs(side: Side, order: list[int], breadth: Breadth) -> Needs:
    apart, on_left = [2] * (len(side.ports) + 1), side.named_on_left()
    for index, port in enumerate(side.ports):
        if port.arrow is None:
            apart[index + (index not in on_left)] += _caption_width(port.fork, breadth) + 2
    needs = [[(index - 1, apart[index])] if index else [] for index in range(len(side.ports))]
    places = [order.index(port.box) for port in side.ports]
    for track in side.tracks:
        if label := track.arrow.label:
            longest = max(
                pairwise(track.stops), key=lambda ends: abs(places[ends[0]] - places[ends[1]])
            )
            needs[max(longest)].append((min(longest), len(label) + 3 + 2 * breadth.dashes))
    return needs


def _packed(side: Side, needs: Needs, box: int) -> dict[int, int]:
    """A box's ports, as close to its first as they may be."""
    offsets: dict[int, int] = {}
    for index, port in enumerate(side.ports):
        if port.box == box:
            within = (offsets[earlier] + gap for earlier, gap in needs[index] if earlier in offsets)
            offsets[index] = max(within, default=0)
    return offsets


def _spread(packed: dict[int, int], width: int, margin: int) -> dict[int, int]:
    """With the box's spare room shared out around them."""
    spare = width - 2 * margin - 1 - max(packed.values(), default=0)
    return {
        port: margin + offset + round(spare * (count + 0.5) / len(packed))
        for count, (port, offset) in enumerate(packed.items())
    }
