"""One try at a world, kept move by move so that it can be seen again as a ghost."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from rltui.labs.deep.worlds import World
from rltui.rl.deep.episode import Episode
from rltui.worlds.flap import Seen


class Frame(NamedTuple):
    seen: Seen
    score: int
    action: int | None
    """The one that led here."""


class Try:
    def __init__(self, world: World, course: int) -> None:
        """Tries on the same course start alike, and meet the same gates."""
        self.world, self.course = world, course
        self._episode = Episode(world.one(), course)
        self.env: Any = self._episode.env.unwrapped
        self.frames = [Frame(self._episode.state, 0, None)]

    @property
    def now(self) -> Frame:
        return self.frames[-1]

    @property
    def moves(self) -> int:
        return len(self.frames) - 1

    @property
    def score(self) -> int:
        return self.now.score

    @property
    def over(self) -> bool:
        return self._episode.over

    @property
    def perfect(self) -> bool:
        return self.score >= self.world.perfect

    def beats(self, other: "Try") -> bool:
        """Nothing can pass a perfect try, so it is enough to match one."""
        return self.score > other.score or self.perfect

    def at(self, moves: int) -> Frame:
        """As it stood after so many moves, or as it ended."""
        return self.frames[min(moves, self.moves)]

    def move(self, action: int) -> None:
        self._episode.move(action)
        self.frames.append(Frame(self._episode.state, self._episode.score, action))

    def play_out(self, choose: Callable[[Seen], int]) -> "Try":
        while not self.over:
            self.move(choose(self.now.seen))
        return self

    def shove(self, strength: float) -> None:
        """1 is a usual shove, to the right or upward. The player sees it after the next move."""
        which, size = self.world.shove
        self.env.state[which] += strength * size

    def as_text(self) -> str:
        return f"{self.course}:" + "".join(str(frame.action) for frame in self.frames[1:])


def from_text(world: World, text: str) -> Try | None:
    """Played again, move by move. None if the text is no whole try."""
    if not (found := re.fullmatch(r"([0-9]{1,19}):([01]+)", text)):
        return None
    again = Try(world, int(found[1]))
    for action in found[2]:
        if not again.over:
            again.move(int(action))
    return again if again.over else None
