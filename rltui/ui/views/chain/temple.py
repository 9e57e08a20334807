"""A temple's floor, on which two moon blocks land."""

from typing import NamedTuple

from PIL import Image

from rltui.common.language import tr
from rltui.ui.drawing.colours import by_theme, mix, palette
from rltui.ui.drawing.lines import Block, text_width
from rltui.ui.drawing.picture import Picture, kept
from rltui.ui.drawing.sprites import fitted, sprite
from rltui.ui.drawing.tweens import arc, lerp, phase
from rltui.ui.views.chain.blocks import FLAT_UP, LANDINGS, ROUND_UP, moon_block

LANDS_AT = 0.72
RED, DARK_RED, GOLD, WOOD = "#a8262a", "#6e161c", "#d9a036", "#3a2220"


class Landing(NamedTuple):
    x: float
    ground: float
    length: int
    roll: int
    side: int
    slant: int


@kept
def temple(width: int, rows: int, outcome: str, swapped: bool, share: float) -> Block:
    """Which of a holy pair lies flat side up makes no difference, so they may be `swapped`."""
    picture = Picture(width, rows)
    height = picture.height
    picture.paste(0, 0, _hall(width, height))
    labelled = height >= 14
    floor = height - _wall(height) - 3 * labelled
    # They lie across the floor where it is shallow, and at a slant where it is deep.
    slant, depth = (35, 0.85) if floor >= 0.27 * width or floor >= 20 else (12, 0.68)
    length = max(int(min(0.4 * width, (floor - 1) / depth, 48)), 6)
    ground = height - 3 * labelled - max((floor - depth * length) / 2, 0) - 1
    rolls = LANDINGS[outcome][:: -1 if swapped else 1]
    for side, roll in zip((-1, 1), rolls, strict=True):
        x = width / 2 + side * min(max(0.62 * length, 8), width / 4)
        _toss(picture, Landing(x, ground, length, roll, side, slant), share)
        if labelled and share >= LANDS_AT:
            long, short = _side_up(roll)
            fits = text_width(_side_up(ROUND_UP)[0]) < 2 * abs(x - width / 2) - 1
            picture.text(x, min(ground + 3, height - 1), long if fits else short, align="^")
    return picture.block()


def _side_up(roll: int) -> tuple[str, str]:
    if roll == FLAT_UP:
        return tr("flat side up"), tr("flat")
    return tr("round side up"), tr("rounded")


def _toss(picture: Picture, landing: Landing, share: float) -> None:
    """It leaves the hands, turns over and over, and bounces once."""
    x, ground, length, roll, side, slant = landing
    flown, bounced = phase(share, 0, LANDS_AT), phase(share, LANDS_AT, 1)
    left = 1 - flown
    spin = roll - side * (slant + 100 * left)  # at rest, their hollows face each other
    roll += round(left * (450 + 90 * side)) + 15 * round(arc(bounced))
    pose = moon_block(length, roll, round(spin))
    x = lerp(picture.width / 2 + side * length / 3, x, flown) - pose.width / 2
    room = max(ground - 0.8 * length, 2)
    lift = room * arc(lerp(0.25, 1, flown)) + 0.12 * room * arc(bounced)
    shadow = Image.new("RGBA", pose.size, mix(_stone(), "#000000", 0.4))
    shadow.putalpha(pose.getchannel("A"))
    picture.sprite(x + 1, ground + 1 - pose.height, shadow, 1 - 0.7 * lift / room)
    picture.sprite(x, ground - lift - pose.height, pose)


def _wall(height: int) -> int:
    return 0 if height < 18 else 2 * round(height * 0.19)


def _stone() -> str:
    # Without colour, red lacquer is the same grey as the usual stone.
    return by_theme("#202020" if palette().grey else "#474c5a", "#b4b8c0")


@kept
def _hall(width: int, height: int) -> Picture:
    hall, wall, middle = Picture(width, height // 2, _stone()), _wall(height), width // 2
    if not wall:
        # Too low for a wall, but a wide floor has room for a pillar and a lantern on each side.
        for x, lamp in ((3, 8), (width - 4, width - 15)) if width >= 70 else ():
            _pillar(hall, x, height - 2)
            hall.sprite(lamp, 0, sprite("chain.lantern"))
        return hall
    joint = mix(_stone(), "#000000", 0.13)
    for down in (2, 6, 14):
        hall.rect(0, wall + down, width, down < height - wall - 8, joint)
    hall.rect(0, 0, width, wall, WOOD)
    table = min(max(width // 5, 9), 22)
    _altar(hall, table, wall)
    lantern = sprite("chain.lantern" if wall >= 10 and width >= 44 else "chain.lantern_small")
    for number, away in enumerate(range(table + lantern.width, middle + 3, lantern.width + 4)):
        for x in (middle - away, middle + away - 1):
            if number % 2:
                _pillar(hall, x, wall)
            elif away + lantern.width // 2 <= middle:
                hang = (wall - lantern.height) // 2
                hall.rect(x, 0, 1, hang, GOLD)
                hall.sprite(x - lantern.width // 2, hang, lantern)
    return hall


def _pillar(hall: Picture, x: int, foot: int) -> None:
    hall.rect(x - 2, 0, 5, foot, RED)
    hall.rect(x + 2, 0, 1, foot, DARK_RED)
    hall.rect(x - 2, 1, 5, 1, GOLD)
    hall.rect(x - 3, foot - 1, 7, 2, "#8b8f9c")


def _altar(hall: Picture, reach: int, wall: int) -> None:
    middle, top = hall.width // 2, wall - max(wall // 4, 2)
    hall.rect(middle - reach + 2, 0, 2 * reach - 4, wall, "#57301f")
    hall.rect(middle - reach + 1, top, 2 * reach - 2, wall - top, DARK_RED)
    hall.rect(middle - reach, top, 2 * reach, 1, GOLD)
    if burner := fitted(["chain.burner", "chain.burner_small"], 2 * reach, top + 1):
        hall.sprite(middle - burner.width // 2, top - burner.height, burner)
