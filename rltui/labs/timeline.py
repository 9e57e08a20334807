"""Stepping back through a long computation in bounded memory."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from rltui.common.work import Work, in_background

Frame = TypeVar("Frame")
KEPT = 24


class Timeline(Generic[Frame]):
    """Keeps the latest frames and a few ever sparser landmarks, and recomputes the rest."""

    def __init__(self, first: Frame, following: Callable[[Frame], Frame]) -> None:
        self.following = following
        self.position = 0
        self._recent = deque([first], maxlen=KEPT)
        self._landmarks = [first]
        self._spacing = KEPT

    @property
    def now(self) -> Frame:
        return self._recent[-1]

    def forward(self, frame: Frame) -> None:
        """Move on to `frame`, which must be what `following` makes of `now`."""
        self._recent.append(frame)
        self.position += 1
        if self.position == len(self._landmarks) * self._spacing:
            self._landmarks.append(frame)
            if len(self._landmarks) > KEPT:
                self._landmarks, self._spacing = self._landmarks[::2], 2 * self._spacing

    def back(self) -> Work[None]:
        if not self.position:
            return
        if len(self._recent) > 1:
            self._recent.pop()
        else:
            landmark, beyond = divmod(self.position - 1, self._spacing)
            replay = partial(self._replay, self._landmarks[landmark], beyond)
            self._recent = yield from in_background(replay)
        self.position -= 1

    def _replay(self, frame: Frame, steps: int) -> deque[Frame]:
        frames = deque([frame], maxlen=KEPT)
        for _ in range(steps):
            frames.append(self.following(frames[-1]))
        return frames
