"""The cart and its pole. Each player has a track of their own, side by side."""

from functools import lru_cache
from math import copysign, cos, degrees, radians, sin

import numpy as np
from PIL import Image, ImageDraw

from rltui.common.language import tr
from rltui.labs.deep.orders import Sample
from rltui.labs.deep.worlds import CARTPOLE
from rltui.ui.drawing.colours import Colour, mix
from rltui.ui.drawing.lines import cut
from rltui.ui.drawing.picture import Picture, Point
from rltui.ui.drawing.sprites import facing, sprite
from rltui.ui.drawing.tweens import lerp
from rltui.ui.views.deep.players import AGENT, DANGER, GHOSTLY, GOLD, Cast, Player, dressed
from rltui.ui.views.deep.scenery import GROUND
from rltui.worlds.flap import Seen

_RULES = vars(CARTPOLE.one().unwrapped)
TRACK_END: float = _RULES["x_threshold"]
MOST_LEAN: float = _RULES["theta_threshold_radians"]
STRETCH = 2
"""A lean is drawn so many times as large, or a pixel would be two degrees."""
FALLEN = radians(68)
FINE = 4
"""A pole is drawn so many times as large and then shrunk, so it can lean by part of a pixel."""
NARROWEST_RACE = 44


class Track:
    def __init__(self, picture: Picture, left: float, width: float, tall: float) -> None:
        self._picture, self.left, self.width = picture, left, width
        self._size = "large" if tall >= 30 and width >= 36 else "medium" if tall >= 14 else "small"
        self._size = "small" if width < 22 else self._size
        self._cart = sprite(f"deep.cart.{self._size}").size
        self._rail = picture.height - GROUND
        self._length = round(min(tall - self._cart[1], 1.1 * width))

    def hinge(self, seen: Seen) -> Point:
        """A cart that touches a buffer has reached the track's end."""
        reach = (self.width - self._cart[0]) / 2 - 1
        middle = self.left + self.width / 2 + reach * float(seen[0]) / TRACK_END
        return round(middle - self._cart[0] / 2) + self._cart[0] / 2, self._rail - self._cart[1]

    def along(self, seen: Seen, lean: float, share: float = 1) -> Point:
        x, y = self.hinge(seen)
        reach = share * self._length
        return x + reach * sin(STRETCH * lean), y - reach * cos(STRETCH * lean)

    def lay(self, strength: float = 1) -> None:
        picture, tall = self._picture, min(self._cart[1], 4)
        picture.wash(self.left, self._rail, self.width, 1, "#9aa3c7", strength)
        for x in (self.left, self.left + self.width - 1) if self.width >= 12 else ():
            picture.wash(x, self._rail - tall, 1, tall, DANGER, strength)

    def limits(self, seen: Seen) -> None:
        for side in (-1, 1):
            near = side * seen[2] > 0.6 * MOST_LEAN
            colour = DANGER if near else "#9a8fc0"
            ends = [self.along(seen, side * MOST_LEAN, share) for share in (0.45, 1)]
            self._picture.line(ends, colour, 2)
            if self.width >= 24:
                (x, y), label = ends[1], f"{degrees(MOST_LEAN):.0f}°"
                self._picture.text(x + 1.5 * side, y, label, colour, "<" if side > 0 else ">")

    def cart(
        self, seen: Seen, push: int | None, colour: Colour, opacity: float = 1, fallen: float = 0
    ) -> None:
        (x, y), lean = self.hinge(seen), float(seen[2])
        angle = lerp(STRETCH * lean, copysign(FALLEN, lean), fallen**2)
        thickness = {"large": 2.6, "medium": 1.6, "small": 1.2}[self._size]
        mask = _pole(round(degrees(angle)), self._length, thickness, opacity)
        wood = (
            colour if opacity < 1 else mix(GOLD, DANGER, (abs(lean) / MOST_LEAN) ** 3 // 0.25 / 4)
        )
        self._picture.veil(int(x) - self._length - 2, int(y) - self._length - 2, mask, wood)
        body = dressed(f"cart.{self._size}", colour, opacity, push == 0)
        self._picture.sprite(x - body.width / 2, y, body)

    def arrow(self, seen: Seen, push: int, ink: str) -> None:
        """Behind the cart, where the push comes from."""
        x, side = self.hinge(seen)[0], 1 if push else -1
        x -= side * (self._cart[0] / 2 + 1)
        self._picture.text(x, self._rail - 2, "»" if push else "«", ink, ">" if push else "<")

    def player(self, player: Player, opacity: float = 1) -> None:
        seen = player.now.seen
        self.cart(seen, player.now.action, player.colour, opacity, player.fallen)
        if player.crashed and opacity == 1 and player.fallen < 1:
            x, y = self.along(seen, float(seen[2]))
            if abs(seen[0]) > TRACK_END:
                x, y = self.left + self.width * (seen[0] > 0), self._rail - 3
            self._picture.centre(x, y, sprite("deep.bang"), 1 - player.fallen)

    def ornaments(self, cast: Cast) -> None:
        seen, size = cast.star.now.seen, "large" if self._size == "large" else "small"
        if cast.crowned and not cast.star.crashed:
            self._picture.centre(*self.along(seen, float(seen[2])), sprite(f"deep.crown.{size}"))
        if cast.knock:
            share, way = cast.knock
            x, y = self.along(seen, float(seen[2]), 0.75)
            glove = facing(sprite(f"deep.glove.{size}"), flip=way < 0)
            self._picture.centre(x - way * glove.width * (0.7 + 2 * share**2), y, glove)
            if share < 0.4:
                self._picture.centre(x + way, y, sprite("deep.bang"), 0.9)


@lru_cache(maxsize=256)
def _pole(angle: int, length: int, thickness: float, opacity: float) -> Image.Image:
    """Hinged in the middle of the foot. Its edges take few shades, since each costs a style."""
    middle = FINE * (length + 2)
    mask = Image.new("L", (2 * middle, middle + FINE))
    x, y = middle + FINE // 2, middle
    tip = x + FINE * length * sin(radians(angle)), y - FINE * length * cos(radians(angle))
    ImageDraw.Draw(mask).line([(x, y), tip], 255, round(FINE * thickness))
    shades = (np.asarray(mask.reduce(FINE)) / 85).round() * 85 * opacity
    return Image.fromarray(shades.astype(np.uint8))


def draw_cast(picture: Picture, cast: Cast) -> None:
    width = picture.width
    tall, foot = _headroom(picture), picture.height - 2
    side = round(0.23 * width) if cast.ghosts and width >= NARROWEST_RACE else 0
    for ghost, left in zip(cast.ghosts if side else (), (1, width - side + 1), strict=False):
        track = Track(picture, left, side - 2, 0.7 * tall)
        track.lay(GHOSTLY)
        if ghost:
            track.player(ghost, GHOSTLY)
        tag = ghost.tag(side) if ghost else cut(tr("no record"), side)
        picture.text(left + track.width / 2, foot, tag, "dim", "^")
    star, track = cast.star, Track(picture, side + 1, width - 2 * side - 2, tall)
    track.lay()
    track.limits(star.now.seen)
    track.player(star)
    track.ornaments(cast)
    if side:
        picture.text(width / 2, foot, star.tag(round(track.width)), align="^")
    if track.width >= 56 or (not side and width >= 20):
        picture.text(track.left + track.width, foot, _honesty(), "faint", ">")


def draw_move(picture: Picture, move: Sample, share: float) -> None:
    width = picture.width
    track = Track(picture, 1, width - 2, _headroom(picture))
    seen = move.seen + share * (move.next_seen - move.seen)
    track.lay()
    track.limits(seen)
    track.cart(move.seen, move.action, AGENT, GHOSTLY)
    track.cart(seen, move.action, AGENT)
    track.arrow(seen, move.action, f"{GOLD} bold")
    if move.terminated and share == 1:
        picture.centre(*track.along(seen, float(seen[2])), sprite("deep.bang"))
    picture.text(width - 1, picture.height - 2, _honesty(), "faint", ">")


def _honesty() -> str:
    return tr("lean drawn ×{times}", times=STRETCH)


def _headroom(picture: Picture) -> int:
    """How tall a cart and its pole may be, under the scoreboard or a banner."""
    return picture.height - GROUND - (9 if picture.height >= 36 else 4)
