"""The walker on its stepping stones, above the lanes."""

from typing import NamedTuple

from rltui.common.language import tr
from rltui.labs.predict.strip import Place, Strip
from rltui.ui.drawing.colours import by_theme, mix
from rltui.ui.drawing.lines import Block, cut, number, text_width
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.props import DOOR, FIRE, ROBOTS, TREASURE
from rltui.ui.drawing.sprites import facing, finest, sprite
from rltui.ui.drawing.tweens import arc, lerp, phase

HOP = 0.35
"""The share of a motion that the walker's hop takes. Credit flows in the rest."""
ROWS_FOR_SCENERY = 7
WIDEST_END = 17


class Spacing(NamedTuple):
    """Where the places stand. The stage and every lane share it."""

    width: int
    places: int
    ends: float
    """The width of the first and of the last."""

    @classmethod
    def of(cls, strip: Strip, width: int) -> "Spacing":
        even = width / len(strip.places)
        ends = even if strip.is_path else max(even, min(width / 9, WIDEST_END))
        inner = len(strip.places) - 2
        pitch = max((width - 2 * ends) / inner, 2)
        if not strip.is_path:  # in whole columns, so that the gaps are even. The ends take the rest
            pitch = int(pitch + 1 / 4)
        return cls(width, inner + 2, (width - inner * pitch) / 2)

    @property
    def pitch(self) -> float:
        return (self.width - 2 * self.ends) / (self.places - 2)

    def middle(self, at: int) -> float:
        if 0 < at < self.places - 1:
            return self.ends + (at - 0.5) * self.pitch
        return self.width - self.ends / 2 if at else self.ends / 2

    def span(self, at: int, size: int) -> int:
        """Where something so wide begins, to stand in the middle of a place."""
        return int(self.middle(at) - size / 2 + 0.5)


def draw_stage(strip: Strip, spacing: Spacing, rows: int, progress: float) -> Block:
    """With one row, it has only the names."""
    picture = Picture(spacing.width, rows)
    ground = picture.height - (4 if rows >= ROWS_FOR_SCENERY else 2)
    _draw_scenery(picture, ground)
    arrived = progress >= HOP
    for at, place in enumerate(strip.places):
        here = at == (strip.walker if arrived else strip.came_from)
        _draw_place(picture, spacing, ground, at, place, here, at in strip.visited)
    _draw_walker(picture, strip, spacing, ground, phase(progress, 0, HOP))
    for at, place in enumerate(strip.places):
        if place.reward and place.state is not None and ground >= 4 and at != strip.walker:
            picture.text(spacing.middle(at), ground - 2, _signed(place.reward), "bold", "^")
    return picture.block()


def _draw_scenery(picture: Picture, ground: int) -> None:
    high, low = by_theme("#141a3a", "#9fd0f5"), by_theme("#3a4a86", "#e4f3ff")
    picture.gradient(high, low, range(0, ground, 2), max(ground / 2, 1))
    if ground >= 10:
        hill = mix(low, "#2f9160", 0.3)
        for x in range(-8, picture.width, 37):
            picture.oval(x, ground - ground // 3 - x % 3, 44, ground, hill)
        for count, x in enumerate(range(9, picture.width, 23)):
            picture.sprite(x + 7, count % 2 * 2 + 1, sprite("predict.cloud"), 0.3)
            art = sprite(f"predict.{('pine' if ground > 20 else 'pine_small', 'bush')[count % 2]}")
            picture.sprite(x + count * 5 % 7, ground - art.height, art, 0.5)
    picture.rect(0, ground, picture.width, picture.height, by_theme("#2b2430", "#d9c7a8"))
    if picture.height - ground > 2:
        picture.rect(0, ground, picture.width, 1, "#2f9160")


def _draw_place(
    picture: Picture,
    spacing: Spacing,
    ground: int,
    at: int,
    place: Place,
    here: bool,
    trodden: bool,
) -> None:
    is_end = at in (0, spacing.places - 1)
    room, middle = int(spacing.ends if is_end else spacing.pitch), spacing.middle(at)
    foot, name = picture.height - 2, place.name
    if place.terminal:
        prize = TREASURE if place.reward > 0 else FIRE if place.reward < 0 else DOOR
        if art := finest(prize, room, min(ground * 0.8 + 1, 20)):
            x = (
                spacing.span(at, art.width)
                if at < spacing.places - 1
                else picture.width - art.width
            )
            picture.sprite(x if at else 0, ground - art.height, art)
        name = _end_name(tr("end"), place.reward, room)
    elif place.wall:
        bricks = sprite("predict.bricks")
        x = int(spacing.ends - bricks.width if at == 0 else spacing.width - spacing.ends)
        for top in range(ground - bricks.height, ground // 5 - bricks.height // 2, -bricks.height):
            picture.sprite(x, top, bricks)
        name = _end_name(tr("wall"), place.reward, room)
    elif foot > ground:
        size = max(room - 1 - room // 4, 1)
        stone = "gold" if here else mix("#8d93ad", "gold", 0.5) if trodden else "#8d93ad"
        picture.rect(spacing.span(at, size), ground, size, 2, stone)
    ink = "gold bold" if here else "bold" if trodden or place.state is None else "dim"
    picture.text(middle, foot, cut(name, max(room - (not is_end), 1)), ink, "^")


def _end_name(kind: str, reward: float, room: int) -> str:
    names = (f"{kind} {_signed(reward)}", f"{kind}{_signed(reward)}")
    return next((name for name in names if text_width(name) <= room), _signed(reward))


def _signed(reward: float) -> str:
    short = f"{reward:+.3g}" if reward else "0"
    return short if len(short) <= 6 else number(reward, 2, 6)


def _draw_walker(picture: Picture, strip: Strip, spacing: Spacing, ground: int, hop: float) -> None:
    place = strip.places[strip.walker]
    pose = "_stepping" if hop < 1 else ""
    if hop >= 1 and place.terminal and place.reward:
        pose = "_glad" if place.reward > 0 else "_hurt"
    art = finest(ROBOTS, max(1.3 * spacing.pitch, spacing.ends, 5), min(ground, 31), pose)
    if art:
        start, end = spacing.middle(strip.came_from), spacing.middle(strip.walker)
        if place.terminal:  # it stops a little short, so that the prize shows
            end += 0.3 * spacing.ends * (1 if end < start else -1)
        lift = arc(hop) * min(ground - art.height, 4)
        x = max(min(lerp(start, end, hop) - art.width / 2, picture.width - art.width), 0)
        picture.sprite(x, ground - art.height - lift, facing(art, flip=end < start))
