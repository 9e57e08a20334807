"""The picture that stands for a state: a known thing by its name, or else its marker's shape."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache

from rltui.ui.drawing.colours import mix, palette
from rltui.ui.drawing.inks import MARKERS, series_ink
from rltui.ui.drawing.picture import kept
from rltui.ui.drawing.sprites import Sprite, figures, sprite


class World(Enum):
    TEMPLE = auto()
    SKY = auto()
    STREET = auto()
    GAME = auto()
    ORACLE = auto()
    OTHER = auto()


# Each thing, and the other names that people give it.
THINGS = {
    World.TEMPLE: {
        "holy": "聖杯 聖筊",
        "laughing": "笑杯 笑筊",
        "angry": "無杯 無筊 陰杯 陰筊 怒杯 怒筊",
    },
    World.SKY: {
        "sun": "sunny sunshine clear fine dry 晴 晴天",
        "cloud": "cloudy clouds overcast 多雲 陰 陰天",
        "rain": "rainy showers wet 雨 雨天 下雨",
        "snow": "snowy 雪 下雪",
        "storm": "stormy thunder 雷雨 颱風",
    },
    World.STREET: {
        "home": "家",
        "lamp post": "路燈",
        "corner": "街角",
        "bridge": "橋",
        "bar": "酒吧",
    },
    World.GAME: {"rock": "石頭", "paper": "布", "scissors": "剪刀"},
    World.ORACLE: {"": "yes no yes-yes yes-no no-yes no-no 是 否"},
}
# The room that any of them takes, so that those side by side are to one scale.
THING_SIZES = {"": (15, 11), "_small": (9, 7)}
SHAPE_SIZES = {"": (9, 9), "_small": (5, 5)}
ON_LIGHT = {"w": "#b4c0d8", "l": "#8d99b3", "y": "#f5b800", "s": "#dfa272", "S": "#a96e45"}


def world_of(names: Sequence[str]) -> World:
    return _recognised(tuple(names))[0]


def things_of(names: Sequence[str]) -> tuple[str, ...]:
    """By state. Empty for one that is no known thing."""
    return _recognised(tuple(names))[1]


@lru_cache(maxsize=8)
def _recognised(names: tuple[str, ...]) -> tuple[World, tuple[str, ...]]:
    """Most of the names must belong together: beside “foo”, “bar” is no pub."""
    for world, things in THINGS.items():
        known = {name: thing for thing, more in things.items() for name in (thing, *more.split())}
        found = [known.get(name.strip().casefold()) for name in names]
        if 2 * found.count(None) < len(names):
            return world, tuple(thing or "" for thing in found)
    return World.OTHER, ("",) * len(names)


@kept
def emblem(thing: str, state: int, count: int, width: int, height: int) -> Sprite | None:
    """The largest that fits, if any does. Where shapes run out, it is the state's number."""
    if not thing and count > len(MARKERS):
        scale = min(width // (4 * len(str(count))), height // 6)
        return figures(str(state + 1), series_ink(state), scale) if scale > 0 else None
    name = f"chain.{thing or f'shape{state}'}"
    for suffix, (across, down) in (THING_SIZES if thing else SHAPE_SIZES).items():
        if (scale := min(width // across, height // down)) > 0:
            return dressed(name + suffix, state, scale)
    return None


def dressed(name: str, state: int, scale: int = 1) -> Sprite:
    """In a state's colour, and with its pale parts darker where the window is light."""
    colour = series_ink(state)
    tints = {"c": colour, "d": mix(colour, "#000000", 0.3)} | ({} if palette().dark else ON_LIGHT)
    return sprite(name, scale, **tints)


def walker(height: float, striding: bool = False) -> Sprite:
    """The one whose path is followed."""
    if height < 10:
        return sprite("chain.walker_small")
    return sprite("chain.walker_stride" if striding else "chain.walker", int(height // 10))
