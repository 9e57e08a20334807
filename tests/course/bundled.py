"""The bundled lessons, opened at a step."""

import msgspec

from rltui.common.work import complete
from rltui.course.check import load_all
from rltui.course.outline import BUNDLED
from rltui.course.session import Session

LESSONS = {lesson.id: lesson for lesson in load_all(BUNDLED)}


def at_step(lesson_id, step_id, seed=None):
    lesson = LESSONS[lesson_id]
    session = Session(
        lesson if seed is None else msgspec.structs.replace(lesson, seed=seed), BUNDLED
    )
    complete(session.enter([step.id for step in lesson.step].index(step_id), scripted=True))
    return session


def words(passage, language="en"):
    return " ".join("".join(run.text for run in paragraph) for paragraph in passage[language])
