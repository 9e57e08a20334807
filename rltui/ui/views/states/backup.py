"""One state's backup diagram: the state, its actions under it, and their outcomes under them."""

from collections.abc import Sequence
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
    joined,
    table,
    widest,
    width_of,
    window,
    wrap,
)
from rltui.ui.drawing.picture import Picture
from rltui.ui.views.states.depiction import Depiction, ranked_actions
from rltui.ui.views.states.graph import Arrow, Fork, arrow_of
from rltui.ui.views.states.names import longest
from rltui.ui.views.states.pen import (
    NODE,
    Wire,
    centre,
    draw_travellers,
    draw_wires,
    is_travelling,
    pen_for,
    plate,
    q_caption,
    taken_wire,
)
from rltui.ui.views.states.tiles import Tile, draw_tile
from rltui.worlds.world import World

LEAST_ROWS = 12
LEAST_WIDTH = 36
NARROWEST, WHOLE_NAME, WIDEST = 7, 12, 21
NOTE_WIDTH = 9
LOWEST_TILE, TALLEST_TILE = 3, 10
TALL_ROOM, GRAND_PITCH = 20, 12
"""In so many rows, if not all can be shown anyway, fewer and larger tiles are."""


class Rows(NamedTuple):
    """How the height is spent, from the top."""

    tile: int
    """The height of one, above and below."""
    bar: int
    """Where the way to each action parts."""
    name: int
    node: int
    label: int
    leaves: int


def _rows(picture: Depiction, height: int, narrowest: int) -> Rows:
    spare = height - least_rows(picture)
    tile = min(
        LOWEST_TILE + (spare + 2) // 3 - (spare == 1), max(narrowest * 2 // 3, 4), TALLEST_TILE
    )
    stretch, odd = divmod(spare - 2 * (tile - LOWEST_TILE), 4)
    bar = tile + stretch + (odd > 0)
    name = bar + 1 + stretch
    node = name + 1 + (picture.q is not None)
    label = node + 1 + stretch + (odd > 1)
    return Rows(tile, bar, name, node, label, height - tile)


def least_rows(picture: Depiction) -> int:
    return LEAST_ROWS + (picture.q is not None)


def has_room(picture: Depiction, width: int, height: int) -> bool:
    return width >= LEAST_WIDTH and height >= least_rows(picture)


def leaves_nothing_out(world: World, width: int) -> bool:
    """Whether every state has a box, and whichever is in focus, every outcome has room."""
    if len(world.states) * _least_box_pitch(world) > width:
        return False
    return int(world.mdp.count.sum(axis=1).max()) <= width // _pitch(world)


def _least_box_pitch(world: World) -> int:
    return max(min(longest(world.states), WHOLE_NAME), NARROWEST - 1) + 3


def _pitch(world: World) -> int:
    return max(min(longest(world.states), WHOLE_NAME), NARROWEST) + 1


def draw_backup(picture: Depiction, width: int, height: int) -> Block:
    """Exactly this size."""
    paper, grand = Picture(width, height, "paper"), GRAND_PITCH if height >= TALL_ROOM else 0
    forks, note = _chosen(picture, width, grand)
    room, tiles = width - NOTE_WIDTH * bool(note), _states(picture, width, grand)
    leaves = sum(len(fork.arrows) for fork in forks)
    rows = _rows(picture, height, min(tiles[0].width, room // max(leaves, 1)))
    tiles = [tile._replace(rows=rows.tile) for tile in tiles]
    trunk = next(tile for tile in tiles if tile.box == picture.focus)
    wires = _wires(forks, trunk, rows, room)
    draw_wires(paper, picture, wires)
    _mark_the_rest(paper, picture, tiles[0], tiles[-1])
    standing = next((tile for tile in tiles if tile.box == picture.walker), None)
    if picture.cursor is not None and (taken := taken_wire(picture, wires)):
        standing = taken.target
    standing = None if is_travelling(picture, wires) else standing
    for tile in (*tiles, *(wire.target for wire in wires)):
        draw_tile(
            paper, picture, tile, tile is trunk and picture.is_lit(tile.box), tile is standing
        )
    for fork in forks:
        _write(paper, picture, [wire for wire in wires if wire.fork is fork], rows)
    for row, line in enumerate(note, rows.name):
        paper.text(width - NOTE_WIDTH + 1, 2 * row, cut(line, NOTE_WIDTH - 1), "dim")
    if not forks:
        lines = _ways_in(picture, width, height - rows.tile)
        left = min(max(int(trunk.middle[0]) - widest(lines) // 2, 0), width - widest(lines))
        for row, words in enumerate(lines, rows.tile):
            paper.text(left, 2 * row, words)
    draw_travellers(paper, picture, wires)
    return paper.block()


def _ways_in(picture: Depiction, width: int, height: int) -> Block:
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


def _states(picture: Depiction, width: int, grand: int) -> list[Tile]:
    """A row of as many as fit."""
    world = picture.world
    count, name = len(world.states), longest(world.states)
    pitch = min(max(width // count, _least_box_pitch(world)), max(min(name + 8, WIDEST + 3), 16))
    room = count
    if count * pitch > width:
        pitch = max(pitch, grand)
        room = (width - 3) // pitch
    shown = window(count, room, picture.focus)
    left, each = (width - len(shown) * pitch + 1) // 2, pitch - 1 - (pitch > 14)
    return [
        Tile(state, left + pitch * place, 0, each, LOWEST_TILE) for place, state in enumerate(shown)
    ]


def _mark_the_rest(paper: Picture, picture: Depiction, first: Tile, last: Tile) -> None:
    """At each end of the row, if there are more states that way."""
    ends = ((first.x - 1, first.box - 1, "‹"), (last.x + last.width + 1, last.box + 1, "›"))
    for x, beyond, mark in ends:
        if 0 <= beyond < len(picture.world.states):
            paper.text(x, first.rows - 1, [Span(mark, "accent", picture.on_click(beyond))])


def _chosen(picture: Depiction, width: int, grand: int) -> tuple[list[Fork], list[str]]:
    """The action taken and the best that fit, in the world's order, and a note of what doesn't."""
    world, state = picture.world, picture.focus
    counts, actions = world.mdp.count[state], ranked_actions(picture, state)
    actions.sort(key=lambda action: not picture.was_taken(state, action))
    most = width // _pitch(world)
    if counts.sum() > most:
        most = (width - NOTE_WIDTH) // max(_pitch(world), grand)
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


def _wires(forks: Sequence[Fork], trunk: Tile, rows: Rows, width: int) -> list[Wire]:
    leaves, wires = sum(len(fork.arrows) for fork in forks), list[Wire]()
    pitch, root = min(width // max(leaves, 1), WIDEST + 3), trunk.x + trunk.width // 2
    left = min(max(root - pitch * leaves // 2, 0), width - pitch * leaves)
    each = min(pitch - 1, WIDEST)
    for fork in forks:
        first = left + pitch * len(wires) + (pitch - 1) // 2
        heads = range(first, first + pitch * len(fork.arrows), pitch)
        stem = (heads[0] + heads[-1]) // 2
        turns = [(root, rows.bar), (stem, rows.bar), (stem, rows.node)]
        for x, arrow in zip(heads, fork.arrows, strict=True):
            corners = (centre(*turn) for turn in (*turns, (x, rows.node)))
            path = ((root + 0.5, 2 * rows.tile + 0.25), *corners, (x + 0.5, 2 * rows.leaves - 0.25))
            leaf = Tile(arrow.target, x - each // 2, rows.leaves, each, rows.tile)
            wires.append(Wire(fork, arrow, path, trunk, leaf))
    return wires


def _write(paper: Picture, picture: Depiction, wires: Sequence[Wire], rows: Rows) -> None:
    """One action's name, Q-value and dot, and its outcomes' labels."""
    fork, first, last = wires[0].fork, wires[0].target, wires[-1].target
    heads, pen = [int(wire.path[-1][0]) for wire in wires], pen_for(picture, fork)
    captions: Block = [[Span(cut(fork.name, last.x + last.width - first.x), pen.words)]]
    if picture.q is not None:
        captions.append([q_caption(picture, fork, NARROWEST)])
    _hang(paper, (heads[0] + heads[-1]) // 2, rows.name, [*captions, [pen.node]])
    for x, wire in zip(heads, wires, strict=True):
        ink = pen_for(picture, fork, wire.arrow).words
        _hang(paper, x, rows.label, _label(picture, wire.arrow, ink, wire.target.width))


def _label(picture: Depiction, arrow: Arrow, ink: str, width: int) -> Block:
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


def _hang(paper: Picture, x: int, top: int, lines: Sequence[Line]) -> None:
    """Lines centred on a column."""
    for row, line in enumerate(lines, top):
        plate(paper, x - width_of(line) // 2, row, line)
