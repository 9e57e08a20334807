"""The learner's own agents: a name for each file, and asking its `choose` for a pull."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast

import numpy as np

from rltui.common.language import tr
from rltui.common.text import shorten
from rltui.common.work import Work
from rltui.labs.slots.entrants import Entrant
from rltui.labs.usercode import UserCode, UserCodeError
from rltui.rl.agents.bandit import Bandit


def guest_entrants(paths: Sequence[Path]) -> list[Entrant]:
    """Each file by its name, with as many folders as tell it from the others."""
    ends = [path.with_suffix(".py").parts for path in paths]
    names = [_shortest_end(parts, ends) for parts in ends]
    names = [
        f"{name} ({names[:index].count(name) + 1})" if name in names[:index] else name
        for index, name in enumerate(names)
    ]
    labels = [Entrant(name).label for name in names]
    return [
        Entrant(name, index + 1 if labels.count(labels[index]) > 1 else 0)
        for index, name in enumerate(names)
    ]


def _shortest_end(parts: tuple[str, ...], everyone: Sequence[tuple[str, ...]]) -> str:
    length = 1
    while any(other != parts and other[-length:] == parts[-length:] for other in everyone):
        length += 1
    return Path(*parts[-length:]).as_posix()


class Guest:
    """The learner's file at one seat. What it keeps between calls, no other seat sees."""

    def __init__(self, code: UserCode, seed: int) -> None:
        self._code, self._load = code, code.fresh(seed)
        self._next_seed: int | None = None

    def get_ready(self) -> Work[None]:
        yield from self._code.call(self._load, [])

    def choose(self, agents: Sequence[Bandit]) -> Work[list[int]]:
        """The next pull in each of these games, all from one message. They share their `rng`."""
        # Kept until it is answered, so that a cancelled pull shifts no luck.
        if self._next_seed is None:
            self._next_seed = int(agents[0].rng.integers(2**63))
        arguments = cast(Sequence[tuple[Any, ...]], _CountsAndMeans(agents))
        arms = yield from self._code.call(self._load, arguments, self._next_seed, rng=True)
        self._next_seed = None
        last = len(agents[0].q) - 1
        for arm in arms:
            if type(arm) is not int or not 0 <= arm <= last:
                problem = tr(
                    "choose must return a machine's position, an int from 0 to {last}, but "
                    "returned {got}.",
                    last=last,
                    got=shorten(repr(arm) if isinstance(arm, bool) else arm),
                )
                raise UserCodeError(self._code.located(problem))
        return arms


class _CountsAndMeans:
    """Arrives as a list with a pair for each game, but travels as two arrays, which is quicker."""

    def __init__(self, agents: Sequence[Bandit]) -> None:
        self._counts = np.array([agent.n for agent in agents])
        self._means = np.array([agent.q for agent in agents])

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (zip(self._counts, self._means, strict=True),)
