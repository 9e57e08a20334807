"""What the command palette offers: the page's keys, the labs, the gallery and the lessons."""

from collections.abc import Iterator
from functools import partial

from textual.app import SystemCommand

from rltui.common.language import localized, tr
from rltui.common.text import printable
from rltui.labs import LABS
from rltui.ui.page import Page

NO_MARKUP = str.maketrans("[]", "［］")


def commands(page: Page) -> Iterator[SystemCommand]:
    tutor = page.tutor
    for each in page.keys():
        if each.command and "ctrl+p" not in each.runs:
            yield SystemCommand(each.label, each.caps, partial(page.attempt, each.command))
    for name, (title, pitch, _) in LABS.items():
        run = partial(page.attempt, partial(tutor.open_lab, name))
        yield SystemCommand(tr("Open the {lab} lab", lab=tr(title)), tr(pitch), run)
    run = partial(page.attempt, tutor.open_gallery)
    yield SystemCommand(tr("Open the gallery"), tr("The book's figures, with knobs to turn."), run)
    for lesson in tutor.record.course.lessons:
        run = partial(page.attempt, partial(tutor.open_lesson, lesson))
        title, about = (printable(localized(text)) for text in (lesson.title, lesson.about))
        # The palette reads markup, and a teacher's title may hold brackets.
        yield SystemCommand(title.translate(NO_MARKUP), about.translate(NO_MARKUP), run)
