"""Which saved progress belongs to a teacher's course, wherever its folder is now.

A course with an id is filed under that id. One without is filed under its place, with a digest of
each lesson, and takes in the progress of any place that held the same lessons.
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
from rltui.course.folder import ID_FILE, default_id, lesson_files
from rltui.course.progress import Progress
from rltui.course.store import Mark

# Many unrelated courses hold the lesson that `rltui new` wrote before it wrote ids.
TEMPLATE_DIGEST = "78e582c15da55bd8"
TEMPLATE_IDS = {("corridor", ""), ("corridor", "sweep"), ("corridor", "predict")}
Ids = frozenset[tuple[str, str]]
"""Each lesson's id, paired with each of its steps' and with none."""


class Identity(NamedTuple):
    id: str
    place: str
    digests: frozenset[str]
    ids: Ids

    @property
    def key(self) -> str:
        """What its progress is filed under."""
        return "id:" + self.id if self.id else self.place


class Kin(NamedTuple):
    """Other places, by their keys."""

    same: list[str]
    gone: list[str]
    """Those of `same` that this course has left for good."""
    maybe: list[str]
    """Vanished places whose progress fits this course, though nothing shows that it is its own."""


def identify(place: Path) -> Identity:
    """One file belongs to its folder's course, unless another file there has its id."""
    folder = place if place.is_dir() else place.parent
    lessons = dict(_lessons(folder))
    if not place.is_dir():
        own = dict(_lessons(place))
        lessons |= own
        ids = [lesson["id"] for lesson in lessons.values()]
        if any(ids.count(lesson["id"]) > 1 for lesson in own.values()):
            folder, lessons = place, own
    return Identity(
        course_id(folder),
        os.fsencode(folder.resolve()).decode(errors="backslashreplace"),
        frozenset(_digest(lesson, path.parent) for path, lesson in lessons.items()),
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


def files_mark(course: Identity) -> dict[Mark, str]:
    """Saved with the course's progress, so that the same lessons are known in another place."""
    return {Mark(course.key, "", "", "files"): " ".join(sorted(course.digests))}


def kin_of(course: Identity, progress: Progress) -> Kin:
    kin = Kin([], [], [])
    for place, played in _played_places(progress).items():
        if place == course.key or not played & course.ids:
            continue
        here = place == course.place  # it was played before it had an id
        left = here or not os.path.exists(place)  # noqa: PTH110 - it takes any string
        digests = frozenset(str(progress.get(place, name="files") or "").split())
        if not digests and not left:  # format 1 kept none
            digests = frozenset(_digest(data, path.parent) for path, data in _lessons(Path(place)))
        if _same_lessons(course, digests):
            kin.same.append(place)
            if left:
                kin.gone.append(place)
        elif left and not digests and _recognised(course, place, played):
            kin.same.append(place)
        elif left and (here or not course.id) and len(played & course.ids) > len(played) / 2:
            kin.maybe.append(place)
    return kin


def _played_places(progress: Progress) -> dict[str, Ids]:
    places: dict[str, set[tuple[str, str]]] = {}
    for mark, entry in progress.marks.items():
        if mark.course and mark.lesson and not mark.course.startswith((":", "id:")):
            step = str(entry.value) if mark.name == "at" else mark.step
            places.setdefault(mark.course, set()).add((mark.lesson, step))
    return {place: frozenset(ids) for place, ids in places.items()}


def _same_lessons(course: Identity, digests: frozenset[str]) -> bool:
    """Whether at least half of the shorter course's own lessons are unchanged in the other."""
    ours, theirs = course.digests - {TEMPLATE_DIGEST}, digests - {TEMPLATE_DIGEST}
    if not (ours and theirs):
        return not course.id and course.digests == digests
    return len(ours & theirs) >= min(len(ours), len(theirs)) / 2


def _recognised(course: Identity, place: str, played: Ids) -> bool:
    """Of a folder that has gone, format 1 kept only its name and the ids that were played."""
    if not played <= course.ids:
        return False
    alike = Path(place).name == Path(course.place).name or course.digests == {TEMPLATE_DIGEST}
    return bool(played - TEMPLATE_IDS) or (alike and not course.id)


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
