"""Scenes: a lab's settings as a file."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Any, Generic, NamedTuple

from rltui.common.errors import InputError, at, unknown
from rltui.common.files import CONTENT, TOP_CHARACTERS, parse_toml, read_top
from rltui.common.language import Localized, tr
from rltui.common.text import shorten
from rltui.labs import LABS, lab_class
from rltui.labs.lab import Lab, S
from rltui.labs.settings import settings_of
from rltui.worlds.tables.kinds import TABLE_KEYS, holds_rows


class Scene(NamedTuple, Generic[S]):
    settings: S
    path: Path | None = None
    notices: Sequence[str] = ()
    """What had to be assumed to read the file."""

    @property
    def is_own(self) -> bool:
        """Whether it came from the user's own file, of any kind."""
        return self.path is not None and not self.path.is_relative_to(CONTENT)

    @property
    def own_file(self) -> Path | None:
        """The user's own file, if edits can be written into it."""
        return (
            self.path if self.is_own and self.path and self.path.suffix.lower() == ".toml" else None
        )


def bundled_scenes(lab: type[Lab[Any]]) -> dict[str, Path]:
    """The default scene first, then by name."""
    folders = [CONTENT / "scenes" / name for name in _scene_folders(lab.name)]
    found = {path.stem: path for folder in folders for path in folder.glob("*.toml")}
    return dict(sorted(found.items(), key=lambda item: (item[0] != lab.default_scene, item[0])))


def _scene_folders(lab: str) -> tuple[str, ...]:
    return (*LABS[lab].borrows, lab)


def load_scene(lab: type[Lab[S]], scene: str | None = None, folder: Path = Path()) -> S:
    return open_scene(lab, scene, folder).settings


def open_scene(lab: type[Lab[S]], scene: str | None = None, folder: Path = Path()) -> Scene[S]:
    """A bundled scene, or a file in `folder`."""
    bundled, scene = bundled_scenes(lab), scene or lab.default_scene
    path = bundled.get(scene, folder / scene)
    if not os.path.exists(path) and not path.suffix:  # noqa: PTH110 - it takes any string
        if _takes_only_maps(lab) and scene in bundled_scenes(lab_class("mdp")):
            raise lab.settings_type().no_such("transitions")
        raise unknown(tr("scene"), scene, bundled)
    with at(path):
        if _takes_only_maps(lab) and holds_rows(path):
            raise lab.settings_type().no_such("transitions")
        values, notices = lab.read_scene(path)
        settings = settings_from(lab, values)
    if values.keys() <= {"title"} and scene not in bundled:
        notices = [tr("{path} sets nothing, so every setting has its default.", path=path)]
    return Scene(settings, path, notices)


def _takes_only_maps(lab: type[Lab[Any]]) -> bool:
    known = settings_of(lab.settings_type)
    return "map" in known and "transitions" not in known


def bundled_title(path: Path) -> Localized:
    """Without reading the world below it, which may be long."""
    lines = takewhile(lambda line: line.startswith("title"), read_top(path).split("\n"))
    title: Localized = parse_toml("\n".join(lines)).get("title", "")
    return title


def seems_to_open(lab: type[Lab[Any]], path: Path) -> bool:
    """For a menu, which can't wait for a long table to be checked."""
    if not path.is_file():
        return False
    if holds_rows(path) and path.stat().st_size > TOP_CHARACTERS:
        return "transitions" in settings_of(lab.settings_type)
    with suppress(InputError):
        return bool(load_scene(lab, str(path)))
    return False


def settings_from(lab: type[Lab[S]], values: Mapping[str, object]) -> S:
    if not _accepts(lab, values):
        values = _without_other_labs(lab, values)
    try:
        return lab.settings_type().changed(values)
    except InputError as error:
        if _accepts(lab, values) or (_takes_only_maps(lab) and values.keys() & TABLE_KEYS):
            raise
        owners_first = sorted(map(lab_class, LABS), key=lambda other: len(LABS[other.name].borrows))
        if not (owners := [other.name for other in owners_first if _accepts(other, values)]):
            raise
        advice = tr("It looks like a scene for the lab “{name}”.", name=owners[0])
        raise InputError(f"{error} {advice}") from None


def _without_other_labs(lab: type[Lab[Any]], values: Mapping[str, object]) -> Mapping[str, object]:
    """Labs that share their scenes pass over each other's settings, once one finds them sound."""
    known = settings_of(lab.settings_type)
    refusals: dict[str, InputError] = {}
    for name in LABS:
        if {*_scene_folders(name)} & {*_scene_folders(lab.name)} and not _accepts(lab, values):
            other = lab_class(name)
            theirs = settings_of(other.settings_type).keys() - {*known, *TABLE_KEYS}
            try:
                other.settings_type().changed({k: v for k, v in values.items() if k in theirs})
            except InputError as error:
                refusals = dict.fromkeys(theirs, error) | refusals
            else:
                values = {k: v for k, v in values.items() if k not in theirs}
    for key in values:
        if key in refusals:
            raise refusals[key]
    return values


def _accepts(lab: type[Lab[Any]], values: Mapping[str, object]) -> bool:
    return values.keys() <= settings_of(lab.settings_type).keys()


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
