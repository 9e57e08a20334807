"""What a teacher's course is known by.

A course with an id is filed under that id. One without is filed under its place, with a digest of
each lesson. This module says what a course is; `kin.py` finds its progress in other places.
"""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from rltui.common.errors import InputError, at, unknown
from rltui.common.files import read_text, read_toml
from rltui.common.language import tr
from rltui.course.folder import ID_FILE, default_id, folder_of, lesson_files

Ids = frozenset[tuple[str, str]]
"""Each lesson's id, paired with each of its steps' and with none."""


class Identity(NamedTuple):
    id: str
    place: str
    digests: dict[str, str]
    """Of each lesson, by its id."""
    ids: Ids

    @property
    def key(self) -> str:
        """What its progress is filed under."""
        return "id:" + self.id if self.id else self.place


def identify(place: Path) -> Identity:
    """One file belongs to its folder's course. Of a folder's strays, two may share a lesson id."""
    folder = folder_of(place)
    given, lessons = course_id(folder), dict(_lessons(folder))
    if not (given or place.is_dir()):
        own = dict(_lessons(place))
        lessons |= own
        ids = [lesson["id"] for lesson in lessons.values()]
        if any(ids.count(lesson["id"]) > 1 for lesson in own.values()):
            folder, lessons = place, own
    return Identity(
        given,
        os.fsencode(folder.resolve()).decode(errors="backslashreplace"),
        {str(lesson["id"]): _digest(lesson, path.parent) for path, lesson in lessons.items()},
        frozenset(
            (str(lesson["id"]), str(step.get("id")))
            for lesson in lessons.values()
            for step in [{"id": ""}, *lesson["step"]]
        ),
    )


def course_id(folder: Path) -> str:
    path = folder / ID_FILE
    if not os.path.isfile(path):  # noqa: PTH113 - false, not an error, if we may not look
        return ""
    with at(path):
        data = read_toml(path)
        if "id" not in data or {"lab", "step"} & data.keys():  # a scene or a lesson of that name
            return ""
        for key in data.keys() - {"id"}:
            raise unknown(tr("key"), key, ["id"])
        if not isinstance(data["id"], str) or not data["id"].strip():
            raise InputError(tr('Write the id as text, such as id = "rl-2027-week-3".'))
    return data["id"].strip()


def digests_in(place: Path) -> set[str]:
    return {_digest(lesson, path.parent) for path, lesson in _lessons(place)}


def _lessons(place: Path) -> Iterator[tuple[Path, dict[str, Any]]]:
    """Those that can be read. The others are reported where they are opened."""
    with suppress(InputError, OSError):
        for path in lesson_files(place):
            with suppress(InputError):
                data = {"id": default_id(path)} | read_toml(path)
                steps = data.get("step")
                if isinstance(steps, list) and all(isinstance(step, dict) for step in steps):
                    yield path, data


def _digest(lesson: dict[str, Any], folder: Path) -> str:
    """Of what a lesson and its scenes say, so that comments and line ends make no difference."""
    scenes: list[object] = []
    for scene in filter(None, (part.get("scene") for part in (lesson, *lesson["step"]))):
        path = folder / str(scene)
        with suppress(InputError):
            if os.path.isfile(path):  # noqa: PTH113 - it takes any string
                scenes.append(read_toml(path) if path.suffix == ".toml" else read_text(path))
    said = json.dumps([lesson, scenes], sort_keys=True, default=str)
    return hashlib.sha256(said.encode()).hexdigest()[:16]
