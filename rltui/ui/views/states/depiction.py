"""What there is to draw of a world, and the words and colours that every drawing of it shares."""

import math
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from rltui.common.language import tr
from rltui.labs.planning.landmarks import on_route, unvisited
from rltui.labs.world.reports import NO_VALUE
from rltui.rl.arrays import Bools, Floats
from rltui.ui.drawing.inks import heat
from rltui.ui.drawing.lines import number
from rltui.worlds.world import World

BEST = "★"
UNKNOWN = "·"
MOST_ROUTED = 12
"""A route is drawn only through a world that can be seen whole."""
Q_SAMPLE = 500


class Move(NamedTuple):
    state: int
    action: int
    next_state: int
    reward: float


@dataclass
class Depiction:
    """Anything left out isn't drawn. Numbers are the MDP's own: they get their sign here."""

    world: World
    values: Floats | None = None
    """By state. NaN is left blank."""
    q: Floats | None = None
    """By state and action, as are the next two."""
    best: Bools | None = None
    """The best actions, or an agent's favourites."""
    tried: Bools | None = None
    valueless: Bools | None = None
    """States that have no true value, whatever number they show for now."""
    cursor: int | None = None
    walker: int | None = None
    taken: Move | None = None
    """The walker's last move."""
    inks: Mapping[int, str] = field(default_factory=dict)
    """By state, such as `flash` for a value that has just changed."""
    ghosts: Collection[int] = ()
    """The states in which a learner has just imagined a move."""
    noted: Mapping[int, bool] = field(default_factory=dict)
    """The states on a learner's trail, each with whether it has had its update."""
    is_policy: bool = False
    """Whether `best` holds a policy that may yet be improved."""
    shows_odds: bool = True
    """Whether arrows are labelled with their chances and rewards."""
    flow: Bools | None = None
    """The actions along whose arrows a sweep has just drawn value."""
    progress: float = 1
    """How far that flow, or the walker's last move, has got."""
    click: Callable[[int], object] | None = None

    @property
    def focus(self) -> int:
        """The state that must be in sight."""
        if self.cursor is not None:
            return self.cursor
        return int(self.world.mdp.start.argmax()) if self.walker is None else self.walker

    def is_lit(self, state: int) -> bool:
        return state == (self.walker if self.cursor is None else self.cursor)

    def is_fogged(self, state: int) -> bool:
        if self.tried is None or state == self.walker:
            return False
        just_reached = self.taken is not None and state in (self.taken.state, self.taken.next_state)
        return not just_reached and bool(self._unvisited[state])

    @cached_property
    def _unvisited(self) -> Bools:
        assert self.tried is not None
        return unvisited(self.world, self.tried)

    @cached_property
    def route(self) -> set[int]:
        """The states that the best actions lead through. Empty if there is no choice."""
        states, actions = self.world.mdp.allowed.shape
        if self.best is None or actions < 2 or states > MOST_ROUTED:
            return set()
        return on_route(self.world, self.best)

    @cached_property
    def span(self) -> tuple[float, float]:
        """The least and the greatest value as shown, with 0 between them."""
        if self.values is None:
            return 0, 0
        shown = self.world.shown(self.values[np.isfinite(self.values)])
        return float(shown.min(initial=0)), float(shown.max(initial=0))

    @property
    def best_word(self) -> str:
        """A policy on trial, or an agent that is still learning, may be wrong."""
        if self.is_policy:
            return tr("policy")
        return tr("best") if self.tried is None else tr("favourite")

    def value(self, state: int) -> float | None:
        if self.values is None or not math.isfinite(self.values[state]):
            return None
        return self.world.shown(float(self.values[state]))

    def value_text(self, state: int, room: int) -> str:
        warning = NO_VALUE if self.valueless is not None and self.valueless[state] else ""
        value = self.value(state)
        return warning if value is None else warning + number(value, 3, room - len(warning))

    def q_text(self, state: int, action: int, room: int) -> str:
        if self.q is None:
            return ""
        q = self.world.shown(float(self.q[state, action]))
        if math.isnan(q) or (self.tried is not None and not self.tried[state, action]):
            return UNKNOWN
        return number(q, 3, room) if math.isfinite(q) else "∞" if q > 0 else "-∞"

    def heat(self, state: int) -> str:
        least, greatest = self.span
        return heat((self.value(state) or 0) / (max(-least, greatest) or 1))

    def q_heat(self, state: int, action: int) -> str:
        """Nothing, for a Q-value that isn't known."""
        if self.q is None or self.q_text(state, action, 9) == UNKNOWN:
            return ""
        return heat(self.world.shown(float(self.q[state, action])) / self._q_reach)

    @cached_property
    def _q_reach(self) -> float:
        some = np.zeros(0) if self.q is None else self.q[:Q_SAMPLE, :Q_SAMPLE]
        return max(float(abs(some[np.isfinite(some)]).max(initial=0)), *map(abs, self.span)) or 1

    def is_best(self, state: int, action: int) -> bool:
        return self.best is not None and bool(self.best[state, action])

    def was_taken(self, state: int, action: int) -> bool:
        return self.taken is not None and self.taken[:2] == (state, action)

    def on_click(self, state: int) -> Callable[[], object] | None:
        return partial(self.click, state) if self.click else None


def actions_of(world: World, state: int) -> list[int]:
    return [int(action) for action in np.flatnonzero(world.mdp.allowed[state])]


def ranked_actions(picture: Depiction, state: int) -> list[int]:
    """The best first, and then by their Q-values."""
    actions = np.flatnonzero(picture.world.mdp.allowed[state])
    rest = np.ones(len(actions), bool) if picture.best is None else ~picture.best[state, actions]
    q = np.zeros(len(actions)) if picture.q is None else picture.q[state, actions]
    return list(actions[np.lexsort((np.where(rest, -q, 0), rest))].tolist())


def is_terminal(world: World, state: int) -> bool:
    return not world.mdp.allowed[state].any()
