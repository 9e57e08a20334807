"""A course at a glance. Only each file's head is read, so that the home screen opens at once."""

import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from rltui.common.errors import InputError, at
from rltui.common.files import CONTENT, parse_toml, read_text, read_toml
from rltui.common.language import Localized
from rltui.course.folder import default_id, folder_of, lesson_files
from rltui.course.identity import Identity, identify

BUNDLED = CONTENT / "course"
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
    lessons: list[Outline]
    identity: Identity | None = None
    """None for the bundled course."""

    @property
    def key(self) -> str:
        """What its progress is filed under."""
        return self.identity.key if self.identity else ""


def open_course(place: Path = BUNDLED) -> Course:
    """Anything but the bundled course must have passed `load_lesson` first."""
    bundled = folder_of(place).resolve() == BUNDLED.resolve()
    lessons = [_outline(path, head_only=bundled) for path in lesson_files(place)]
    return Course(lessons, None if bundled else identify(place))


def question_ids(lesson: Outline) -> list[str]:
    """The steps that ask for a prediction, as the file stands now."""
    with suppress(OSError, InputError, LookupError, TypeError):  # a teacher may be editing it
        return _question_ids(lesson.path, lesson.path.stat().st_mtime_ns)
    return []


@lru_cache(maxsize=500)
def _question_ids(path: Path, _version: int) -> list[str]:
    return [step["id"] for step in read_toml(path)["step"] if "predict" in step]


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
