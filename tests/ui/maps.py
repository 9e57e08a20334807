"""Reading a map off a headless screen, square by square."""

from collections import defaultdict

from rltui.ui.drawing.colours import palette
from rltui.ui.drawing.lines import text_width
from rltui.ui.views.grid.robot import EYES
from tests.ui.looking import cells

EYE = (0x5E, 0xE6, 0xFF)


def squares(player):
    """By (x, y): the cells that a click on it may land on, row by row."""
    found = defaultdict(lambda: defaultdict(list))
    for y, (row, shown) in enumerate(zip(player.page.canvas.rows, cells(player), strict=True)):
        left = 0
        for span in row:
            right = left + text_width(span.text)
            if len(place := getattr(span.click, "args", ())) == 2 and not span.click.keywords:
                found[place][y] += shown[left:right]
            left = right
    return {place: list(rows.values()) for place, rows in found.items()}


def words_on(player, x, y):
    """Without its pixels and thin lines."""
    rows = ("".join(cell[0] for cell in row) for row in squares(player)[x, y])
    return "".join(" " if c == "▀" or "⠀" <= c <= "⣿" else c for c in " ".join(rows)).split()


def having(player, colour):
    """The squares that have a pixel of it."""
    colour = palette()[colour] if isinstance(colour, str) else colour
    return {
        place
        for place, rows in squares(player).items()
        for row in rows
        for character, front, back in row
        if colour == back or (character == "▀" and colour == front)
    }


def robot(player):
    """The squares that its eyes are on."""
    faces = {
        place
        for place, rows in squares(player).items()
        if any(EYES in "".join(cell[0] for cell in row) for row in rows)
    }
    return faces | having(player, EYE)
