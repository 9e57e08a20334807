"""A slot machine: its reels, its lever, its display and the coins that it drops."""

from typing import NamedTuple

from rltui.ui.drawing.lines import Span
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.sprites import size_of, sprite
from rltui.ui.drawing.tweens import arc, phase

SYMBOLS = ("seven", "cherry", "bell", "gem", "lime")
LETTERS = (("7", "#d01830"), ("♥", "#d01830"), ("$", "#9a6400"), ("♦", "#2a58c8"), ("♣", "#1c7a40"))
LIT = {"r": "#ec2c48", "R": "#ff8a94", "d": "#a81e38", "b": "#ffffff"}
UNLIT = {"r": "#a81e38", "R": "#cc2c46", "d": "#70122a", "Y": "#e8c66c", "y": "#cf9a2c"}
STOPS = (0.35, 0.45, 0.55)
"""When each reel comes to rest, as a share of the motion."""


class Model(NamedTuple):
    """One size of cabinet. Its places are in the sprite's own pixels."""

    name: str
    body: int
    """How wide it is without the lever."""
    sign: int
    reels: int
    display: int
    tray: int
    figure: int
    """How tall a player is beside it."""
    floor: int
    scale: int = 1

    @property
    def size(self) -> tuple[int, int]:
        across, down = size_of(f"slots.cabinet_{self.name}")
        return across * self.scale, down * self.scale

    @property
    def pitch(self) -> int:
        """The columns that it needs. Slim ones would merge without a gap after the lever."""
        return self.size[0] + (self.body < MEDIUM.body)

    @property
    def rows(self) -> int:
        """With the floor in front of it."""
        return (self.size[1] + self.floor * self.scale) // 2


LARGE = Model("large", 17, sign=2, reels=7, display=14, tray=20, figure=11, floor=8)
MEDIUM = Model("medium", 11, sign=2, reels=6, display=10, tray=15, figure=11, floor=8)
SMALL = Model("small", 7, sign=2, reels=6, display=10, tray=14, figure=11, floor=10)
MODELS = (
    LARGE._replace(scale=2),
    MEDIUM._replace(scale=2),
    LARGE,
    MEDIUM,
    MEDIUM._replace(figure=8, floor=4),
    SMALL,
    SMALL._replace(figure=8, floor=8),
    Model("narrow", 5, sign=0, reels=4, display=4, tray=9, figure=11, floor=10),
    Model("tiny", 5, sign=0, reels=4, display=4, tray=6, figure=8, floor=8),
    Model("least", 5, sign=0, reels=2, display=2, tray=5, figure=0, floor=2),
)


class Face(NamedTuple):
    """What one machine shows."""

    sign: str
    display: str
    turn: int = 0
    """Any number. It chooses the symbols, which mean nothing."""
    lit: bool = False
    spin: float = 1
    coins: int = 0
    """How many the spin drops."""


def model_for(pitch: int, rows: int) -> Model:
    fitting = (model for model in MODELS if model.pitch <= pitch and model.rows <= rows)
    return next(fitting, MODELS[-1])


def draw_cabinet(picture: Picture, model: Model, middle: float, base: int, face: Face) -> None:
    scale, width = model.scale, model.body * model.scale
    left, top = int(middle - width / 2), base - model.size[1]
    middle, tints = left + width / 2, LIT if face.lit else UNLIT
    picture.sprite(left, top, sprite(f"slots.cabinet_{model.name}", scale, **tints))
    picture.text(middle, top + model.sign * scale, face.sign, "on_bright bold", "^")
    _lever(picture, left + width + (model.name == "large"), top + model.reels * scale, model, face)
    spinning, own_display = face.spin < STOPS[-1], model.display != model.reels
    if spinning or own_display:
        _reels(picture, model, middle, top + model.reels * scale, face)
    if not spinning:
        ink = "on_bright on:#fffaf0" if not own_display else "#ffe28a" if face.lit else "#d8d2cc"
        picture.text(middle, top + model.display * scale, face.display, f"{ink} bold", "^")


def drop_coins(picture: Picture, model: Model, middle: float, base: int, face: Face) -> None:
    """They leap from the tray, and fall out of the picture toward the piles."""
    tray = base - model.size[1] + model.tray * model.scale
    coin = sprite("slots.coin_large" if model.scale > 1 else "slots.coin")
    for number in range(face.coins):
        begin = STOPS[1] + 0.02 * number
        if 0 < (flown := phase(face.spin, begin, begin + 0.35)) < 1:
            aside = (number * 7 % 10 - 4.5) / 6 * model.body * model.scale
            down = (picture.height - tray) * flown - arc(flown) * (4 + number % 3 * 2) * model.scale
            picture.sprite(middle - 1 + aside * flown, tray + down, coin)


def _lever(picture: Picture, x: int, y: int, model: Model, face: Face) -> None:
    scale, length = model.scale, max(model.body // 3, 2) * model.scale
    pivot = y + length - scale
    knob = pivot + length * (1 - 2 * phase(face.spin, 0.15, 0.5))
    picture.rect(x, min(knob, pivot), scale, abs(knob - pivot) + scale, "#aab2c8")
    picture.rect(x, knob, scale, scale * (1 + (model.body > 7)), "#ff4a4a")


def _reels(picture: Picture, model: Model, middle: float, y: int, face: Face) -> None:
    scale, each = model.scale, (model.body - 2) // 3 * model.scale
    for reel, stop in enumerate(STOPS):
        to_go = 14 * max(stop - face.spin, 0)
        symbol = face.turn * (reel + 1) + face.turn // 5 * reel + reel * reel + int(to_go)
        if each < 5:
            letter, ink = LETTERS[symbol % len(LETTERS)]
            apart = 1 + (model.body > 6) + (model.body > 7)
            picture.text(middle + (reel - 1) * apart, y, [Span(letter, f"{ink} bold")], align="^")
            continue
        window = Picture(each, 2 * scale, "#fffaf0" if reel != 1 else "#f0e6d6")
        for above in (0, 1) if to_go else (0,):
            name = SYMBOLS[(symbol + above) % len(SYMBOLS)]
            down = 5 * (above - to_go % 1) * scale
            window.sprite(0, down, sprite(f"slots.{name}", scale))
        picture.paste(int(middle + (reel - 1.5) * each), y, window)
