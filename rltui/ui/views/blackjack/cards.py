"""Playing cards, in three sizes."""

from typing import NamedTuple

from rltui.rl.blackjack import rank
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.sprites import figures, sprite

SUITS = ("spade", "heart", "club", "diamond")
PIPS = "♠♥♣♦"
BLACK, RED, WHITE, BACK, PATTERN = "#1a1226", "#d0263c", "#fffaf0", "#2f56b8", "#7f9ff0"
NAMES = {1: "A", 11: "J", 12: "Q", 13: "K"}
COURT = {11: "jack", 12: "queen", 13: "king"}


class Size(NamedTuple):
    width: int
    height: int
    ending: str
    """Of its sprites' names."""


SMALL, MEDIUM, LARGE = Size(7, 8, "_small"), Size(11, 14, "_medium"), Size(15, 20, "")


def draw_card(
    picture: Picture,
    x: int,
    y: int,
    size: Size,
    card: int,
    turned: float = 1,
    crowded: bool = False,
) -> None:
    """It is face down when `turned` is 0, and narrows as it turns over.

    If it is `crowded`, the next card will cover most of it, so it shows only its corner.
    """
    width = max(round(size.width * abs(2 * turned - 1)), 1)
    x += (size.width - width) // 2
    picture.wash(x - 1, y + 1, 1, size.height - 1, BLACK, 0.55)
    # Pasted, so that it covers the lettering of any card under it.
    picture.paste(x, y - y % 2, _side(size, width, card if turned > 0.5 else None, crowded))


def _side(size: Size, width: int, card: int | None, crowded: bool) -> Picture:
    side = Picture(width, size.height // 2, WHITE)
    if card is None:
        side.rect(1, 1, width - 2, size.height - 2, BACK)
        across, down = range(2, width - 2), range(2, size.height - 2)
        side.dots([(x, y) for x in across for y in down if (x + y) % 2 == 0], PATTERN)
    elif width == size.width:
        _face(side, size, card, crowded)
    return side


def _face(side: Picture, size: Size, card: int, crowded: bool) -> None:
    suit, ink = SUITS[card // 13], (BLACK, RED)[card // 13 % 2]
    name = NAMES.get(rank(card), str(rank(card)))
    if crowded:
        side.text(0, 0, name, f"{ink} bold")
        side.text(0, 2, PIPS[card // 13], ink)
        return
    art = suit if size is SMALL else COURT.get(rank(card), suit)
    middle = {SMALL: 4.5, MEDIUM: 7.5, LARGE: 13.5}[size]
    drawn = sprite(f"blackjack.{art}{size.ending}", x=ink)
    side.sprite((size.width - drawn.width) // 2, int(middle - drawn.height / 2), drawn)
    if size is LARGE:
        letter = figures(name, ink) if name.isdigit() else sprite(f"blackjack.{name}", x=ink)
        side.sprite(1, 1, letter)
        side.sprite(9, 1, sprite(f"blackjack.{suit}_small", x=ink))
    else:
        side.text(size is MEDIUM, 0, name, f"{ink} bold")
