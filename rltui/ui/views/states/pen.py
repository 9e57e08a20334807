"""The strokes that both diagrams are made of: boxes, lines, nodes and labels."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from rltui.common.language import tr
from rltui.ui.drawing.inks import signed
from rltui.ui.drawing.lines import Block, Line, Span, inked, joined, pad, width_of
from rltui.ui.views.states.graph import END, Arrow, Fork, name_of
from rltui.ui.views.states.names import name_lines
from rltui.ui.views.states.picture import BEST, WALKER, Picture, is_terminal

NODE = "●"
START = "▶"
# Indexed by the ways that a line leaves a cell, as bits.
UP, DOWN, LEFT, RIGHT = 1, 2, 4, 8
LIGHT = " │││─╯╮┤─╰╭├─┴┬┼"
HEAVY = " ┃┃┃━┛┓┫━┗┏┣━┻┳╋"
DOUBLE = " ║║║═╝╗╣═╚╔╠═╩╦╬"


class Paper:
    """Pieces of text that never overlap, each at its own place."""

    def __init__(self) -> None:
        self._rows: defaultdict[int, dict[int, Line]] = defaultdict(dict)

    def put(self, x: int, y: int, line: Line, click: Callable[[], object] | None = None) -> None:
        self._rows[y][x] = inked(line, click=click)

    def block(self) -> Block:
        lines: Block = []
        for y in range(max(self._rows, default=-1) + 1):
            line: list[Span | str] = []
            edge = 0
            for x, piece in sorted(self._rows[y].items()):
                line += [" " * (x - edge), *piece]
                edge = x + width_of(piece)
            lines.append(line)
        return lines


class Pen(NamedTuple):
    """How a fork, or one of its arrows, is drawn."""

    glyphs: str
    ink: str
    words: str
    """The ink of its name and chances."""
    node: Span

    def line(self, ways: int, length: int = 1) -> Span:
        return Span(self.glyphs[ways] * length, self.ink)


def pen_for(picture: Picture, fork: Fork, arrow: Arrow | None = None) -> Pen:
    """Heavy for a best action; bright for the state in focus; green for the move just made."""
    state = fork.state
    has_rivals = picture.world.mdp.allowed[state].sum() > len(fork.actions)
    best = has_rivals and any(picture.is_best(state, action) for action in fork.actions)
    lit = picture.cursor is picture.walker is None or state == picture.focus
    ink = ("gold" if best else "") if lit else ("dim" if best else "faint")
    words = f"{ink} bold" if lit else "dim"
    if was_taken(picture, fork, arrow):
        ink, words = "code bold", "code bold"
    node = Span(BEST, "gold bold") if best else Span(NODE, words)
    return Pen(HEAVY if best else LIGHT, ink, words, node)


def was_taken(picture: Picture, fork: Fork, arrow: Arrow | None) -> bool:
    move = picture.taken
    if move is None or move.state != fork.state or move.action not in fork.actions:
        return False
    return arrow is None or (arrow.next_state, arrow.reward) == (move.next_state, move.reward)


def label(picture: Picture, arrow: Arrow, pen: Pen) -> Line:
    """With a space on each side, if there is one."""
    reward = Span(arrow.reward_text, signed(picture.world.shown(arrow.reward)) or pen.words)
    parts = [[part] for part in (Span(arrow.chance_text, pen.words), reward) if part.text]
    return [" ", *joined(parts, " "), " "] if parts else []


def root(heavy_box: bool, heavy_stem: bool, way: int) -> str:
    """Where a stem leaves a box, going up or down."""
    return ("┴┸┷┻" if way == UP else "┬┰┯┳")[2 * heavy_box + heavy_stem]


def edge_of(picture: Picture, box: int, lit: bool = True) -> tuple[str, str]:
    """A box's glyphs and ink."""
    lit = lit and box == picture.focus and (picture.cursor, picture.walker) != (None, None)
    ends = box == END or is_terminal(picture.world, box)
    return DOUBLE if ends else HEAVY if lit else LIGHT, "accent" if lit else "dim"


def draw_box(picture: Picture, box: int, width: int, inside: int, lit: bool = True) -> Block:
    """With `inside` rows between its edges. Unless `lit`, it ignores the cursor and walker."""
    (glyphs, ink), room = edge_of(picture, box, lit), width - 2
    name = name_lines(name_of(picture.world, box), room, inside - 1)
    starts = box != END and picture.world.mdp.start[box] > 0
    texts, wash = [Span(line, "bold") for line in name], ""
    if box != END:
        walker = WALKER if lit and box == picture.walker else ""
        figure = f"{walker} {picture.value_text(box, room - 2 * len(walker))}".strip()
        texts.append(Span(figure, "gold bold" if walker else ""))
        wash = f"{picture.heat(box)} {picture.inks.get(box, '')}"
        tag = tr("end") if glyphs is DOUBLE else tr("start") if starts else ""
        if tag and tag not in name and len(texts) < inside:
            texts.append(Span(tag, "italic"))
    texts = [text._replace(ink=f"{wash} {text.ink}") for text in texts]
    if lit and box == picture.cursor:
        texts[: len(name)] = [Span(line, "bold reverse") for line in name]
    blank = [Span("", wash)] * inside
    texts = [*blank[: max(inside - max(len(texts), 2), 0) // 2], *texts, *blank][:inside]
    wall = Span(glyphs[UP], ink)
    lines: Block = [
        [
            Span(START, "accent") if starts and row == (inside - 1) // 2 else wall,
            Span(pad(text.text, room, "^"), text.ink),
            wall,
        ]
        for row, text in enumerate(texts)
    ]
    top, bottom = (
        glyphs[way | RIGHT] + glyphs[LEFT] * room + glyphs[way | LEFT] for way in (DOWN, UP)
    )
    return [[Span(top, ink)], *lines, [Span(bottom, ink)]]


def click_for(picture: Picture, box: int) -> Callable[[], object] | None:
    return None if box == END else picture.on_click(box)
