"""The table: the dealer, two hands of cards, the chips, and what to press."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rltui.common.language import tr
from rltui.labs.blackjack.deals import Deal, hand_of
from rltui.ui.drawing.colours import Colour
from rltui.ui.drawing.lines import cut, text_width
from rltui.ui.drawing.picture import Picture, Point, kept
from rltui.ui.drawing.sprites import figures, sprite
from rltui.ui.drawing.tweens import ease, lerp, phase
from rltui.ui.views.blackjack.cards import LARGE, MEDIUM, SMALL, Size, draw_card
from rltui.ui.views.blackjack.dealing import HOLE, TURN, Event, Moment

ROOM, WOOD, FELT, SHADE = "#1c1430", "#8a5428", "#17683f", "#0f4a2d"
CREAM, GOLD, ALARM = "#fffaf0", "#ffc857", "#ffb09a"
CHIPS = ("#d0263c", "#8f1a2c")
LEAST_ROWS = 10
DEALER_ROWS = 8
LEAST_STACK = 4
LABELS = 9
"""The columns for a name and a total."""


class Button(NamedTuple):
    label: str
    colour: Colour
    click: Callable[[], object]


class Places(NamedTuple):
    """In pixels from the top."""

    size: Size
    rail: int
    dealer: int
    words: int
    player: int
    buttons: int
    band: int
    """The buttons' height."""
    left: int
    """Where the names begin."""

    @property
    def chips_beside_cards(self) -> bool:
        """Whether there are chips, and too little room for their stack below the cards."""
        below = self.buttons + self.band - 2 - self.player - self.size.height - 1
        return self.band > 0 and below < LEAST_STACK

    @classmethod
    def of(cls, width: int, rows: int, by_hand: bool) -> "Places":
        """Only a table that is played by hand has buttons."""
        free = rows - by_hand
        size = LARGE if free >= 26 and width >= 50 else MEDIUM if free >= 17 else SMALL
        band = (3 if rows - size.height >= 7 else 1) if by_hand else 0
        spare = rows - size.height - band - 1
        rail = DEALER_ROWS - 1 if spare >= DEALER_ROWS + 2 else 0
        spare -= rail + (top := min(spare, 1) + bool(rail))
        # What is left goes above the buttons, around the words, at the foot, and at the top.
        below, above, foot, high = ((spare + n) // 5 for n in (3, 2, 1, 0))
        dealer = rail + top + high
        words = dealer + size.height // 2 + above
        player = words + 1 + below
        buttons = rows - band - foot
        left = max((width - LABELS - 3 * (size.width + 1)) // 2 - 2, 3 if width >= 50 else 1)
        return cls(size, 2 * rail, 2 * dealer, 2 * words, 2 * player, 2 * buttons, 2 * band, left)


class Felt:
    def __init__(self, width: int, rows: int, deal: Deal, moment: Moment, by_hand: bool) -> None:
        self.picture, self._at = Picture(width, rows), Places.of(width, rows, by_hand)
        self._deal, self._moment = deal, moment
        self.picture.paste(0, 0, _table(width, rows, self._at))

    @property
    def middle(self) -> Point:
        return self.picture.width / 2, self._at.words

    def hands(self, player_name: str) -> None:
        self._hand("dealer", tr("Dealer"), self._deal.dealer, self._at.dealer)
        self._hand("player", player_name, self._deal.player, self._at.player)

    def words(self, rule: str) -> None:
        """How the hand ended, or until then the rule that is printed on the felt."""
        picture, (x, y), reward = self.picture, self.middle, self._deal.reward
        if reward is None or not self._moment.settled:
            if text_width(rule) <= picture.width - 2:
                picture.text(x, y, rule, "#a8d8b8", "^")
            return
        ground = GOLD if reward > 0 else ALARM if reward < 0 else CREAM
        said = cut(f" {_verdict(self._deal)}  {signed_return(reward)} ", picture.width)
        picture.text(x, y, said, f"on:{ground} on_bright bold", "^")

    def buttons(self, buttons: Sequence[Button]) -> None:
        picture, at = self.picture, self._at
        margin = 2 if picture.width >= 50 else 1
        widths = [text_width(button.label) + 2 * margin for button in buttons]
        x = (picture.width - 8 * (picture.width < 60) - sum(widths) - 2 * len(widths) + 2) // 2
        for button, width in zip(buttons, widths, strict=True):
            picture.rect(x, at.buttons + (at.band > 2), width, min(at.band, 4), button.colour)
            picture.rect(x, at.buttons + 5, width, at.band > 2, SHADE)
            picture.text(x + margin, at.buttons + at.band // 4 * 2, button.label, "bold")
            picture.clickable(x, at.buttons, width, at.band, button.click)
            x += width + 2

    def chips(self, won: int) -> None:
        """A stack that began half as high as it can be. The last hand's chip comes or goes."""
        picture, at, moment = self.picture, self._at, self._moment
        change, flown = int(self._deal.reward or 0), ease(phase(moment.paid, 0, 0.5))
        name = "blackjack.chip" if at.size is LARGE else "blackjack.chip_small"
        x = picture.width - max(at.left - 4, 0) - sprite(name).width - 2
        foot = at.buttons + at.band - 2
        room = min(foot - at.player - (at.size.height + 1) * (not at.chips_beside_cards), 10)
        shown = won - change * (flown < 1)
        staying = min(shown, won)
        height = min(max(room // 2 + staying, 1), room)
        for level in range(height):
            picture.sprite(x + level % 3 // 2, foot - 1 - level, sprite(name, x=CHIPS[level % 2]))
        if change and 0 < flown < 1:
            share = flown if change > 0 else 1 - flown
            flying = sprite(name, x=CHIPS[0])
            picture.sprite(lerp(self.middle[0], x, share), lerp(0, foot - height, share), flying)
        count = f"{shown:+,}" if shown else "±0"
        picture.text(x + sprite(name).width + 1, foot, count, f"{GOLD} bold", ">")

    def _hand(self, what: str, name: str, cards: tuple[int, ...], y: int) -> None:
        picture, at, shares = self.picture, self._at, self._moment.shares
        left = at.left + LABELS - (picture.width < 50)
        beside_chips = 7 * (what == "player" and at.chips_beside_cards)
        room = (
            picture.width - (3 if picture.width >= 50 else 1) - beside_chips - left - at.size.width
        )
        begun = [card for place, card in enumerate(cards) if shares[Event(what, place)] > 0]
        pitch = max(min(at.size.width + 1, room / max(len(begun) - 1, 1)), 1)
        for place, card in enumerate(begun):
            share = ease(shares[Event(what, place)])
            x = round(lerp(picture.width - at.size.width, left + place * pitch, share))
            turned = shares.get(TURN, 0) if (what, place) == ("dealer", HOLE) else share > 0.9
            crowded = pitch - 1 < at.size.width / 2 and place < len(begun) - 1
            draw_card(picture, x, round(lerp(at.rail, y, share)), at.size, card, turned, crowded)
        self._total(name, self._moment.landed(what, cards), y)

    def _total(self, name: str, cards: tuple[int, ...], y: int) -> None:
        picture, at, hand = self.picture, self._at, hand_of(cards)
        x, ink = at.left + 3.5, ALARM if hand.total > 21 else CREAM
        y += {SMALL: 0, MEDIUM: 2, LARGE: 4}[at.size]
        picture.text(x, y, name, "#cfe8d8", "^")
        if not cards:
            return
        if at.size is SMALL:
            picture.text(x, y + 2, str(hand.total), f"{ink} bold", "^")
        else:
            picture.centre(x, y + 5.5, figures(str(hand.total), ink))
        soft = tr("soft") if hand.soft and len(cards) > 1 else ""
        note = tr("bust") if hand.total > 21 else soft
        picture.text(x, y + (4 if at.size is SMALL else 10), note, f"{ink} bold", "^")


def signed_return(reward: float) -> str:
    return f"{reward:+.0f}" if reward else "0"


def _verdict(deal: Deal) -> str:
    player, dealer = hand_of(deal.player).total, hand_of(deal.dealer).total
    if deal.bust:
        return tr("Bust!")
    if dealer > 21:
        return tr("The dealer is bust!")
    if player == dealer:
        return tr("A draw")
    if player > dealer:
        return tr("{player} beats {dealer}!", player=player, dealer=dealer)
    return tr("{player} loses to {dealer}", player=player, dealer=dealer)


@kept
def _table(width: int, rows: int, at: Places) -> Picture:
    picture = Picture(width, rows, ROOM)
    round_by = min(max(at.left - 1, 2), rows // 2)
    for inset, colour in ((0, WOOD), (1, SHADE), (2, FELT)):
        side = inset if width >= 50 else 0
        top, foot = at.rail + inset, picture.height - inset * (at.buttons + at.band < 2 * rows)
        picture.rect(side, top, width - 2 * side, foot - round_by - top, colour)
        picture.rect(side + round_by, top, width - 2 * (side + round_by), foot - top, colour)
        for x in (side, width - side - 2 * round_by):
            picture.oval(x, foot - 2 * round_by, 2 * round_by, 2 * round_by, colour)
    if at.rail:
        dealer, shoe = sprite("blackjack.dealer"), sprite("blackjack.shoe")
        picture.sprite((width - dealer.width) // 2, 0, dealer)
        if width >= 50:
            picture.sprite(width - shoe.width - 2, at.rail - shoe.height + 1, shoe)
    return picture
