"""Stepping back through a long computation in bounded memory."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from rltui.common.work import Work, in_background

Frame = TypeVar("Frame")
KEPT = 24


class Frames(Generic[Frame]):
    """Keeps the latest frames and a few ever sparser landmarks, and recomputes the rest."""

    def __init__(self, first: Frame, onward: Callable[[Frame, int], Work[list[Frame]]]) -> None:
        """`onward` gives the frames that follow one: at least one, and at most so many."""
        self.position = 0
        self._onward = onward
        self._recent = deque([first], maxlen=KEPT)
        self._landmarks = [first]
        self._spacing = KEPT

    @property
    def now(self) -> Frame:
        return self._recent[-1]

    def forward(self, frame: Frame) -> None:
        """Move on to `frame`, which must be the one that follows `now`."""
        self._recent.append(frame)
        self.position += 1
        if self.position == len(self._landmarks) * self._spacing:
            self._landmarks.append(frame)
            if len(self._landmarks) > KEPT:
                self._landmarks, self._spacing = self._landmarks[::2], 2 * self._spacing

    def back(self) -> Work[None]:
        if self.position:
            yield from self.previous()
            self._recent.pop()
            self.position -= 1

    def previous(self) -> Work[Frame]:
        """The frame before `now`, if that isn't the first. Going `back` to it is then instant."""
        if len(self._recent) == 1:
            frames = yield from self._replay(*divmod(self.position - 1, self._spacing))
            frames.append(self.now)
            self._recent = frames
        return self._recent[-2]

    def _replay(self, landmark: int, steps: int) -> Work[deque[Frame]]:
        frames = deque([self._landmarks[landmark]], maxlen=KEPT)
        while steps:
            more = yield from self._onward(frames[-1], steps)
            frames.extend(more)
            steps -= len(more)
            yield None
        return frames


class Timeline(Frames[Frame]):
    """Frames that a plain call makes, each from the one before."""

    def __init__(self, first: Frame, following: Callable[[Frame], Frame]) -> None:
        super().__init__(first, lambda *asked: in_background(partial(self._next_few, *asked)))
        self.following = following

    def _next_few(self, frame: Frame, most: int) -> list[Frame]:
        return [frame := self.following(frame) for _ in range(min(most, KEPT))]
