"""Settings that the labs which learn from episodes have in common. Each has its own defaults."""

from typing import Annotated

from rltui.common.language import phrase
from rltui.labs.settings import COUNTS, Knob

NSteps = Annotated[
    int,
    Knob(
        phrase("n steps"),
        phrase("How many real rewards a target waits for, before it guesses the rest."),
        1,
        1000,
        stops=(1, 2, 3, 4, 8, 16, 32, 64, 128, 256, 512, 1000),
    ),
]
RandomStarts = Annotated[
    bool,
    Knob(
        phrase("random starts"),
        phrase("Begin each episode on any floor square, or in any state but an end."),
    ),
]
Episodes = Annotated[
    int,
    Knob(phrase("episodes"), phrase("How many episodes a run lasts."), 1, 10**6, stops=COUNTS),
]
MostMoves = Annotated[
    int,
    Knob(
        phrase("most moves"),
        phrase("An episode is cut off after this many moves."),
        1,
        10**5,
        stops=COUNTS,
    ),
]
