"""Letting a slow drawing, such as a chart, come one frame after the key that changed it."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from rltui.common.language import language
from rltui.ui.drawing.colours import palette
from rltui.ui.drawing.lines import Block


class _Drawn(NamedTuple):
    place: object
    data: object
    block: Block


class Laggards:
    """The slow drawings of one canvas, in the order in which a frame asks for them."""

    def __init__(self) -> None:
        self._now: list[_Drawn] = []
        self._spare: list[_Drawn] = []
        self.behind = False
        """Whether the last frame showed one as it was before."""

    @contextmanager
    def frame(self, hurried: bool) -> Iterator[None]:
        self._spare, self._now, self.behind = self._now if hurried else [], [], False
        with _asking(self):
            yield

    def get(self, place: object, data: object, draw: Callable[[], Block]) -> Block:
        old = next((each for each in self._spare if each.place == place), None)
        if old:
            self._spare.remove(old)
            self.behind |= old.data != data
        with promptly():
            self._now.append(old or _Drawn(place, data, draw()))
        return self._now[-1].block


_current: ContextVar[Laggards | None] = ContextVar("laggards", default=None)


def lagging(place: object, data: object, draw: Callable[[], Block]) -> Block:
    """What `draw` gives for this data or, in a key's own frame, what stood in that place before."""
    laggards = _current.get()
    return laggards.get((place, palette().name, language()), data, draw) if laggards else draw()


def promptly() -> AbstractContextManager[None]:
    """For what will be remembered, and so must be up to date."""
    return _asking(None)


@contextmanager
def _asking(laggards: Laggards | None) -> Iterator[None]:
    before = _current.set(laggards)
    try:
        yield
    finally:
        _current.reset(before)
