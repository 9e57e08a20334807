"""A course at a glance. Only each file's head is read, so that the home screen opens at once."""

import re
from pathlib import Path
from typing import NamedTuple

from rltui.common.errors import InputError, at
from rltui.common.files import CONTENT, parse_toml, read_text
from rltui.common.language import Localized, tr

BUNDLED = CONTENT / "course"
MOST_LESSONS = 500
_FIRST_STEP = re.compile(r"^\s*\[\[\s*step\s*\]\]", re.MULTILINE)


class Outline(NamedTuple):
    path: Path
    id: str
    title: Localized
    chapter: Localized
    about: Localized
    lab: str
    minutes: int
    challenge: bool


class Course(NamedTuple):
    key: str
    """What its progress is filed under: empty for the bundled course, else the folder."""
    lessons: list[Outline]


def default_id(path: Path) -> str:
    """The file's name without its number, so that renumbering keeps everyone's progress."""
    return path.stem.lstrip("0123456789-_. ") or path.stem


def lesson_files(place: Path) -> list[Path]:
    """One file, or a folder's lessons in the order of their names. Scenes are passed over."""
    if not place.is_dir():
        return [place]
    found = sorted(place.glob("[!.]*.toml"), key=_natural_order)
    if len(found) > MOST_LESSONS:
        raise InputError(
            tr("{place}: past the limit of {most} lessons.", place=place, most=MOST_LESSONS)
        )
    if place != BUNDLED:
        found = [path for path in found if not _is_scene(path)]
    if not found:
        raise InputError(
            tr("{place} holds no lessons. `rltui new DIR` writes one to start from.", place=place)
        )
    return found


def open_course(place: Path = BUNDLED) -> Course:
    """Anything but the bundled course must have passed `load_lesson` first."""
    folder = (place if place.is_dir() else place.parent).resolve()
    bundled = folder == BUNDLED.resolve()
    lessons = [_outline(path, head_only=bundled) for path in lesson_files(place)]
    return Course("" if bundled else str(folder), lessons)


def _natural_order(path: Path) -> str:
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(9), path.name.casefold())


def _is_scene(path: Path) -> bool:
    try:
        return not {"lab", "step"} & parse_toml(read_text(path)).keys()
    except InputError:
        return False


def _outline(path: Path, head_only: bool) -> Outline:
    with at(path):
        text = read_text(path)
        head = parse_toml(_FIRST_STEP.split(text, maxsplit=1)[0] if head_only else text)
    return Outline(
        path,
        head.get("id", default_id(path)),
        head["title"],
        head.get("chapter", ""),
        head.get("about", ""),
        head["lab"],
        head.get("minutes", 5),
        head.get("challenge", False),
    )
