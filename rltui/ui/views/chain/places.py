"""Where the other chains' paths are walked: a street, an oracle's table, and stepping stones."""

from collections.abc import Sequence

from rltui.ui.drawing.colours import by_theme, mix
from rltui.ui.drawing.inks import series_ink
from rltui.ui.drawing.lines import Block, Span, cut, window
from rltui.ui.drawing.picture import Picture, kept
from rltui.ui.drawing.sprites import figures
from rltui.ui.drawing.tweens import arc, ease, lerp
from rltui.ui.views.chain.emblems import emblem, walker

NIGHT = ("#141a38", "#3c3a6e")


def street(
    width: int,
    rows: int,
    things: Sequence[str],
    names: list[Span],
    path: Sequence[int],
    share: float,
) -> Block:
    picture = Picture(width, rows)
    height = picture.height
    shown = window(len(names), width // 15, path[-1])
    pitch, kerb = width / len(shown), height - (4 if height >= 18 else 0)
    picture.paste(0, 0, _town(width, height))
    picture.rect(0, kerb, width, 4, "#3b3f4e")
    picture.rect(0, kerb, width, 1, "#8590a8")
    scale = max(min(int(pitch + 3) // 15, (kerb - 2) // 11), 1)
    for place, state in enumerate(shown):
        x = (place + 0.5) * pitch
        if thing := emblem(things[state], state, len(names), 15 * scale, min(11 * scale, kerb)):
            picture.sprite(x - thing.width / 2, kerb - thing.height, thing)
        name = names[state]
        picture.text(x, kerb + 2, cut(name.text, int(pitch) - 1), name.ink, "^")
    at = lerp(path[-2:][0], path[-1], share) - shown.start
    man = walker(7 * scale, striding=int(6 * share) % 2 == 1)
    picture.sprite((at + 1) * pitch - man.width - 1, min(kerb + 1, height) - man.height, man)
    return picture.block()


def oracle(width: int, rows: int, look: int, names: list[str], share: float) -> Block:
    """The mist in a crystal ball clears, to show the answer's shape."""
    picture = Picture(width, rows)
    height = picture.height
    picture.paste(0, 0, _night(width, height))
    size = min(0.76 * height, width - 2)
    stand = round(size / 5.5)
    x, y = width / 2, height - stand - size / 2
    picture.rect(0, height - stand // 2, width, stand, "#6a2350")
    picture.rect(x - size * 0.3, height - 2 * stand, size * 0.6, 2 * stand, "#a86414")
    picture.rect(x - size * 0.38, height - stand * 0.7, size * 0.76, stand * 0.45, "#f0a020")
    glass = mix("#d9d2ff", "#241c52", ease(share))
    for shrink, colour in ((1, "#a99cf0"), (0.94, "#4b3f9c"), (0.84, glass)):
        reach = size * shrink
        picture.oval(x - reach / 2, y - reach / 2, reach, reach, colour)
    picture.oval(x - size * 0.22, y - size * 0.39, size * 0.13, size * 0.08, "#f0ecff")
    room, named = max(int(size * 0.5), 5), size >= 20
    if shape := emblem("", look, len(names), room, room):
        picture.centre(x, y - named, shape, ease(share))
        if named and share > 0.5:
            picture.text(x, y + shape.height / 2 + 1, names[look], "bold", "^")
    return picture.block()


def stones(
    width: int,
    rows: int,
    things: Sequence[str],
    names: list[str],
    path: Sequence[int],
    share: float,
) -> Block:
    """A stone for each of the last few steps, and one more that is still unknown."""
    picture = Picture(width, rows)
    height = picture.height
    scale = max(min(height // 26, width // 50), 1)
    pitch, size = 19 * scale, 15 * scale
    top = max(height - size - height // 8, min(6, height - 11), 0)
    overhead, horizon = by_theme(NIGHT[0], "#8cc8f0"), by_theme(NIGHT[1], "#dcf0fa")
    picture.gradient(overhead, horizon, _bands(height), 4)
    picture.rect(0, (top + size * 2 // 3) // 2 * 2, width, height, by_theme("#1d4a7a", "#4aa3d8"))
    here = max(width - 1.6 * pitch, width / 2)
    slide = pitch * (1 - ease(share))
    for back in range(-1, min(len(path), width // pitch + 1)):
        x, stone = here + slide - back * pitch, by_theme("#2b2f42", "#f4f4f8")
        rim = series_ink(path[-1 - back]) if back >= 0 else "faint"
        picture.rect(x - size / 2 - 1, top, size + 2, size, stone)
        picture.rect(x - size / 2 - 1, top, size + 2, scale, rim)
        face = figures("?", "dim", scale) if back < 0 else None
        if back >= 0:
            state = path[-1 - back]
            face = emblem(things[state], state, len(things), size, size - 3 * scale)
            picture.text(x, top + size + 1, cut(names[state], pitch - 2), align="^")
        if face:
            middle = (top + scale + min(top + size, height)) / 2
            picture.centre(x, middle, face)
    if top >= 6:
        man = walker(min(top - 2, 10 * scale), striding=share < 1)
        picture.sprite(here - man.width / 2, top - man.height - 4 * arc(share), man)
    return picture.block()


def _bands(height: int) -> list[int]:
    return [band * height // 12 * 2 for band in range(6)]


@kept
def _night(width: int, height: int) -> Picture:
    sky = Picture(width, height // 2)
    sky.gradient(*NIGHT, _bands(height), 5)
    spots = range(1, width // 8)
    stars = [(n * 0.618 % 1 * width, n * n * 0.137 % 1 * height / 2) for n in spots]
    sky.dots(stars, "#aab0dc")
    return sky


@kept
def _town(width: int, height: int) -> Picture:
    town = Picture(width, height // 2)
    town.paste(0, 0, _night(width, height))
    if height >= 22:
        town.oval(0.8 * width, 1, 5, 5, "#f4f0d0")
    for number, left in enumerate(range(0, width, 11)):
        town.rect(
            left, 2 * round(height * (0.14 + 0.1 * (number * 0.382 % 1))), 10, height, "#1b1d3a"
        )
    return town
