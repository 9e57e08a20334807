from pathlib import Path

import numpy as np
import pytest

from rltui.common.errors import InputError
from rltui.common.files import CONTENT
from rltui.labs.world.tables import AnyWorldSettings, read_world
from rltui.worlds.world import transitions_of

ROBOT = [
    ["high", "search", "high", 0.7, 3],
    ["high", "search", "low", 0.3, 3],
    ["low", "recharge", "high", 1, 0],
    ["low", "search", "flat", 1, -3.5],
]


def settings(**values):
    return AnyWorldSettings().changed(values)


def opened(text, name="table.csv"):
    """The settings, and every notice."""
    Path(name).write_bytes(text.encode())
    values, notices = read_world(Path(name))
    made = settings(**values)
    return made, [*notices, *made.notices()]


def bundled(name):
    """Without any settings for a learner."""
    values = read_world(CONTENT / "scenes" / "mdp" / f"{name}.toml").values
    return settings(
        **{key: values[key] for key in AnyWorldSettings.__struct_fields__ if key in values}
    )


def refusal(attempt, *arguments, **values):
    with pytest.raises(InputError) as caught:
        attempt(*arguments, **values)
    return str(caught.value)


def rows_of(world):
    columns = (column.tolist() for column in transitions_of(world.mdp))
    return sorted(
        [world.states[s], world.actions[a], world.states[to], chance, reward]
        for s, a, to, chance, reward, _ in zip(*columns, strict=True)
    )


def solved(world, at_random=False):
    """Values and best actions by name, by sweeps that share no code with the product's."""
    mdp, rows = world.mdp, transitions_of(world.mdp)
    values, choices = np.zeros(len(world.states)), mdp.allowed.sum(axis=1)
    for _ in range(3000):
        q = np.zeros(mdp.allowed.shape)
        ahead = np.where(rows.terminated, 0, mdp.gamma * values[rows.next_state])
        np.add.at(q, (rows.state, rows.action), rows.chance * (rows.reward + ahead))
        best = np.where(mdp.allowed, q, -np.inf)
        new = q.sum(axis=1) / np.maximum(choices, 1) if at_random else best.max(axis=1)
        before, values = values, np.where(choices > 0, new, 0)
        if abs(values - before).max() < 1e-13:
            break
    return {
        "start_value": mdp.start @ values,
        "values": dict(zip(world.states, values, strict=True)),
        "policy": {
            s: world.actions[a] for s, a in zip(world.states, best.argmax(axis=1), strict=True)
        },
    }
