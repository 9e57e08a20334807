"""The casino's floor: a row of cabinets, and the players standing at those that they pull."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from rltui.labs.slots.debrief import money
from rltui.labs.slots.players import Player
from rltui.ui.drawing.cells import Click
from rltui.ui.drawing.colours import by_theme, mix
from rltui.ui.drawing.lines import Block, Line, number
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.tweens import arc, ease, lerp, phase
from rltui.ui.views.slots.cabinets import Face, draw_cabinet, drop_coins, model_for
from rltui.ui.views.slots.cast import Character, breadth
from rltui.ui.views.slots.layout import Row

WALK = 0.3
"""The share of a pull's motion that is spent getting there."""


class Visitor(NamedTuple):
    character: Character
    arm: int | None
    """None at the door."""
    came_from: int | None
    cheering: bool = False


def visitor(character: Character, player: Player) -> Visitor:
    return Visitor(character, player.last.arm if player.last else None, player.came_from)


def faces_of(player: Player, row: Row, lit: int | None, share: float) -> dict[int, Face]:
    """Each machine shows what it last paid this player."""
    faces, last, gaussian = {}, player.last, player.casino.machines.gaussian
    for arm in row.arms:
        paid = player.paid.get(arm)
        display = "?" if paid is None else number(paid, 1, 4) if gaussian else money(paid)
        faces[arm] = Face(str(arm + 1), display, arm + 3 * int(player.counts[arm]), arm == lit)
        if last and last.arm == arm:
            coins = min(max(round(last.reward), 0), 10)
            faces[arm] = faces[arm]._replace(spin=share, coins=coins)
    return faces


def draw_stage(
    row: Row,
    rows: int,
    faces: Mapping[int, Face],
    visitors: Sequence[Visitor],
    share: float,
    click: Callable[[int], Click] | None = None,
) -> Picture:
    model = model_for(row.pitch, rows)
    wall, carpet = by_theme("#261c42", "#e4daf4"), by_theme("#15122a", "#c9bde2")
    picture = Picture(row.width, rows, wall)
    base = picture.height - model.floor * model.scale
    top = base - model.size[1]
    picture.rect(0, base - model.size[1] // 3, row.width, picture.height, mix(wall, carpet, 0.5))
    picture.rect(0, base, row.width, picture.height, carpet)
    if top >= 4:
        _garland(picture, row)
    if row.left >= 7:
        _door(picture, base, min(model.size[1] - 1, 16))
    for arm, face in faces.items():
        middle, half = row.middle(arm), min(row.pitch, model.size[0] + 6) / 2
        if face.lit:
            beam = by_theme("#5e4c58", "#fff6d8")
            corners = [(-half / 2, 0), (half / 2, 0), (half, base - 1), (-half - 1, base - 1)]
            picture.polygon([(middle + x, y) for x, y in corners], beam)
            picture.rect(middle - half, base, 2 * half, picture.height, mix(carpet, beam, 0.7))
        if click:
            picture.clickable(row.edge(arm), 0, row.pitch, picture.height, click(arm))
    for arm, face in faces.items():
        draw_cabinet(picture, model, row.middle(arm), base, face)
    draw_visitors(picture, row, visitors, model.figure * model.scale, share)
    for arm, face in faces.items():
        if face.spin < 1:
            drop_coins(picture, model, row.middle(arm), base, face)
    return picture


def draw_visitors(
    picture: Picture, row: Row, visitors: Sequence[Visitor], height: int, share: float
) -> None:
    """Their markers take the last row. In a crowd, the first stands in front."""
    now = _places(row, [each.arm for each in visitors], breadth(height))
    before = _places(row, [each.came_from for each in visitors], breadth(height))
    walked = ease(phase(share, 0, WALK))
    for each, start, end in reversed(list(zip(visitors, before, now, strict=True))):
        x = lerp(start, end, walked)
        hop = arc(walked) * height / 4 if each.arm != each.came_from else 0
        each.character.stand_marked(picture, x, height, hop, each.cheering)
    for each, start, end in zip(visitors, before, now, strict=True):  # a crowd hides none of them
        picture.text(lerp(start, end, walked), picture.height - 2, [each.character.mark], align="^")


def overview(row: Row, arms: int, visitors: Sequence[Visitor]) -> Block:
    """If not all machines fit: which are on show, and where among them all each player is."""
    if len(row.arms) == arms:
        return []
    label: Line = [f"‹ {row.arms.start + 1}–{row.arms.stop} / {arms} ›"]
    picture, left = Picture(row.width, 1), 18
    each = (row.width - left - 1) / arms
    picture.text(1, 0, label, "accent")
    picture.rect(left, 0, each * arms, 2, "panel")
    picture.rect(left + each * row.arms.start, 0, each * len(row.arms), 2, "flash")
    for character, arm, *_ in reversed(visitors):
        if arm is not None:
            picture.text(left + each * (arm + 0.5), 0, [character.mark], align="^")
    return picture.block()


def _places(row: Row, arms: Sequence[int | None], width: int) -> list[float]:
    """Those at one machine stand side by side, or as nearly as there is room for."""
    crowds: defaultdict[int | None, list[int]] = defaultdict(list)
    for index, arm in enumerate(arms):
        crowds[arm].append(index)
    places = [0.0] * len(arms)
    for arm, crowd in crowds.items():
        room = row.left if arm is None else row.pitch
        if arm is not None and not {arm - 1, arm + 1} & crowds.keys():
            room += max(width - 3, 0)  # their middles still keep to the machine's column
        step = min(width + 1, max((room + 1 - width) // max(len(crowd) - 1, 1), 1))
        reach = step * (len(crowd) - 1)
        if arm is None:
            first = width / 2
        elif arm in row.arms:
            first = row.middle(arm) - reach / 2
        else:
            first = -50 if arm < row.arms.start else row.width + 50
        for turn, index in enumerate(crowd):
            places[index] = first + turn * step
    return places


def _door(picture: Picture, base: int, height: int) -> None:
    picture.rect(1, base - height, 6, height, "#8a5a20")
    picture.rect(2, base - height + 1, 4, height - 1, by_theme("#0c0a14", "#5a4a80"))


def _garland(picture: Picture, row: Row) -> None:
    picture.rect(0, 0, row.width, 1, "#821f3c")
    for x in range(0, row.width, 8):
        picture.rect(x + 1, 1, 6, 1, "#821f3c")
        picture.rect(x + 3, 2, 2, 1, "#cf9a2c")
