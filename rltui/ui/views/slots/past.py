"""One machine's recent past, from left to right: payouts, which may fade, and lines over them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rltui.labs.slots.bot import RECENT_PULLS, Bot, Moment
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.picture import Picture

FAINTEST, EVEN = 0.14, 0.4
"""Payouts that all count alike are muted, so that the lines show through a crowd of them."""
LEAST_SPAN = 12


class Past(NamedTuple):
    moments: Sequence[Moment]
    freshness: Sequence[float]
    span: int
    """How many pulls a column has room for."""
    fades: bool

    def x(self, index: int, width: int) -> float:
        """The newest is at the right edge."""
        return (width - 0.01) * (1 - (len(self.moments) - 1 - index) / self.span)

    def draw_payouts(
        self, picture: Picture, arm: int, y_of: Callable[[float], float], coin: str, back: str
    ) -> None:
        size = max(picture.width // (self.span + 1), 1)
        for index, moment in enumerate(self.moments):
            if moment.arm == arm:
                faded = round(FAINTEST + (1 - FAINTEST) * self.freshness[index], 1)
                strength = faded if self.fades else EVEN
                x, y = int(self.x(index, picture.width)) + 1 - size, int(y_of(moment.reward))
                picture.rect(x, y, size, 1, mix(back, coin, strength))

    def draw_line(self, picture: Picture, y_of: Callable[[Moment], float], colour: str) -> None:
        stride = max(self.span // (2 * picture.width), 1)
        indices = range(len(self.moments) - 1, -1, -stride)
        picture.line([(self.x(i, picture.width), y_of(self.moments[i])) for i in indices], colour)


def past_of(bot: Bot, pulls: int) -> Past:
    span = min(max(len(bot.recent), LEAST_SPAN), pulls, RECENT_PULLS)
    return Past(list(bot.recent), bot.freshness(), span, bool(bot.step_size))
