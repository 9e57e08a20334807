"""The settings of any world: a map, a table of transitions, or one of Gymnasium's tables."""

from collections import deque
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Annotated, Any, Self

import msgspec

from rltui.common.errors import InputError, at
from rltui.common.files import check_bytes, read_text
from rltui.common.language import phrase, tr
from rltui.labs.lab import Reading
from rltui.labs.settings import Knob
from rltui.labs.world.maplab import MapLab
from rltui.labs.world.settings import MapSettings
from rltui.worlds.tables.files import MOST_TABLE_BYTES, read_table_file
from rltui.worlds.tables.rows import read_table
from rltui.worlds.tables.start import Start, beginning, read_start
from rltui.worlds.tables.table import Table
from rltui.worlds.tables.toytext import checked_options, gym_table, read_id
from rltui.worlds.world import World

_MAP_KEYS = [
    key for key in MapSettings.__struct_fields__ if key not in ("title", "gamma", "objective")
]
KEYS_OF = {
    "map": _MAP_KEYS,
    "transitions": ["transitions", "start"],
    "gym": ["gym", "gym_options", "start"],
}
"""The three ways to give a world, and the settings that belong to each."""
_WORLD_KEYS = {key for keys in KEYS_OF.values() for key in keys}
_NAME_LISTS = ("states", "actions", "state_names", "action_names")
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")


def _hidden(label: str, help: str, shape: str, read: Callable[[object], Any] | None = None) -> Knob:
    return Knob(label, help, shape=shape, in_pane=False, read=read)


class AnyWorldSettings(MapSettings, frozen=True):
    transitions: Annotated[
        Table | None,
        _hidden(
            phrase("transitions"),
            phrase("A world as a table, with a row for each outcome of each action."),
            phrase("rows of state, action, next state, chance and reward"),
            read_table,
        ),
    ] = None
    start: Annotated[
        str | Start | None,
        _hidden(
            phrase("start"),
            phrase("Where a table's episodes begin. By default, its first state."),
            phrase("a state's name, or chances such as { high = 0.5, low = 0.5 }"),
            read_start,
        ),
    ] = None
    gym: Annotated[
        str,
        _hidden(
            phrase("Gymnasium"),
            phrase("One of Gymnasium's own tables, as the world."),
            phrase('an id such as "FrozenLake-v1"'),
            read_id,
        ),
    ] = ""
    gym_options: Annotated[
        dict[str, Any] | None,
        _hidden(
            phrase("options"),
            phrase("What Gymnasium makes its table with."),
            phrase('options such as { map_name = "8x8" }'),
        ),
    ] = None

    def __post_init__(self) -> None:
        if self.is_map:
            super().__post_init__()
        elif self.start is not None:
            beginning(self._table(), self.start)
        if self.gym:
            with at("gym_options"):
                checked_options(self.gym, self.gym_options or {})

    @property
    def is_map(self) -> bool:
        return self._source == "map"

    @property
    def _source(self) -> str:
        return "gym" if self.gym else "transitions" if self.transitions else "map"

    def _table(self) -> Table:
        """Gymnasium's is made only when it is needed, so that listing scenes imports nothing."""
        return self.transitions or gym_table(self.gym, self.gym_options or {})

    def changed(self, values: Mapping[str, object]) -> Self:
        source, *others = [key for key in KEYS_OF if key in values] or [self._source]
        if others:
            raise InputError(
                tr(
                    "A scene has one world. Give {one} or {other}, not both.",
                    one=source,
                    other=others[0],
                )
            )
        for key in values:
            if key in _WORLD_KEYS and key not in KEYS_OF[source]:
                owners = " / ".join(owner for owner, keys in KEYS_OF.items() if key in keys)
                raise InputError(
                    tr(
                        "{key} goes with {owner}, but this world comes from {source}. Remove it.",
                        key=key,
                        owner=owners,
                        source=source,
                    )
                )
        return super().changed(values)

    def no_such(self, name: str) -> InputError:
        if name in _NAME_LISTS:
            return InputError(
                tr("Remove {key}. A table's names are those in its rows of transitions.", key=name)
            )
        return super().no_such(name)

    def implied(self, values: dict[str, object]) -> dict[str, object]:
        """Another world keeps nothing that described the last. An edited map is the same world."""
        if not values.keys() & KEYS_OF.keys() or (self.is_map and "map" in values):
            return super().implied(values)
        fields = msgspec.structs.fields(AnyWorldSettings)
        return {f.name: f.default for f in fields if f.name in {*_WORLD_KEYS, "title"}}

    def unused(self) -> Collection[str]:
        return {*super().unused(), *_WORLD_KEYS.difference(KEYS_OF[self._source])}

    def world(self) -> World:
        if self.is_map:
            return super().world()
        table = self._table()
        return table.world(beginning(table, self.start).chances, self.gamma, self.sign)

    def notices(self) -> list[str]:
        if self.is_map:
            return super().notices()
        table = self._table()
        return [worded() for worded in (*table.notices, *beginning(table, self.start).notices)]


_lately: deque[tuple[list[object], World]] = deque(maxlen=2)


def shared_world(settings: AnyWorldSettings) -> World:
    """Settings that differ only in how they learn get the same one."""
    wanted = [getattr(settings, name) for name in AnyWorldSettings.__struct_fields__]
    for defined, world in _lately:
        if defined == wanted:
            return world
    _lately.append((wanted, world := settings.world()))
    return world


def read_world(path: Path) -> Reading:
    """Any world's file: a scene in TOML, a spreadsheet of transitions, or a bare map."""
    if path.suffix.lower() in _WORKBOOKS:
        raise InputError(tr("A workbook can't be read. Save its sheet as “CSV UTF-8”."))
    text = read_text(path, MOST_TABLE_BYTES)
    if found := read_table_file(text, path):
        return Reading(*found)
    check_bytes(text)
    return MapLab.read_map(path, text)  # a pipe can be read only once
