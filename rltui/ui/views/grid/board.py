"""The map on screen, for planning and for learning. Big maps scroll, in compact cells."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import numpy as np

from rltui.common.language import tr
from rltui.labs.grid.layout import Layout
from rltui.labs.grid.maplab import ARROWS
from rltui.rl.chance import Bools, Floats
from rltui.ui.drawing.inks import heat, signed
from rltui.ui.drawing.lines import Block, Line, Span, number, pad, window

WALKER = "@"
TIES = ["".join(a for bit, a in enumerate(ARROWS) if code >> bit & 1) for code in range(16)]
# One character for each set of tied moves: up 1, down 2, left 4, right 8.
COMPACT_TIES = "·↑↓↕←↖↙┤→↗↘├↔┴┬*"


class Size(NamedTuple):
    width: int
    height: int
    ruled: bool = True

    def extent(self, layout: Layout) -> tuple[int, int]:
        across, down = (
            layout.width * (self.width + self.ruled),
            layout.height * (self.height + self.ruled),
        )
        return across + _margin(layout, self), down + 1


VALUE_SIZES = [
    *(Size(width, 7) for width in (21, 17, 13)),
    *(Size(width, 5) for width in (17, 13, 11, 8)),
    *(Size(width, 3) for width in (13, 11, 9, 8)),
    *(Size(width, 2) for width in (11, 9, 8)),
    Size(8, 1),
    Size(8, 1, False),
]
Q_SIZES = [
    Size(25, 7),
    Size(21, 7),
    Size(21, 5),
    Size(17, 5),
    Size(21, 3),
    Size(17, 3),
    Size(17, 2),
    Size(13, 2),
]
MINIATURE = Size(4, 1, False)
COMPACT = Size(2, 1, False)


@dataclass
class Scene:
    """What to draw on the map. Anything left out isn't drawn."""

    layout: Layout
    click: Callable[[int, int], None]
    values: Floats | None = None
    arrows: Bools | None = None
    q: Floats | None = None
    tried: Bools | None = None
    values_exits: bool = True
    scales: tuple[float, float] = (1, 1)
    """The sizes of loss and of gain that get the deepest colour."""
    cursor: tuple[int, int] | None = None
    walker: int | None = None
    inks: Mapping[int, str] = field(default_factory=dict)


def _margin(layout: Layout, size: Size) -> int:
    return len(str(layout.height)) + size.ruled + 1


def draw_board(scene: Scene, size: Size, width: int, height: int) -> Block:
    layout = scene.layout
    focus = layout.place(*scene.cursor) if scene.cursor else layout.places[scene.walker or 0]
    margin = _margin(layout, size)
    rows = window(layout.height, (height - 1) // (size.height + size.ruled), int(focus[0]))
    columns = window(layout.width, (width - margin) // (size.width + size.ruled), int(focus[1]))
    codes = None if scene.arrows is None else 2 ** np.arange(4) @ scene.arrows
    bar, digits = Span("│" * size.ruled, "faint"), len(str(layout.height))

    def rule(ends: str, labels: bool = False) -> Line:
        pieces = (
            str(c + 1).center(size.width, "─") if labels else "─" * size.width for c in columns
        )
        return [
            Span(
                " " * (digits + 1) + ends[0] + ends[1].join(pieces) + ends[2],
                "dim" if labels else "faint",
            )
        ]

    lines: Block = []
    for row in rows:
        lines += [rule("┌┬┐" if row == rows.start else "├┼┤")] * size.ruled
        cells = [_cell(scene, size, row, column, codes) for column in columns]
        for level in range(size.height):
            label = str(layout.height - row) if level == (size.height - 1) // 2 else ""
            line: list[Span] = [Span(label.rjust(digits) + " ", "dim"), bar]
            for cell in cells:
                line += (*cell[level], bar) if size.ruled else cell[level]
            lines.append(line)
    if size.ruled:
        return [*lines, rule("└┴┘", labels=True)]
    every = 1 if size.width > 3 else 5
    labels = (str(c + 1).center(size.width).ljust(size.width * every) for c in columns[::every])
    return [
        *lines,
        [Span((" " * margin + "".join(labels))[: margin + len(columns) * size.width], "dim")],
    ]


def _cell(
    scene: Scene, size: Size, row: int, column: int, codes: np.ndarray | None
) -> list[list[Span]]:
    layout = scene.layout
    state, square = int(layout.states[row, column]), (column + 1, layout.height - row)
    click, here = partial(scene.click, *square), square == scene.cursor
    if state < 0:
        texts, ink = ["▒" * size.width] * size.height, "faint"
    else:
        is_exit = layout.exits[row, column]
        shade = (
            layout.rewards[row, column]
            if is_exit
            else 0
            if scene.values is None
            else scene.values[state]
        )
        ink = f"{heat(shade / scene.scales[int(shade > 0)])} {'bold' * int(is_exit)} {scene.inks.get(state, '')}"
        code = 0 if codes is None or is_exit else int(codes[state])
        if size is COMPACT:
            texts = [_compact(scene, state, layout.cells[row][column], code)]
        elif scene.q is not None and not is_exit:
            texts = _q_texts(scene, size, state, code)
        else:
            texts = _value_texts(scene, size, state, row, column, code)
        if state == scene.walker:
            ink += " gold bold"
    if (here and size.width < 4) or (here and size.height == 1 and scene.q is None):
        return [[Span(texts[0], ink + " reverse", click)]]
    if here and scene.q is None:
        left, right = Span("▌", f"{ink} accent", click), Span("▐", f"{ink} accent", click)
        return [
            [
                left,
                Span(
                    pad(text.strip(), size.width - 2, "^") if state >= 0 else text[2:], ink, click
                ),
                right,
            ]
            for text in texts
        ]
    return [[Span(text, ink + " reverse" * here, click)] for text in texts]


def _compact(scene: Scene, state: int, written: str, code: int) -> str:
    if state == scene.walker:
        return WALKER + " "
    if written[0] not in ".Ss~":
        return {"good": "++", "bad": "--", "": "00"}[
            signed(scene.layout.rewards[tuple(scene.layout.places[state])])
        ]
    return COMPACT_TIES[code] + (" " if written == "." else written[0])


def _value_texts(
    scene: Scene, size: Size, state: int, row: int, column: int, code: int
) -> list[str]:
    layout, room = scene.layout, size.width - 2
    reward, walker = layout.rewards[row, column], WALKER * (state == scene.walker)
    value = (
        ""
        if scene.values is None or (layout.exits[row, column] and not scene.values_exits)
        else number(scene.values[state], 3, max(room, 7) if size.height == 1 else room)
    )
    tag = "S" if layout.cells[row][column] in "Ss" else "" if np.isnan(reward) else f"~{reward:g}"
    if layout.exits[row, column]:
        tag = f"{reward:+g}" if reward else "0"
    if size.height == 1:
        return [
            pad(
                _in_one_line(value, tag, walker, code, layout.exits[row, column], size),
                size.width,
                "^",
            )
        ]
    if size.height > 2 and tag == "S":
        tag = tr("start")
    elif layout.exits[row, column] and room >= len(tag) + 5 + len(walker):
        tag = f"{tr('exit')} {tag}"
    texts = [value, " ".join(filter(None, (walker, TIES[code], tag)))]
    if size.height > 2:
        texts = [
            *[""] * (size.height // 2 - 1),
            value,
            (" " * (room > 8)).join(filter(None, (walker, *TIES[code]))),
            tag,
            "",
            "",
        ]
    return [pad(text, size.width, "^") for text in texts[: size.height]]


def _in_one_line(value: str, tag: str, walker: str, code: int, is_exit: bool, size: Size) -> str:
    if is_exit:
        return walker + (f"[{tag}]" if size.width > 6 else tag)
    moves = TIES[code] if len(TIES[code] + value) <= size.width else COMPACT_TIES[code]
    if value:
        mud = "~" * (tag.startswith("~") and len(moves + value) < size.width)
        return mud + (walker or moves or tag[:1] * (not mud)) + value
    return walker + moves + tag or "·"


def _q_texts(scene: Scene, size: Size, state: int, code: int) -> list[str]:
    assert scene.q is not None
    room, q = 6 if size.width > 17 else 5, scene.q

    def entry(move: int) -> str:
        unknown = scene.tried is not None and not scene.tried[move, state]
        arrow = "▲▼◀▶"[move] if code >> move & 1 and code != 15 and not unknown else ARROWS[move]
        return (
            arrow
            + " " * (size.width > 13)
            + ("·" if unknown else number(q[move, state], room - 3, room))
        )

    up, down, left, right = map(entry, range(4))
    middle = WALKER if state == scene.walker else " "
    half = size.width // 2
    if size.height == 2:
        rows = ((middle, up, right), (" ", left, down))
        return [
            f"{lead:<{size.width - 2 * half + (half > 6)}}{one:<{half}}{other}".ljust(size.width)
            for lead, one, other in rows
        ]
    across = f" {left}".ljust(half) + " " + f"{right} ".rjust(half)
    gap = [" " * size.width] * (size.height // 2 - 1)
    return [" " + middle + up.center(size.width)[2:], *gap, across, *gap, down.center(size.width)]


def fitting(layout: Layout, sizes: list[Size], width: int, height: int) -> Size | None:
    """The largest cells in which the whole map fits."""
    return next(
        (s for s in sizes if s.extent(layout)[0] <= width and s.extent(layout)[1] <= height), None
    )
