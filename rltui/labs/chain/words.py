"""Saying what kind of chain it is."""

import re
from collections.abc import Sequence
from itertools import compress

import numpy as np

from rltui.common.language import phrase, tr
from rltui.common.text import shorten
from rltui.numerics.chains.longrun import LongRun
from rltui.rl.arrays import Floats

MOON_BLOCKS = (phrase("holy"), phrase("laughing"), phrase("angry"))
BUNDLED_NAMES = {
    *MOON_BLOCKS,
    phrase("sun"), phrase("rain"), phrase("cloud"), phrase("home"), phrase("lamp post"),
    phrase("corner"), phrase("bridge"), phrase("bar"), phrase("rock"), phrase("paper"),
    phrase("scissors"), phrase("yes"), phrase("no"), phrase("yes-yes"), phrase("yes-no"),
    phrase("no-yes"), phrase("no-no"),
}  # fmt: skip


def shown_names(names: list[str]) -> list[str]:
    """The bundled scenes' states are translated, unless other English names stand beside them."""
    if not BUNDLED_NAMES.issuperset(name for name in names if re.search("[A-Za-z]", name)):
        return names
    shown = [tr(name) if name in BUNDLED_NAMES else name for name in names]
    return shown if len(set(shown)) == len(set(names)) else names


def listed(things: Sequence[str], most: int = 5) -> str:
    return ", ".join([*things[:most], "…"] if len(things) > most else things)


def kind_of(far: LongRun, start: Floats, names: list[str]) -> list[str]:
    sentences = []
    if len(far.classes) > 1:
        sentences.append(
            tr(
                "It has {count} closed classes, each with a stationary distribution; any blend of "
                "those is stationary too. Where it ends up depends on its start.",
                count=len(far.classes),
            )
        )
    elif far.periods == [1]:
        sentences.append(
            tr("It forgets its start: every start leads to one stationary distribution.")
        )
    sentences += _cycles(far) + _absorption(far, start, names)
    missed = [m for m, reached in zip(far.classes, far.reached, strict=True) if not reached]
    if missed:
        states = _either([names[state] for members in missed for state in members])
        sentences.append(tr("From this start it can't reach {states}.", states=states))
    return sentences


def _either(names: list[str]) -> str:
    return " / ".join(shorten(name, 16) for name in names[:4]) + (" / …" if names[4:] else "")


def _cycles(far: LongRun) -> list[str]:
    periods = set(compress(far.periods, far.reached))
    if periods == {1}:
        return []
    cycles = ", ".join(str(period) for period in sorted(periods - {1}))
    return [
        tr("It cycles with period {period}.", period=cycles)
        if len(periods) == 1
        else tr("It may end in a cycle, with period {period}.", period=cycles),
        tr("From this start the chances settle all the same.")
        if far.settles
        else tr("From this start the chances never settle."),
    ]


def _absorption(far: LongRun, start: Floats, names: list[str]) -> list[str]:
    if far.steps_to_absorb is None or len(far.classes) == len(names):
        return []
    traps = _either([names[members[0]] for members in compress(far.classes, far.reached)])
    steps = float(start[start > 0] @ far.steps_to_absorb[start > 0])
    if not steps:
        return [tr("It starts in {traps}, and never leaves.", traps=traps)]
    if steps == 1:
        return [tr("It is absorbed in {traps} after one step on average.", traps=traps)]
    return [
        tr(
            "It is absorbed in {traps} after {steps} steps on average.",
            traps=traps,
            steps=f"{steps:,.4g}" if np.isfinite(steps) else "> 1e+308",
        )
    ]
