"""Scenes: a lab's settings as a file."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, NamedTuple

import msgspec

from rltui.common.errors import InputError, at, unknown
from rltui.common.files import CONTENT, parse_toml, write_atomically
from rltui.common.language import tr
from rltui.common.text import shorten
from rltui.labs import LABS, lab_class
from rltui.labs.lab import Lab, S
from rltui.labs.settings import Settings, settings_of


class Scene(NamedTuple, Generic[S]):
    settings: S
    path: Path | None = None
    notices: Sequence[str] = ()
    """What had to be assumed to read the file."""


def bundled_scenes(lab: type[Lab[Any]]) -> dict[str, Path]:
    """The default scene first, then by name."""
    folders = [CONTENT / "scenes" / name for name in (lab.borrowed_scenes, lab.name) if name]
    found = {path.stem: path for folder in folders for path in folder.glob("*.toml")}
    return dict(sorted(found.items(), key=lambda item: (item[0] != lab.default_scene, item[0])))


def load_scene(lab: type[Lab[S]], scene: str | None = None, folder: Path = Path()) -> S:
    return open_scene(lab, scene, folder).settings


def open_scene(lab: type[Lab[S]], scene: str | None = None, folder: Path = Path()) -> Scene[S]:
    """A bundled scene, or a file in `folder`."""
    bundled, scene = bundled_scenes(lab), scene or lab.default_scene
    path = bundled.get(scene, folder / scene)
    if not os.path.exists(path) and not path.suffix:  # noqa: PTH110 - it takes any string
        raise unknown(tr("scene"), scene, bundled)
    with at(path):
        values, notices = lab.read_scene(path)
        try:
            return Scene(lab.settings_type().changed(values), path, notices)
        except InputError as error:
            others = (name for name in LABS if _accepts(lab_class(name), values))
            if _accepts(lab, values) or (other := next(others, None)) is None:
                raise
            advice = tr("It looks like a scene for the lab “{name}”.", name=other)
            raise InputError(f"{error} {advice}") from None


def _accepts(lab: type[Lab[Any]], values: Mapping[str, object]) -> bool:
    return values.keys() <= settings_of(lab.settings_type).keys()


def save_scene(settings: Settings, path: Path) -> None:
    import tomlkit

    values = msgspec.to_builtins(settings)
    written = {name: value for name, value in values.items() if value is not None and value != ""}
    write_atomically(path, tomlkit.dumps(written))


def parse_value(text: str) -> object:
    """A TOML value, or else the bare word."""
    try:
        return parse_toml(f"value = {text}")["value"]
    except InputError:
        return text.strip()


def parse_assignments(assignments: Iterable[str]) -> dict[str, object]:
    values = {}
    for assignment in assignments:
        name, equals, text = assignment.partition("=")
        if not equals:
            raise InputError(tr("Write “{text}” as KEY=VALUE.", text=shorten(assignment)))
        values[name.strip()] = parse_value(text)
    return values
