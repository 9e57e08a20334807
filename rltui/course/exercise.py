"""What a coding exercise is, and the inputs that an answer to one is tried on."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple

from rltui.common.work import Work
from rltui.course.comparing import ROUNDING
from rltui.course.exercise_inputs import Case

Reference = Callable[..., Any]
CASES = 300
SIZES = (2, 2, 3, 3, 4, 6, 12)


class UsualMistake(NamedTuple):
    gives: Reference | None
    """What code with this mistake would return."""
    advice: str
    signs: Sequence[str] = ()
    """Words that give it away, in an error or in what is returned."""


class Exercise(NamedTuple):
    title: str
    ours: Sequence[str]
    parameters: str
    expected: Reference
    chosen: Sequence[Case]
    """Inputs that must be tried. The others come from `draw`.

    If the function is `random`, the last of these is one that tells its mistakes apart.
    """
    draw: Callable[[Random, int], Case]
    mistakes: Sequence[UsualMistake]
    margin: Reference = lambda *_: ROUNDING
    """How far rounding may move a right answer to this input."""
    random: bool = False
    """The function draws a position, and `expected` gives each position's chance."""


def cases_of(exercise: Exercise) -> Work[list[Case]]:
    """The same inputs every time, smallest first: by how many numbers, then by how many digits."""
    dice = Random(exercise.parameters)
    cases = {repr(case): case for case in exercise.chosen}
    while len(cases) < CASES:
        case = exercise.draw(dice, dice.choice(SIZES))
        cases[repr(case)] = case
        yield None
    return [cases[text] for text in sorted(cases, key=lambda text: (text.count(","), len(text)))]
