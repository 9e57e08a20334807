"""A shop, and the visitor who comes out of it."""

from rltui.labs.ads.settings import shop_name
from rltui.ui.drawing.colours import by_theme, mix
from rltui.ui.drawing.lines import cut
from rltui.ui.drawing.picture import Picture, kept
from rltui.ui.drawing.sprites import size_of, sprite
from rltui.ui.drawing.tweens import ease, lerp
from rltui.ui.views.ads.scenery import ICON, POSTER, PRINT, emblem, hue_of, or_of_256, sign_of, town

STRIDES = 6


def shop_scene(
    shop: int | None, columns: int, rows: int, walked: float = 1, has_visitor: bool = True
) -> Picture:
    """With no shop, it is shut and nobody comes."""
    height = 2 * rows
    name = "ads.visitor" if height >= 26 and columns >= 40 else "ads.visitor_small"
    across, down = size_of(name)
    pavement = max(height // 6, 1) if height > 12 else 1
    tall = min(height - pavement - height // 20 * 2, round(0.85 * columns))
    wide = min(max(round(1.25 * tall), 15), max(columns - across - 2, min(columns - 2, 18)))
    left = max((columns - wide - across - 2) // 2, 1)
    picture = Picture(columns, rows)
    picture.paste(0, 0, _frontage(shop, columns, rows, (left, wide, tall), height - pavement))
    if shop is not None and has_visitor:
        door, kerb = left + wide - across - 2, min(left + wide + 1, columns - across)
        x = lerp(min(door, kerb - 5), kerb, ease(walked))
        striding = walked < 1 and int(walked * STRIDES) % 2 == 0
        feet = height - pavement // 4
        picture.sprite(x, max(feet - down, 0), sprite(name + ("_walks" if striding else "")))
    return picture


@kept
def _frontage(
    shop: int | None, columns: int, rows: int, place: tuple[int, int, int], ground: int
) -> Picture:
    left, wide, tall = place
    picture = Picture(columns, rows)
    picture.paste(0, 0, town(columns, rows, ground))
    draw_shop(picture, shop, left, ground - tall, wide, tall)
    return picture


def draw_shop(picture: Picture, shop: int | None, x: int, y: int, wide: int, tall: int) -> None:
    hue = or_of_256("#6d7390", "#8787af") if shop is None else hue_of(shop)
    rim = 1 if tall >= 18 else 0
    name_y, bottom = y + rim + (y + rim) % 2, y + tall
    eaves, awning = name_y + 2 + rim, min(max(tall // 8, 1), 4)
    wall = or_of_256(mix(by_theme("#b9a394", "#c9ab92"), hue, 0.2), "#d7af87")
    picture.rect(x + 1, eaves, wide - 2, bottom - eaves, wall)
    picture.rect(x + 1, name_y - rim, wide - 2, 2 + 2 * rim, sign_of(hue))
    name = "?" if shop is None else cut(shop_name(shop), wide - 2)
    picture.text(x + wide / 2, name_y, name, "#ffffff bold", "^")
    picture.rect(x + 1, eaves + awning, wide - 2, rim, mix(hue, PRINT, 0.6))
    stripe = 3 if wide >= 26 else 2
    for number, at in enumerate(range(0, wide, stripe)):
        colour, drop = (POSTER, 0) if number % 2 else (hue, rim)
        picture.rect(x + at, eaves, min(stripe, wide - at), awning + drop, colour)
    _window_and_door(picture, shop, x + 2, eaves + awning + 2 * rim, wide - 4, bottom)


def _window_and_door(
    picture: Picture, shop: int | None, x: int, top: int, wide: int, bottom: int
) -> None:
    room, door = bottom - top, max(wide // 4, 3)
    glass, pane = or_of_256("#3a3f5c", "#005f87") if shop is None else POSTER, wide - door - 1
    sill = min(max(room - ICON - 1, 0), room // 6) if room >= ICON else 1
    picture.rect(x, top, pane, room - sill, glass)
    picture.rect(x, bottom - sill, pane, min(sill, 1), "#8f5530")
    picture.rect(x + wide - door, top, door, room, or_of_256("#5a3522", "#875f00"))
    if door >= 5:
        picture.rect(x + wide - door + 1, top + 1, door - 2, room // 3, glass)
        picture.rect(x + wide - door + 1, top + room // 2 + 1, 1, 1, "#fdc530")
    if shop is not None and (scale := min(pane, room - sill) // ICON) > 0:
        side = scale * ICON
        picture.sprite(x + (pane - side) // 2, bottom - sill - side, emblem(shop, scale))
    elif shop is not None:  # too low a window for its emblem, so it has jars
        for jar in range(1, pane - 1, 2):
            picture.rect(x + jar, bottom - sill - 2, 1, 2, hue_of(shop + jar // 2))
