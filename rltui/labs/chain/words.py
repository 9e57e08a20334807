"""Saying what kind of chain it is."""

import numpy as np

from rltui.common.language import phrase, tr
from rltui.common.text import shorten
from rltui.rl.chance import Floats
from rltui.rl.longrun import LongRun

MOON_BLOCKS = (phrase("holy"), phrase("laughing"), phrase("angry"))
BUNDLED_NAMES = {
    *MOON_BLOCKS,
    phrase("sun"), phrase("rain"), phrase("cloud"), phrase("home"), phrase("lamp post"),
    phrase("corner"), phrase("bridge"), phrase("bar"), phrase("rock"), phrase("paper"),
    phrase("scissors"), phrase("yes"), phrase("no"), phrase("yes-yes"), phrase("yes-no"),
    phrase("no-yes"), phrase("no-no"),
}  # fmt: skip


def shown_names(names: list[str]) -> list[str]:
    """The bundled scenes' states are translated. Anyone else's stay as written."""
    return [tr(name) for name in names] if BUNDLED_NAMES.issuperset(names) else names


def kind_of(far: LongRun, start: Floats, names: list[str]) -> list[str]:
    period, sentences = max(far.periods), []
    if len(far.classes) > 1:
        sentences.append(
            tr(
                "It has {count} traps, each with a stationary distribution; any blend of those is "
                "stationary too. Where it ends up depends on its start.",
                count=len(far.classes),
            )
        )
    elif period == 1:
        sentences.append(
            tr("It forgets its start: every start leads to one stationary distribution.")
        )
    if period > 1:
        periods = ", ".join(str(p) for p in sorted(set(far.periods) - {1}))
        sentences.append(tr("It cycles with period {period}.", period=periods))
        sentences.append(
            tr("From this start the chances settle all the same.")
            if far.settles
            else tr("From this start the chances never settle.")
        )
    if far.steps_to_absorb is not None and len(far.classes) < len(names):
        traps = " / ".join(shorten(names[members[0]], 16) for members in far.classes[:4])
        steps = float(start[start > 0] @ far.steps_to_absorb[start > 0])
        sentences.append(
            tr(
                "It is absorbed in {traps} after {steps} steps on average.",
                traps=traps + (" / …" if len(far.classes) > 4 else ""),
                steps=f"{steps:,.4g}" if np.isfinite(steps) else "> 1e+308",
            )
        )
    return sentences
