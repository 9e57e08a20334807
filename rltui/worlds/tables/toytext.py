"""Gymnasium's own tables. A scene only picks from the lists here, so it can import nothing."""

import json
import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

import numpy as np

from rltui.common.errors import InputError, at, check_limit, unknown
from rltui.common.language import tr
from rltui.common.text import shorten
from rltui.numerics.jobs import frozen
from rltui.worlds.tables.columns import read_numbers
from rltui.worlds.tables.table import MOST_REWARD, Table
from rltui.worlds.world import Transitions

MOST_SQUARES = 40_000


def _must_be(expected: str, given: object) -> InputError:
    return InputError(
        tr("Write {expected}, not “{given}”.", expected=expected, given=shorten(given))
    )


def _switch(given: object) -> bool:
    if not isinstance(given, bool):
        raise _must_be(tr("true or false"), given)
    return given


def _chance(given: object) -> float:
    chance = float(read_numbers([given], lambda _: tr("chance"), True)[0][0])
    if not 0 <= chance <= 1:
        raise _must_be(tr("a number from {low} to {high}", low=0, high=1), given)
    return chance


def _map_name(given: object) -> object:
    if given not in ("4x4", "8x8"):
        raise _must_be(tr("one of {choices}", choices='"4x4", "8x8"'), given)
    return given


def _rewards(given: object) -> list[float]:
    rewards = list(given) if isinstance(given, list | tuple) else []
    sound = (type(reward) in (int, float) and abs(reward) <= MOST_REWARD for reward in rewards)
    if len(rewards) != 3 or not all(sound):
        raise _must_be(tr("the rewards for the goal, a hole and ice, such as [1, 0, 0]"), given)
    return rewards


def _lake(given: object) -> list[list[str]]:
    if not isinstance(given, list | tuple) or set(map(type, given)) != {str}:
        raise _must_be(tr('rows of letters, such as ["SF", "HG"]'), given)
    check_limit(tr("squares"), sum(map(len, given)), MOST_SQUARES)
    for number, row in enumerate(given):
        if not re.fullmatch("[SFHG]+", row) or len(row) != len(given[0]):
            with at(tr("row {number}", number=number + 1)):
                raise _must_be(tr("only S, F, H and G, in rows of one length"), row)
    if "S" not in "".join(given):
        raise InputError(tr("The lake needs an S to start on."))
    return [list(row) for row in given]  # or numpy would take a lake one square wide for a row


def _steady(given: object) -> bool:
    if _switch(given):
        raise InputError(tr("A fickle passenger is not in Gymnasium's table. Leave it out."))
    return False


Options = Mapping[str, Callable[[object], object]]
_CLIFF: Options = {"is_slippery": _switch}
_LAKE: Options = {
    "desc": _lake,
    "map_name": _map_name,
    "is_slippery": _switch,
    "success_rate": _chance,
    "reward_schedule": _rewards,
}
_TAXI: Options = {"is_rainy": _switch, "rainy_probability": _chance, "fickle_passenger": _steady}
TABLES = {
    "FrozenLake-v1": _LAKE,
    "FrozenLake8x8-v1": _LAKE,
    "CliffWalking-v1": _CLIFF,
    "CliffWalkingSlippery-v1": _CLIFF,
    "Taxi-v4": _TAXI,
}


def read_id(given: object) -> str:
    if isinstance(given, str) and given in TABLES:
        return given
    family = str(given).partition("-")[0].strip().casefold()
    problem = tr("“{name}” is not one of Gymnasium's built-in tables.", name=shorten(given))
    advice = tr("Choose from: {names}.", names=", ".join(TABLES))
    for known in TABLES:
        if known.partition("-")[0].casefold() == family:
            advice = tr('Write gym = "{name}".', name=known)
    if family == "blackjack":
        advice = tr("It has no table of transitions. Open the scene “blackjack” instead.")
    raise InputError(problem + " " + advice)


def checked_options(name: str, options: Mapping[str, object]) -> dict[str, object]:
    checked = {}
    for option, given in options.items():
        if option not in TABLES[name]:
            raise unknown(tr("option"), option, TABLES[name])
        with at(option):
            checked[option] = TABLES[name][option](given)
    return checked


def gym_table(name: str, options: Mapping[str, object]) -> Table:
    return _made(read_id(name), json.dumps(checked_options(name, options), sort_keys=True))


@lru_cache(maxsize=2)
def _made(name: str, options: str) -> Table:
    import gymnasium

    env: Any = gymnasium.make(name, disable_env_checker=True, **json.loads(options)).unwrapped
    state, action, chance, next_state, reward, terminated = np.array(
        [
            (state, action, *outcome)
            for state, choices in env.P.items()
            for action, outcomes in choices.items()
            for outcome in outcomes
        ],
        dtype=float,
    ).T
    state, action, next_state = (column.astype(np.intp) for column in (state, action, next_state))
    return Table(
        [str(number) for number in range(env.observation_space.n)],
        [str(number) for number in range(env.action_space.n)],
        Transitions(state, action, next_state, chance, reward, terminated > 0),
        frozen(np.array(env.initial_state_distrib, dtype=float)),
    )
