"""Each state's exact chance over time."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

import numpy as np

from rltui.common.language import tr
from rltui.labs.chain.words import shown_names
from rltui.labs.charts import Axis, Chart, Guide, Series
from rltui.numerics.chains.outlook import CLOSE
from rltui.rl.arrays import Floats

if TYPE_CHECKING:
    from rltui.labs.chain.game import ChainGame

KEY = "distribution"
RECENT_STEPS = 60
EARLY_STEPS = 1000
COLOURS = 7
FEW = 5
"""How many lines to draw when there are more states than colours."""


class WholeRun(Mapping[str, Chart]):
    """The curves for a report. They are worked out only if they are asked for."""

    def __init__(self, lab: "ChainGame") -> None:
        self._lab = lab

    def __iter__(self) -> Iterator[str]:
        yield KEY

    def __len__(self) -> int:
        return 1

    def __getitem__(self, key: str) -> Chart:
        """Every state: at each early step, where most changes, then at powers of 2 and the end."""
        if key != KEY:
            raise KeyError(key)
        lab, last = self._lab, self._lab.settings.steps
        doublings = (2**exponent for exponent in range(last.bit_length()))
        steps = sorted({*range(min(last, EARLY_STEPS)), *doublings, last})
        chances = lab.powers.along(lab.first, steps)
        series = _series(lab, steps, chances, {state: state for state in range(len(lab.names))})
        return Chart(Axis(tr("step"), whole=True), Axis(tr("Chance"), 0), series)


def recent_chart(lab: "ChainGame") -> Chart:
    """The last steps of a few states. Its guides tell of the long run."""
    last, count, outlook = lab.now.step, len(lab.names), lab.outlook
    steps = list(range(max(last - RECENT_STEPS, 0), last + 1))
    chances = lab.powers.along(lab.first, steps)
    states, title = _chosen(chances[-1] + (outlook.far.average if outlook else 0), lab.focus)
    if len(states) < count:
        title += tr("; the rest hold {share:.0%}", share=np.delete(chances[-1], states).sum())
    colours, guides = _colours(states), []
    if outlook:
        guides = [Guide("", outlook.far.average[state], colour=colours[state]) for state in states]
        if (at := outlook.settles_at) is not None and steps[0] <= at <= last:
            label = tr("within {close} at step {at}", close=CLOSE, at=at)
            guides.append(Guide(label, at, upright=True))
    across = Axis(tr("step"), steps[0], max(last, 10), whole=True)
    return Chart(across, Axis(title, 0), _series(lab, steps, chances, colours), guides)


def likeliest(weights: Floats, count: int) -> list[int]:
    """In the states' own order. Rounded, so that float noise breaks no tie."""
    return sorted(np.argsort(-weights.round(12), kind="stable")[:count].tolist())


def _series(
    lab: "ChainGame", steps: list[int], chances: Floats, colours: dict[int, int]
) -> list[Series]:
    labels = shown_names(lab.names)
    return [
        Series(lab.names[state], labels[state], steps, chances[:, state], colour=colour)
        for state, colour in colours.items()
    ]


def _chosen(weights: Floats, focus: int) -> tuple[list[int], str]:
    """All the states, or else the likeliest until the arrows scroll to others; and a title."""
    count = len(weights)
    if count <= COLOURS:
        return list(range(count)), tr("Chance")
    if focus:
        first = min(max(focus - FEW // 2, 0), count - FEW)
        title = tr(
            "Chance: states {first} to {last} of {count}",
            first=first + 1,
            last=first + FEW,
            count=count,
        )
        return list(range(first, first + FEW)), title
    title = tr("Chance: the {shown} likeliest of {count} states", shown=FEW, count=count)
    return likeliest(weights, FEW), title


def _colours(states: list[int]) -> dict[int, int]:
    """Each state's usual colour, unless another line has it."""
    owners = {state % COLOURS: state for state in reversed(states)}
    usual = {state: colour for colour, state in owners.items()}
    free = (colour for colour in range(COLOURS) if colour not in owners)
    return {state: usual[state] if state in usual else next(free) for state in states}
