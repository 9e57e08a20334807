"""Remembering what was drawn, so that a frame pays only for what moves."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar

from rltui.common.language import language
from rltui.ui.drawing.colours import palette
from rltui.ui.drawing.lagging import promptly

P = ParamSpec("P")
R = TypeVar("R")


def keeping(most: int) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Remember what a function drew, by theme and language. Paste the result; never draw on it."""

    def keep(draw: Callable[P, R]) -> Callable[P, R]:
        def afresh(_: object, /, *given: P.args, **named: P.kwargs) -> R:
            with promptly():
                return draw(*given, **named)

        cached: Callable[..., R] = lru_cache(most)(afresh)

        @wraps(draw)
        def remembered(*given: P.args, **named: P.kwargs) -> R:
            return cached((palette().name, language()), *given, **named)

        return remembered

    return keep
