"""The day's weather, over a house in the hills."""

import math

from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.lines import Block
from rltui.ui.drawing.picture import Picture, kept
from rltui.ui.drawing.sprites import sprite
from rltui.ui.drawing.tweens import ease

SKIES = {
    "sun": ("#2f86dc", "#a5dcf7", "#58b356"),
    "cloud": ("#6c86a6", "#bcc8d6", "#4f8f58"),
    "rain": ("#323d54", "#66758c", "#33644a"),
    "snow": ("#66748f", "#aab5c8", "#eef2fa"),
    "storm": ("#191b2e", "#454a68", "#244538"),
}
"""Overhead, at the horizon, and the ground."""
CLOUDS = {
    "sun": ("#ffffff", "#d5e6f5"),
    "cloud": ("#f4f6fa", "#bcc5d6"),
    "rain": ("#9aa5b8", "#6f7a90"),
    "snow": ("#dfe4ee", "#b0b9cb"),
    "storm": ("#666c88", "#44485f"),
}
BANDS = 6


@kept
def sky(width: int, rows: int, weather: str, share: float) -> Block:
    """Each day's sun rises, or its clouds blow in, so that a repeat still looks like a new day."""
    picture = Picture(width, rows)
    height = picture.height
    picture.paste(0, 0, _land(width, height, weather))
    size, late = min(height * (0.8 if width > 3 * height else 0.62), width * 0.42), 1 - ease(share)
    drift = -late * width / 4
    if weather == "sun":
        _sun(picture, width * 0.42 + drift, height * (0.38 + 0.1 * late), size * 0.3, share)
        _cloud(picture, width * 0.82 + drift / 3, height * 0.3, size * 0.55, *CLOUDS[weather])
        return picture.block()
    if weather != "cloud":
        _falling(picture, weather, share)
    if weather == "storm":
        bolt = ((0, 0), (-3, 5), (1, 5), (-3, 12), (6, 3), (2, 3), (5, 0))
        corners = [(width * 0.45 + x * size / 20, height * 0.4 + y * size / 18) for x, y in bolt]
        picture.polygon(corners, "#ffe45c")
    light, shade = CLOUDS[weather]
    far = mix(light, shade, 0.7), mix(shade, SKIES[weather][0], 0.4)
    for across, down, scale in ((0.14, 0.3, 0.85), (0.84, 0.34, 0.95)):
        _cloud(picture, width * across + drift / 2, height * down, size * scale, *far)
    _cloud(picture, width * 0.46 + drift, height * 0.44, size * 1.3, light, shade)
    return picture.block()


def _sun(picture: Picture, x: float, y: float, radius: float, share: float) -> None:
    for ray in range(8):
        angle = (ray + share) * math.pi / 4
        ends = [(x + r * math.cos(angle), y + r * math.sin(angle)) for r in (1.35, 1.75)]
        ray_ends = [(x + (a - x) * radius - 0.5, y + (b - y) * radius - 0.5) for a, b in ends]
        picture.thick_line(ray_ends, "#ffe27a", 1 + (radius > 8))
    for shrink, colour in ((1, "#ffb52e"), (0.84, "#ffd84d")):
        reach = radius * shrink
        picture.oval(x - reach, y - reach, 2 * reach, 2 * reach, colour)
    picture.oval(x - radius * 0.55, y - radius * 0.6, radius * 0.6, radius * 0.5, "#fff2ad")


def _cloud(picture: Picture, x: float, base: float, length: float, light: str, shade: str) -> None:
    for colour, lift in ((shade, 0), (light, max(length / 18, 1))):
        picture.rect(x - 0.38 * length, base - lift - length / 6, 0.74 * length, length / 6, colour)
        for across, size in ((-0.37, 0.26), (-0.1, 0.46), (0.18, 0.35), (0.38, 0.23)):
            puff = size * length
            picture.oval(x + across * length - puff / 2, base - lift - puff, puff, puff, colour)


def _falling(picture: Picture, weather: str, share: float) -> None:
    top = 0.3 * picture.height
    fall = picture.height - top - 2
    for number, across in enumerate(range(2, picture.width + 4, 2)):
        down = (number * 0.382 + 1.5 * share) % 1 * fall
        if weather == "snow":
            picture.rect(across, top + down, 1, 1, "#ffffff")
        else:
            picture.rect(across - down // 5, top + down, 1, 2, "#8fd0ff")


@kept
def _land(width: int, height: int, weather: str) -> Picture:
    land, (overhead, horizon, grass) = Picture(width, height // 2), SKIES[weather]
    tops = (2 * round(band * height * 0.4 / BANDS) for band in range(BANDS))
    land.gradient(overhead, horizon, tops, BANDS - 1)
    hills = mix(grass, horizon, 0.45)
    land.oval(-0.2 * width, 0.72 * height, 0.75 * width, 0.6 * height, hills)
    land.oval(0.4 * width, 0.76 * height, 0.8 * width, 0.6 * height, hills)
    ground = 2 * round(0.44 * height)
    land.rect(0, ground, width, height, grass)
    if height >= 20 and width >= 40:
        for name, across in (("tree", 0.1), ("home", 0.7), ("tree", 0.92)):
            thing = sprite(f"chain.{name}", 1 + (height >= 64))
            land.sprite(across * width - thing.width / 2, ground + 1 - thing.height, thing)
    elif height >= 12:
        house = sprite("chain.home_small")
        land.sprite(0.7 * width, min(ground + 1, height) - house.height, house)
    return land
