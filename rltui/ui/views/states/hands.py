"""Blackjack, drawn as a chart of hands."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rltui.common.language import tr
from rltui.labs.planning.blackjack import CARDS, TOTALS, Hands
from rltui.ui.drawing.colours import Colour
from rltui.ui.drawing.lines import Block, Line, Span, beside, cut, fit, pad, widest
from rltui.ui.drawing.panels import centred
from rltui.ui.views.states.depiction import Depiction
from rltui.ui.views.states.places import chosen_in, floor_of

AXIS = "   "
"""The room for a total."""


class Hand(NamedTuple):
    """As it is drawn."""

    state: int
    floor: Colour
    letter: str
    ink: str


def draw_hands(picture: Depiction, hands: Hands, width: int, height: int) -> Block:
    """Hard hands beside soft ones, each with the first letter of its best action."""
    names = picture.world.actions
    letters = [names[0][0].upper(), *(name[0] for name in names[1:])]
    rows, across = (height - 3) // len(TOTALS), (width // 2 - 4) // len(CARDS)

    def hand(state: int) -> Hand:
        chosen = chosen_in(picture, state)
        letter = letters[chosen[0]] if len(chosen) == 1 else "=" if chosen else "·"
        if picture.is_lit(state):
            return Hand(state, "gold", letter, "on_bright bold")
        return Hand(state, floor_of(picture, state), letter, "bold" if chosen == [0] else "dim")

    sheets: list[Block] = []
    for soft, title in ((False, tr("hard hands")), (True, tr("soft hands"))):
        sheet: Block = [[AXIS, Span(pad(title, across * len(CARDS), "^"), "bold")]]
        for total in TOTALS:
            row = tuple(hand(hands[soft, total, card]) for card in CARDS)
            sheet += _row_of_hands(total, row, across, rows, picture.click)
        cards = "".join(pad(card, across, "^") for card in CARDS)
        sheets.append([*sheet, [AXIS, Span(cards, "dim")]])
    key = "   ".join(f"{letter} {name}" for letter, name in zip(letters, names, strict=True))
    key = "" if picture.best is None else cut(f"{picture.best_word}:  {key}", width)
    lines = beside(*sheets, gap=(width - 2 * widest(sheets[0])) // 2)
    return [*centred(lines, width, 0), fit([Span(key, "dim")], width, "^")]


def _row_of_hands(
    total: int, row: tuple[Hand, ...], across: int, rows: int, click: Callable[[int], object] | None
) -> Block:
    def line(lettered: bool) -> Line:
        cells = (
            Span(
                pad(each.letter if lettered else "", across, "^"),
                f"on:{each.floor} {each.ink}",
                partial(click, each.state) if click else None,
            )
            for each in row
        )
        return [Span(f"{total} " if lettered else AXIS, "dim"), *cells]

    return [line(each == (rows - 1) // 2) for each in range(rows)]
