"""A lab that is played on a world."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import TypeVar

from rltui.common.errors import InputError, unknown
from rltui.common.language import tr
from rltui.labs.lab import Lab
from rltui.labs.world.settings import MapSettings
from rltui.worlds.world import World

MOST_OFFERED = 30

W = TypeVar("W", bound=MapSettings)


class WorldLab(Lab[W]):
    world: World

    def reset(self) -> None:
        self.world = self.settings.world()
        self._states: dict[str, int] = {}

    def remark_on_code(self) -> str:
        if self.world.seeks_least:
            return tr("The code always seeks the most, so it sees each cost as a negative reward.")
        return super().remark_on_code()

    def names_in_code(self) -> Mapping[str, Sequence[str]]:
        return {"state": self.world.states, "action": self.world.actions}

    def state_named(self, name: str) -> int:
        if not self._states:
            self._states = {each: state for state, each in enumerate(self.world.states)}
        return _found(tr("state"), name, self._states)

    def action_named(self, name: str, state: int | None = None) -> int:
        """Given a state, it must be one that the state allows."""
        world = self.world
        action = _found(tr("action"), name, {each: a for a, each in enumerate(world.actions)})
        if state is None or world.mdp.allowed[state, action]:
            return action
        allowed = [world.actions[a] for a in world.mdp.allowed[state].nonzero()[0]]
        if not allowed:
            raise InputError(
                tr("“{state}” is terminal, so it allows no action.", state=world.states[state])
            )
        raise InputError(
            tr("“{state}” doesn't allow “{action}”.", state=world.states[state], action=name)
            + " "
            + tr("Choose from: {names}.", names=", ".join(_first_few(allowed)))
        )


def _found(kind: str, name: str, numbers: Mapping[str, int]) -> int:
    if name not in numbers:
        raise unknown(kind, name, _first_few(numbers))
    return numbers[name]


def _first_few(names: Iterable[str]) -> list[str]:
    few = list(islice(names, MOST_OFFERED + 1))
    return few if len(few) <= MOST_OFFERED else [*few[:-1], "…"]
