"""Values, policies and Q-tables as `rltui run` gives them: row by row for a map, else by name.

Numbers come in as the MDP has them, and go out with the scene's sign. NaN is no value.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise
from typing import Any

import numpy as np

from rltui.common.language import tr
from rltui.common.text import shorten
from rltui.labs.report import Cell, Later, Report, Table
from rltui.rl.arrays import Bools, Floats, Ints
from rltui.worlds.maps.layout import Layout
from rltui.worlds.maps.squares import BACK
from rltui.worlds.maps.world import ARROWS, MapWorld
from rltui.worlds.world import World

NO_VALUE = "✗"
MOST_ROWS = 500
"""Of a readable table. Past that, only `FIRST_ROWS` are printed."""
FIRST_ROWS = 30
MOST_TIES = 6


def choosing(world: World) -> Bools:
    """By state: whether there is an action to choose, as there isn't at an exit or an end."""
    if isinstance(world, MapWorld):
        return world.standing & ~world.exits
    return np.asarray(world.mdp.allowed.any(axis=1))


def _standing(world: World) -> Bools:
    """Nobody stands on a back-to-start square, so it is left out, as a wall is."""
    return world.standing if isinstance(world, MapWorld) else np.ones(len(world.states), dtype=bool)


def values_report(world: World, values: Floats, policy: Ints, best: Bools | None = None) -> Report:
    """JSON `values` and `policy`, and `best` if given. In a policy, −1 is no action."""
    standing = _standing(world)
    numbers = _plain(np.where(standing, world.shown(values), np.nan))
    deciding = choosing(world) & ~np.isnan(values)
    policy = np.where(deciding, policy, -1)
    names = [*world.actions, None]
    chosen = [names[action] for action in policy.tolist()]
    ties = None if best is None else _marked(world, best & deciding[:, None])

    data = {"values": _by_state(world, numbers), "policy": _by_state(world, chosen)}
    if ties is not None:
        data["best"] = _by_state(world, ties, wall=[])

    def readable() -> list[Table | str]:
        if isinstance(world, MapWorld):
            return _drawn(world, numbers, policy)
        return _listed(world, numbers, chosen, ties)

    header, places = _places(world)
    rows = Later(
        lambda: [(*places[s], numbers[s], chosen[s]) for s in np.flatnonzero(standing).tolist()]
    )
    return Report(data, Later(readable), Table("", [*header, "value", "policy"], rows))


def q_report(world: World, q: Floats) -> Report:
    """JSON `q`: for each state, its allowed actions' Q-values by name. `q` is [state, action]."""
    states, actions = np.nonzero(world.mdp.allowed & choosing(world)[:, None])
    names = [world.actions[action] for action in actions.tolist()]
    pairs = list(zip(states.tolist(), names, _plain(world.shown(q[states, actions])), strict=True))
    each: list[dict[str, float | None]] = [{} for _ in range(len(world.states))]
    for state, name, number in pairs:
        each[state][name] = number
    header, places = _places(world)
    csv = Table("", [*header, "action", "q"], [(*places[s], *rest) for s, *rest in pairs])
    shown = (
        (shorten(world.states[state]), shorten(name), _readable(number))
        for state, name, number in pairs
    )
    readable = first_rows(tr("Q-values"), [tr("state"), tr("action"), "Q"], shown, len(pairs))
    return Report({"q": _by_state(world, each)}, readable, csv)


def _plain(numbers: Floats) -> list[float | None]:
    return [number if math.isfinite(number) else None for number in numbers.tolist()]


def _readable(number: float | None) -> Cell:
    return NO_VALUE if number is None else number


def _marked(world: World, marked: Bools) -> list[list[str]]:
    """By state: the names of its marked actions."""
    names = [world.actions[action] for action in np.nonzero(marked)[1].tolist()]
    ends = marked.sum(axis=1).cumsum().tolist()
    return [names[first:end] for first, end in pairwise([0, *ends])]


def _by_state(world: World, each: list[Any], wall: object = None) -> object:
    if isinstance(world, MapWorld):
        return world.layout.table(each, wall)
    return dict(zip(world.states, each, strict=True))


def _places(world: World) -> tuple[list[str], Sequence[Sequence[Cell]]]:
    """The columns of a CSV that say which state a row is about, and each state's cells in them."""
    if isinstance(world, MapWorld):
        height, places = world.layout.height, world.layout.places
        return ["x", "y"], Later(
            lambda: [(column + 1, height - row) for row, column in places.tolist()]
        )
    return ["state"], Later(lambda: [(name,) for name in world.states])


def _drawn(world: MapWorld, numbers: list[float | None], policy: Ints) -> list[Table | str]:
    figures = list(map(_readable, numbers))
    marks = [
        NO_VALUE if number is None else (ARROWS + "*")[move]
        for number, move in zip(numbers, policy.tolist(), strict=True)
    ]
    for state in np.flatnonzero(~world.standing).tolist():
        figures[state], marks[state] = None, BACK
    return [
        _as_map(world.layout, tr("Values"), figures, wall=None),
        _as_map(world.layout, tr("Policy (* is an exit)"), marks, wall="#"),
    ]


def _as_map(layout: Layout, title: str, each: list[Any], wall: str | None) -> Table:
    header = ["y\\x", *map(str, range(1, layout.width + 1))]
    rows = layout.table(each, wall)
    return Table(title, header, [[layout.height - i, *row] for i, row in enumerate(rows)])


def _listed(
    world: World,
    numbers: list[float | None],
    chosen: list[str | None],
    ties: list[list[str]] | None,
) -> list[Table | str]:
    def actions(state: int) -> str | None:
        if ties is None:
            return chosen[state] and shorten(chosen[state])
        named = ", ".join(map(shorten, ties[state][:MOST_TIES]))
        return named + ", …" if len(ties[state]) > MOST_TIES else named or None

    rows = (
        (shorten(world.states[state]), _readable(numbers[state]), actions(state))
        for state in range(len(numbers))
    )
    header = [tr("state"), tr("value"), tr("policy") if ties is None else tr("best")]
    return first_rows("", header, rows, len(numbers))


def first_rows(
    title: str, header: Sequence[str], rows: Iterable[Sequence[Cell]], count: int
) -> list[Table | str]:
    """A readable table of `count` rows, cut if it is long. Only those that show are read."""
    if count <= MOST_ROWS:
        return [Table(title, header, list(rows))]
    rest = count - FIRST_ROWS
    return [
        Table(title, header, list(islice(rows, FIRST_ROWS))),
        tr("… and {count:,} more rows. --csv and --json give them all.", count=rest),
    ]
