"""A headless screen as an image. Text needs the DejaVu and WenQuanYi Micro Hei fonts."""

from functools import cache

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len

from rltui.ui.drawing.braille import dots_in
from tests.ui.looking import cells

WIDTH, HEIGHT = 8, 16
DOTS = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))
"""The column and row of each of a braille character's bits."""


@cache
def stencil(character, right_half):
    """A terminal draws blocks and braille itself, from edge to edge, and so do we."""
    mask = Image.new("L", (WIDTH, HEIGHT))
    draw, code = ImageDraw.Draw(mask), ord(character)
    if character == "▀":
        draw.rectangle((0, 0, WIDTH, HEIGHT // 2 - 1), 255)
    elif "▁" <= character <= "█":
        draw.rectangle((0, HEIGHT * (ord("█") - code) // 8, WIDTH, HEIGHT), 255)
    elif "▉" <= character <= "▏":
        draw.rectangle((0, 0, WIDTH * (ord("▐") - code) // 8 - 1, HEIGHT), 255)
    elif dots := dots_in(character):
        for bit, (x, y) in enumerate(DOTS):
            if dots >> bit & 1:
                draw.rectangle((4 * x + 1, 4 * y + 1, 4 * x + 2, 4 * y + 2), 255)
    elif cell_len(character) == 2:
        draw.text(
            (-WIDTH * right_half, 0), character, 255, ImageFont.truetype("wqy-microhei.ttc", 14)
        )
    else:
        draw.text((0, 0), character, 255, ImageFont.truetype("DejaVuSansMono.ttf", 13.3))
    return mask


def photograph(player):
    rows = cells(player)
    image = Image.new("RGB", (WIDTH * len(rows[0]), HEIGHT * len(rows)))
    for y, row in enumerate(rows):
        right_half = False
        for x, (character, front, back) in enumerate(row):
            box = (x * WIDTH, y * HEIGHT, (x + 1) * WIDTH, (y + 1) * HEIGHT)
            image.paste(back, box)
            right_half = x > 0 and cell_len(row[x - 1][0]) == 2 and not right_half
            image.paste(front, box, stencil(character, right_half))
    return image
