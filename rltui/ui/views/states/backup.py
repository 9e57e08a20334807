"""One state's backup diagram: the state, its actions under it, and their outcomes under them."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from rltui.common.language import tr
from rltui.rl.mdp import outcomes
from rltui.ui.drawing.inks import signed
from rltui.ui.drawing.lines import (
    Block,
    Cells,
    Line,
    Span,
    cut,
    fill,
    indent,
    joined,
    spans,
    table,
    widest,
    width_of,
    window,
    wrap,
)
from rltui.ui.views.states.graph import Arrow, Fork, arrow_of
from rltui.ui.views.states.names import longest
from rltui.ui.views.states.pen import (
    DOWN,
    HEAVY,
    LEFT,
    LIGHT,
    NODE,
    RIGHT,
    UP,
    Paper,
    click_for,
    draw_box,
    edge_of,
    pen_for,
    root,
)
from rltui.ui.views.states.picture import Picture, ranked_actions
from rltui.worlds.world import World

LEAST_ROWS = 12
"""And one more for Q-values."""
LEAST_WIDTH = 36
NARROWEST, WHOLE_NAME, WIDEST = 7, 12, 21
NOTE_WIDTH = 9


class Rows(NamedTuple):
    """How the height is spent."""

    inside: int
    """In a state's box."""
    boxed: bool
    """Whether the next states have boxes too."""
    stretch: int
    """Plain line between one part and the next."""

    @property
    def extra(self) -> int:
        return (self.inside - 2) * 2 + 2 * self.boxed + 3 * self.stretch


ROWS = [Rows(3, True, 2), Rows(3, True, 1), Rows(2, True, 1), Rows(2, True, 0), Rows(2, False, 0)]


def has_room(picture: Picture, width: int, height: int) -> bool:
    return width >= LEAST_WIDTH and height >= LEAST_ROWS + (picture.q is not None)


def leaves_nothing_out(world: World, width: int) -> bool:
    """Whether every state has a box, and whichever is in focus, every outcome has room."""
    if len(world.states) * _least_box_pitch(world) > width:
        return False
    return int(world.mdp.count.sum(axis=1).max()) <= width // _pitch(world)


def _least_box_pitch(world: World) -> int:
    return max(min(longest(world.states), WHOLE_NAME), NARROWEST - 1) + 3


def _pitch(world: World) -> int:
    return max(min(longest(world.states), WHOLE_NAME), NARROWEST) + 1


def draw_backup(picture: Picture, width: int, height: int) -> Block:
    spare = height - LEAST_ROWS - (picture.q is not None)
    rows, paper = next(rows for rows in ROWS if rows.extra <= spare), Paper()
    trunk, top = _states(picture, paper, width, rows.inside), rows.inside + 2
    forks, note = _chosen(picture, width)
    if not forks:
        lines = _ways_in(picture, width, LEAST_ROWS + (picture.q is not None) + rows.extra - top)
        left = min(max(trunk - widest(lines) // 2, 0), width - widest(lines))
        return paper.block() + indent(lines, left)
    room, leaves = width - NOTE_WIDTH * bool(note), sum(len(fork.arrows) for fork in forks)
    pitch = min(room // leaves, WIDEST + 3)
    left = min(max(trunk - pitch * leaves // 2, 0), room - pitch * leaves)
    stems = {}
    for fork in forks:
        columns = range(left, left + pitch * len(fork.arrows), pitch)
        stems[_fork(picture, paper, fork, columns, top + 1, rows)] = fork
        left = columns.stop
    pens = {x: pen_for(picture, fork) for x, fork in stems.items()}
    ink = "dim" if len(pens) > 1 else next(iter(pens.values())).ink
    paper.put(min(trunk, *stems), top, [Span(_branching(trunk, list(stems), LIGHT), ink)])
    for y, line in enumerate(note, top + 1):
        paper.put(left + 1, y, [Span(cut(line, NOTE_WIDTH - 1), "dim")])
    return paper.block()


def _ways_in(picture: Picture, width: int, height: int) -> Block:
    """What a terminal state has in place of a tree, and just as tall."""
    world, mdp = picture.world, picture.world.mdp
    lines = [[], *wrap(Span(tr("A terminal state: nothing follows it."), "bold"), width)]
    arriving = np.flatnonzero(mdp.next_state == picture.focus)
    if len(arriving):
        lines.append([Span(tr("These actions can lead here:"), "dim")])
    room = height - len(lines)
    shown = arriving[: room if len(arriving) <= room else room - 1]
    rows: list[Cells] = []
    for outcome, pair in zip(shown, mdp.count.cumsum().searchsorted(shown, "right"), strict=True):
        state, action = divmod(int(pair), len(world.actions))
        arrow, each = arrow_of(world, outcome, picture.shows_odds), (width - 24) // 2
        source = Span(cut(world.states[state], each), "", picture.on_click(state))
        rows.append([source, f"{NODE} {cut(world.actions[action], each)}", arrow.label])
    lines += table(rows, "<<<", gap=1)
    if left := len(arriving) - len(shown):
        lines.append([Span(tr("+{count:,} more", count=left), "dim")])
    return fill(lines, height)


def _states(picture: Picture, paper: Paper, width: int, inside: int) -> int:
    """A row of as many as fit. Gives the column under the one in focus."""
    world, focus = picture.world, picture.focus
    count, name = len(world.states), longest(world.states)
    pitch = min(max(width // count, _least_box_pitch(world)), max(min(name + 8, WIDEST + 3), 16))
    shown = window(count, count if count * pitch <= width else (width - 3) // pitch, focus)
    left, each = (width - len(shown) * pitch + 1) // 2, pitch - 1 - (pitch > 14)
    for x, state in zip(range(left, width, pitch), shown, strict=False):
        box = draw_box(picture, state, each, inside)
        if state == focus and world.mdp.allowed[state].any():
            edge, joint = spans(box[-1])[0], root(edge_of(picture, state)[0] is HEAVY, False, DOWN)
            text = edge.text[: each // 2] + joint + edge.text[each // 2 + 1 :]
            box[-1] = [edge._replace(text=text)]
        for y, line in enumerate(box):
            paper.put(x, y, line, picture.on_click(state))
    for x, beyond, mark in (
        (left - 1, shown.start - 1, "‹"),
        (left + len(shown) * pitch, shown.stop, "›"),
    ):
        if 0 <= beyond < count:
            paper.put(x, inside // 2, [Span(mark, "accent")], picture.on_click(beyond))
    return left + (focus - shown.start) * pitch + each // 2


def _chosen(picture: Picture, width: int) -> tuple[list[Fork], list[str]]:
    """The action taken and the best that fit, in the world's order, and a note of what doesn't."""
    world, state = picture.world, picture.focus
    counts, actions = world.mdp.count[state], ranked_actions(picture, state)
    actions.sort(key=lambda action: not picture.was_taken(state, action))
    most = width // _pitch(world)
    if counts.sum() > most:
        most = (width - NOTE_WIDTH) // _pitch(world)
    fitting = max(int(np.searchsorted(counts[actions].cumsum(), most, side="right")), 1)
    forks = []
    for action in sorted(actions[:fitting]):
        every = outcomes(world.mdp, state, action)
        likeliest = np.argsort(-world.mdp.chance[every.start : every.stop], kind="stable")[:most]
        arrows = (arrow_of(world, every[i], picture.shows_odds) for i in sorted(likeliest))
        forks.append(Fork(state, (action,), world.actions[action], tuple(arrows)))
    note = []
    if forks and (outcomes_left := counts[actions[0]] - most) > 0:
        note += [f"+{outcomes_left:,}", tr("outcomes")]
    if (actions_left := len(actions) - fitting) > 0:
        note += [f"+{actions_left:,}", tr("actions")]
    return forks, note


def _fork(picture: Picture, paper: Paper, fork: Fork, columns: range, top: int, rows: Rows) -> int:
    """An action and all under it. Gives its stem's column."""
    pen, room = pen_for(picture, fork), columns.step - 1
    each = min(room, WIDEST)
    heads = [left + room // 2 for left in columns]
    stem = (heads[0] + heads[-1]) // 2
    captions: Block = [[Span(cut(fork.name, len(columns) * columns.step - 1), pen.words)]]
    if picture.q is not None:
        captions.append([Span(picture.q_text(fork.state, fork.actions[0], NARROWEST), pen.words)])
    y = _hang(paper, stem, top, [*[[pen.line(UP)]] * rows.stretch, *captions])
    bar, at = _branching(stem, heads, pen.glyphs), stem - heads[0]
    paper.put(heads[0], y, [Span(bar[:at], pen.ink), pen.node, Span(bar[at + 1 :], pen.ink)])
    for x, arrow in zip(heads, fork.arrows, strict=True):
        own = pen_for(picture, fork, arrow)
        line, words = [own.line(UP)], _label(picture, arrow, own.words, room)
        plain = [line] * rows.stretch
        drop = [*plain, *words, *[line] * (2 - len(words)), *plain, [Span("▼", own.ink)]]
        edges = 0 if rows.boxed else 2
        leaf = draw_box(picture, arrow.target, each + edges, rows.inside, lit=False)
        if not rows.boxed:
            leaf = [row[1:-1] for row in leaf[1:-1]]
        click = click_for(picture, arrow.target)
        for row, piece in enumerate(leaf, _hang(paper, x, y + 1, drop)):
            paper.put(x - each // 2, row, piece, click)
    return stem


def _label(picture: Picture, arrow: Arrow, ink: str, width: int) -> Block:
    """The chance and the reward, on one line if they fit."""
    paid = signed(picture.world.shown(arrow.reward)) or ink
    reward = arrow.reward_text
    for digits in (4, 3, 2, 1):
        shorter = f"{picture.world.shown(arrow.reward):+.{digits}g}"
        if len(reward) > max(width, len(shorter)):
            reward = shorter
    parts: Block = [
        [part] for part in (Span(arrow.chance_text, ink), Span(reward, paid)) if part.text
    ]
    return [joined(parts, " ")] if parts and len(arrow.label) < width else parts


def _hang(paper: Paper, x: int, top: int, lines: Sequence[Line]) -> int:
    """Lines centred on a column. Gives the row after them."""
    for y, line in enumerate(lines, top):
        paper.put(x - width_of(line) // 2, y, line)
    return top + len(lines)


def _branching(source: int, targets: list[int], glyphs: str) -> str:
    """A row that joins a line from above to lines that go on down."""
    columns = range(min(source, *targets), max(source, *targets) + 1)
    ways = [UP * (x == source) + DOWN * (x in targets) for x in columns]
    for before, after in pairwise(range(len(ways))):
        ways[before] += RIGHT
        ways[after] += LEFT
    return "".join(glyphs[each] for each in ways)
