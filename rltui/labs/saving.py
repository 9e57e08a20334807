"""Writing a scene. Of a file that someone wrote by hand, only what was edited changes."""

import codecs
import os
from collections.abc import Mapping, MutableSequence, Sequence
from pathlib import Path
from typing import Any

import msgspec
import tomlkit
from tomlkit.exceptions import TOMLKitError

from rltui.common.errors import InputError
from rltui.common.files import check_bytes, read_text, write_atomically
from rltui.common.language import tr
from rltui.labs.lab import Lab, S
from rltui.labs.scenes import Scene, settings_from
from rltui.worlds.tables.files import MOST_TABLE_BYTES
from rltui.worlds.tables.table import Table
from rltui.worlds.tables.toml import lifted, parse_scene, written


def save_scene(lab: type[Lab[S]], settings: S, origin: Scene[S], path: Path) -> Scene[S]:
    """`origin` is the scene as it was opened, or last saved."""
    own, text = origin.own_file, None
    if own and os.path.isfile(own):  # noqa: PTH113 - it takes any string
        try:
            text = _rewritten(lab, own, origin.settings, settings)
        except InputError as error:
            if os.path.realpath(own) == os.path.realpath(path):
                advice = tr("It has changed since it was opened. Save under another name.")
                raise InputError(f"{own}: {error} {advice}") from None
    if text is None:
        values, unused = msgspec.structs.asdict(settings), settings.unused()
        text = _edited("", {name: value for name, value in values.items() if name not in unused})
    check_bytes(text, MOST_TABLE_BYTES)  # or it would not open again
    write_atomically(path, text)
    return Scene(settings, path)


def _rewritten(lab: type[Lab[S]], path: Path, before: S, after: S) -> str | None:
    """The file is read afresh, so that what was changed in an editor meanwhile is kept too."""
    text, edits = read_text(path, MOST_TABLE_BYTES), after.differences(before)
    edits |= dict.fromkeys({*after.unused()} - {*before.unused()})
    try:
        text = _edited(text, edits, _removed_states(before, after))
    except TOMLKitError:
        lab.read_scene(path)  # names the fault, unless it is a bare map, with nothing else to keep
        return None
    settings_from(lab, parse_scene(text))
    original = path.read_bytes()
    mark = "\ufeff" if original.startswith(codecs.BOM_UTF8) else ""
    return mark + (text.replace("\n", "\r\n") if b"\r\n" in original else text)


def _removed_states(before: S, after: S) -> list[int]:
    old, new = before.row_names(), after.row_names()
    return [i for i, name in enumerate(old) if name not in new] if len(new) < len(old) else []


def _edited(text: str, values: Mapping[str, object], removed: Sequence[int] = ()) -> str:
    """A table's rows go round tomlkit, which would take minutes over a long one."""
    rows = ""
    if parts := lifted(text):
        text, rows = parts.with_rows("[]"), parts.rows
    if isinstance(table := values.get("transitions"), Table):
        values, rows = {**values, "transitions": []}, written(table)
    text = _with_values(text, values, removed)
    return parts.with_rows(rows) if rows and (parts := lifted(text)) else text


def _with_values(text: str, values: Mapping[str, object], removed: Sequence[int]) -> str:
    document = tomlkit.parse(text)
    for name, value in values.items():
        if value is None or value == "" or (value == () and name not in document):
            document.pop(name, None)
        elif isinstance(value, tuple) and isinstance(document.get(name), list):
            if len(document[name]) - len(removed) == len(value):
                for position in reversed(removed):  # so that the other rows keep their comments
                    del document[name][position]
            _update(document[name], value)
        else:
            document[name] = _item(value)
    return tomlkit.dumps(document)


def _update(entries: MutableSequence[Any], values: tuple[object, ...]) -> None:
    """Entry by entry, which keeps a matrix's layout and the comments on its rows."""
    while len(entries) > len(values):
        entries.pop()
    for position, value in enumerate(values):
        if position == len(entries):
            entries.append(_item(value))
        elif isinstance(value, tuple) and isinstance(entries[position], list):
            _update(entries[position], value)
        elif entries[position] != value:
            entries[position] = _item(value)


def _item(value: Any) -> Any:
    if isinstance(value, str) and "\n" in value:
        plain = "'''" not in value and value.replace("\n", "").isprintable()
        return tomlkit.value(f"'''\n{value}'''") if plain else value
    if isinstance(value, tuple) and value and isinstance(value[0], tuple):
        rows = (tomlkit.item(list(row)).as_string() for row in value)
        return tomlkit.array("[\n" + "".join(f"    {row},\n" for row in rows) + "]")
    return list(value) if isinstance(value, tuple) else value
