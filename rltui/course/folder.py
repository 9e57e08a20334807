"""Which files of a folder are lessons, and in what order."""

import re
from pathlib import Path

from rltui.common.errors import InputError
from rltui.common.files import CONTENT, read_toml
from rltui.common.language import tr

ID_FILE = "course.toml"
MOST_LESSONS = 500


def default_id(path: Path) -> str:
    """The file's name without its number, so that renumbering keeps everyone's progress."""
    return path.stem.lstrip("0123456789-_. ") or path.stem


def folder_of(place: Path) -> Path:
    """A course is named by its folder, or by one lesson in it."""
    return place if place.is_dir() else place.parent


def lesson_files(place: Path) -> list[Path]:
    """One file, or a folder's lessons in the order of their names. Scenes are passed over."""
    if not place.is_dir():
        return [place]
    found = sorted(place.glob("[!.]*.[tT][oO][mM][lL]"), key=_natural_order)
    if len(found) > MOST_LESSONS:
        raise InputError(
            tr("{place}: past the limit of {most} lessons.", place=place, most=MOST_LESSONS)
        )
    if place != CONTENT / "course":  # it is known to hold nothing else
        found = [path for path in found if _is_lesson(path)]
    if not found:
        raise InputError(
            tr("{place} holds no lessons. `rltui new DIR` writes one to start from.", place=place)
        )
    return found


def misnamed_lessons(place: Path) -> list[Path]:
    """Lessons that an editor saved as `.toml.txt`, which would be passed over."""
    return sorted(filter(_is_lesson, place.glob("[!.]*.toml.txt")))


def _natural_order(path: Path) -> str:
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(9), path.name.casefold())


def _is_lesson(path: Path) -> bool:
    """Or an attempt at one, whose fault must be told."""
    try:
        data = {key.lower(): value for key, value in read_toml(path).items()}
    except InputError:
        return True
    return "lab" in data or "step" in data or isinstance(data.get("steps"), list)
