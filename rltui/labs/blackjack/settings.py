"""The blackjack lab's settings."""

from typing import Annotated

from rltui.common.language import phrase
from rltui.labs.blackjack.cells import read, sticking_from, written
from rltui.labs.settings import COUNTS, Knob, Settings


class BlackjackSettings(Settings, frozen=True):
    hands: Annotated[
        int,
        Knob(
            phrase("hands"),
            phrase("How many hands End and `rltui run` play up to."),
            1,
            10**8,
            stops=COUNTS[6:],
        ),
    ] = 500_000
    epsilon: Annotated[
        float,
        Knob(
            phrase("ε exploring"),
            phrase("The chance that Monte Carlo makes a hand's first choice at random."),
            0,
            1,
            0.05,
            chance=True,
        ),
    ] = 0.5
    dealer_sticks: Annotated[
        int,
        Knob(
            phrase("dealer sticks"),
            phrase("The dealer draws until he has this total or more."),
            12,
            21,
        ),
    ] = 17
    chart: Annotated[
        str,
        Knob(
            phrase("your chart"),
            phrase("Rows from 21 down to 12, hard then soft: S to stick, and h to hit."),
            shape=phrase("text"),
            in_pane=False,
        ),
    ] = written(sticking_from(17))

    def __post_init__(self) -> None:
        read(self.chart)
