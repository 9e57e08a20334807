"""The order in which a hand's cards arrive, and how far they have got at one moment."""

from typing import NamedTuple

from rltui.labs.blackjack.deals import Deal
from rltui.ui.drawing.tweens import phase

CARD_SECONDS = 0.2
PAYING_SECONDS = 0.9
HOLE = 1
"""The place of the dealer's hidden card."""


class Event(NamedTuple):
    what: str
    """A card for the `player` or the `dealer`, or the `turn` of the hidden one."""
    place: int = 0


TURN = Event("turn")


class Moment(NamedTuple):
    shares: dict[Event, float]
    """How far each event has got, from 0 to 1."""
    paid: float
    """How far the return has got, on its way to the chart. It is 0 until the hand is over."""

    @property
    def settled(self) -> bool:
        return min(self.shares.values()) == 1

    def landed(self, what: str, cards: tuple[int, ...]) -> tuple[int, ...]:
        """Those that can be read by now."""
        hidden = HOLE if what == "dealer" and self.shares.get(TURN, 0) < 1 else None
        return tuple(
            card
            for place, card in enumerate(cards)
            if self.shares[Event(what, place)] == 1 and place != hidden
        )


def seconds_for(deal: Deal, action: str) -> float:
    events = _events(deal)
    return CARD_SECONDS * (len(events) - _first(events, action)) + PAYING_SECONDS * deal.over


def moment_of(deal: Deal, action: str, progress: float) -> Moment:
    events = _events(deal)
    if progress == 1:
        return Moment(dict.fromkeys(events, 1.0), float(deal.over))
    now = _first(events, action) + progress * seconds_for(deal, action) / CARD_SECONDS
    shares = {event: phase(now, place, place + 1) for place, event in enumerate(events)}
    return Moment(shares, phase(now, len(events), len(events) + PAYING_SECONDS / CARD_SECONDS))


def _events(deal: Deal) -> list[Event]:
    events = [Event(what, place) for place in (0, 1) for what in ("player", "dealer")]
    events += [Event("player", place) for place in range(2, len(deal.player))]
    if deal.dealer_played:
        events += [TURN, *(Event("dealer", place) for place in range(2, len(deal.dealer)))]
    return events


def _first(events: list[Event], action: str) -> int:
    """The first event that the action brought about."""
    if action not in ("hit", "stick"):
        return 0
    before_turn = events.index(TURN) if TURN in events else len(events)
    return before_turn - (action == "hit")
