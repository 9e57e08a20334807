"""Whether a learner's answer is ours, and how to show the two so that the difference is seen."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from rltui.common.text import shorten
from rltui.rl.arrays import Floats

ROUNDING = 1e-6
"""What arithmetic in float32 may lose, as a share of the largest number in the sum."""
SUSPECT, CERTAIN = 4, 21
"""Levels of `surprise`. Luck takes a share past `CERTAIN` less than twice in a billion times."""


def has_shape_of(got: object, wanted: Any) -> bool:
    """One number where one is wanted, or a flat list of the right length."""
    if np.ndim(wanted) == 0:
        return type(got) in (int, float)
    return (
        isinstance(got, list)
        and len(got) == len(wanted)
        and all(type(number) in (int, float) for number in got)
    )


def alike(got: object, wanted: Any, margin: ArrayLike) -> bool:
    return has_shape_of(got, wanted) and bool(
        np.all(np.abs(np.array(got, dtype=float) - wanted) <= margin)
    )


def shares(drawn: Sequence[int], positions: int) -> Floats:
    return np.bincount(drawn, minlength=positions) / len(drawn)


def surprise(drawn: Sequence[int], chances: Floats) -> float:
    """Luck strays this far from a chance at most 2·exp(−surprise) of the time (Chernoff's bound).

    It is infinite if something happened that has no chance.
    """
    share = shares(drawn, len(chances))
    seen, due = np.array([share, 1 - share]), np.array([chances, 1 - chances]).clip(0)
    with np.errstate(divide="ignore", invalid="ignore"):
        divergence = np.where(seen > 0, seen * np.log(seen / due), 0).sum(axis=0)
    return float(len(drawn) * divergence.max())


def told_apart(got: object, wanted: object) -> tuple[str, str]:
    """Both as text, with six digits, or as many more as it takes for them to differ."""
    pairs = [(shown(got, digits), shown(wanted, digits)) for digits in (6, 9, 17)]
    return next((pair for pair in pairs if pair[0] != pair[1]), pairs[0])


def shown(value: object, digits: int = 6) -> str:
    if isinstance(value, list | np.ndarray):
        return shorten("[" + ", ".join(shown(item, digits) for item in value) + "]", 320)
    if isinstance(value, float):
        return repr(float(f"{value:z.{digits}g}"))
    return shorten(repr(value) if isinstance(value, bool) else value)
