"""Home: the course as a map, the labs, and everything else."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from rltui.common.language import language, localized, tr
from rltui.course.outline import Outline
from rltui.course.record import CourseRecord
from rltui.labs import LABS
from rltui.ui.drawing.lines import (
    Block,
    Line,
    Span,
    beside,
    cut,
    fit,
    indent,
    inked,
    joined,
    pad,
    spread,
    stack,
    text_width,
    widest,
    window,
    wrap,
)
from rltui.ui.drawing.posters import LOGO, poster, stars
from rltui.ui.keys import STEPS, Handler, Key, arrows, digits, key
from rltui.ui.page import Page

MOST_IN_ROW = 9
ROOMY = (110, 30)


class Spot(NamedTuple):
    """Something that the cursor can be on."""

    face: Line
    title: str
    about: str
    run: Handler
    lab: str = ""


class Row(NamedTuple):
    label: str
    spots: list[Spot]
    section: int


class HomePage(Page):
    is_home = True

    def __init__(self, record: CourseRecord) -> None:
        super().__init__()
        self.record = record
        self.row = self.column = 0

    def on_screen_resume(self) -> None:
        self.record.progress.refresh()

    def about(self) -> list[str]:
        return [
            tr(
                "Enter continues the course where you left it. The arrows reach any lesson (○ "
                "new, ◐ begun, ● done), any challenge (★ won, ✦ won with help), and the labs, "
                "where you play freely."
            ),
            tr("Progress is saved at every step, in {path}.", path=self.record.progress.path),
        ]

    def keys(self) -> list[Key]:
        return [each for each in super().keys() if self.question or "escape" not in each.runs]

    def own_keys(self) -> list[Key]:
        shared = {each.cap: each._replace(in_footer=True) for each in self.tutor.keys()}
        return [
            key("enter space", tr("open"), self._open_current),
            arrows(tr("move"), self._move),
            digits(tr("labs"), len(LABS), self._open_lab),
            shared["F2"],
            shared["q"],
        ]

    def _move(self, way: str) -> None:
        across, down = STEPS[way]
        rows = self._rows()
        self.row = (self.row + down) % len(rows)
        self.column = min(max(self.column + across, 0), len(rows[self.row].spots) - 1)

    def wheel(self, rows: int) -> None:
        self.attempt(partial(self._move, "down" if rows > 0 else "up"))

    def _open_current(self) -> None:
        self._open(self.row, self.column)

    def _open_lab(self, number: int) -> None:
        self._open(len(self._rows()) - 2, number - 1)

    def _open(self, row: int, column: int) -> None:
        self.row, self.column = row, column
        self._rows()[row].spots[column].run()

    def _rows(self) -> list[Row]:
        rows = [Row("", [self._continue()], 0)]
        chapters = groupby(self.record.course.lessons, lambda lesson: localized(lesson.chapter))
        for chapter, lessons in chapters:
            spots = [self._lesson(lesson) for lesson in lessons]
            for first in range(0, len(spots), MOST_IN_ROW):
                rows.append(
                    Row(
                        "" if first else chapter or tr("Lessons"),
                        spots[first : first + MOST_IN_ROW],
                        1,
                    )
                )
        labs = [
            Spot(
                [tr(title)],
                tr("{lab}: free play", lab=tr(title)) + " · " + tr("key {key}", key=number),
                tr(pitch),
                partial(self.tutor.open_lab, name),
                name,
            )
            for number, (name, (title, pitch)) in enumerate(LABS.items(), 1)
        ]
        return [*rows, Row(tr("Labs"), labs, 2), Row(tr("More"), self._extras(), 2)]

    def _continue(self) -> Spot:
        record, lesson = self.record, self.record.up_next()
        if lesson is None:
            done = tr("You have finished the course")
            return Spot(
                [Span(done, "bold")],
                done,
                tr("Well done. The labs are yours to play with."),
                partial(self._move, "down"),
            )
        begun = any(
            record.is_done(each.id) or record.place_in(each.id) for each in record.course.lessons
        )
        verb = (
            tr("Continue: {title}", title=localized(lesson.title))
            if begun
            else tr("Start: {title}", title=localized(lesson.title))
        )
        return self._lesson(lesson)._replace(
            face=[Span(cut(verb, 60), "bold"), Span("  Enter", "accent")]
        )

    def _lesson(self, lesson: Outline) -> Spot:
        record, title = self.record, localized(lesson.title)
        if lesson.challenge:
            helped = record.helped_stars(lesson.id)
            face = stars(record.stars(lesson.id), helped)
            title = tr("Challenge: {title}", title=title) + (" " + tr("(helped)") if helped else "")
        else:
            done, begun = record.is_done(lesson.id), record.place_in(lesson.id)
            face = [Span("●", "good") if done else Span("◐", "gold") if begun else Span("○")]
            title = tr("{title} · {minutes} min", title=title, minutes=lesson.minutes)
        return Spot(
            face,
            title,
            localized(lesson.about),
            partial(self.tutor.open_lesson, lesson),
            lesson.lab,
        )

    def _extras(self) -> list[Spot]:
        app, due = self.tutor, len(self.record.missed())
        solved = len(app.progress.solved_exercises())
        extras: Sequence[tuple[str, str, Handler]] = [
            (
                tr("Review") + (f" {due}" if due else ""),
                tr("Predictions that you missed come back here."),
                app.review,
            ),
            (tr("Glossary"), tr("Every term, in English and Chinese."), app.show_glossary),
            (
                tr("Code") + (f" ✓{solved}" if solved else ""),
                tr("Seven short exercises: write the algorithms yourself."),
                app.open_exercise,
            ),
            (tr("Theme"), tr("Light and dark colours."), app.search_themes),
            (
                "中文" if language() == "en" else "English",
                tr("F2 switches language on any screen."),
                app.switch_language,
            ),
            (
                tr("Reset"),
                tr("Forget your progress in this course. It asks first."),
                self._ask_reset,
            ),
        ]
        return [Spot([name], name, about, run) for name, about, run in extras]

    def _ask_reset(self) -> None:
        def reset() -> None:
            self.record.reset()
            self.tutor.report_trouble()

        self.confirm(
            tr("Forget all your lessons, stars and bests in this course?"), tr("forget"), reset
        )

    def header(self, width: int) -> Line:
        record = self.record
        lessons = [record.is_done(each.id) for each in record.course.lessons if not each.challenge]
        won = [record.stars(each.id) for each in record.course.lessons if each.challenge]
        tally: Line = [
            Span("● ", "good"),
            tr("{done}/{count} lessons", done=sum(lessons), count=len(lessons)),
        ]
        if won:
            tally = [*tally, Span("   ★ ", "gold"), f"{sum(won)}/{3 * len(won)}"]
        return spread([Span(" rltui", "bold")], [*tally, " "], width)

    def body(self, width: int, height: int) -> Block:
        rows = self._rows()
        self.row = min(self.row, len(rows) - 1)
        self.column = min(self.column, len(rows[self.row].spots) - 1)
        roomy = width >= ROOMY[0] and height >= ROOMY[1]
        inner = min(width - 4, 104 if roomy else 76)
        label_width = min(max(text_width(row.label) for row in rows), 24) + 2
        lines = [self._row(index, row, label_width, inner) for index, row in enumerate(rows)]
        pitch: Block = [
            [],
            [Span(tr("Learn reinforcement learning by playing it."), "bold")],
            [Span(tr("Predict, play, and see why."), "dim")],
        ]
        logo = beside([[Span(line, "accent")] for line in LOGO], pitch, gap=3)
        card = self._card(rows[self.row].spots[self.column], inner)
        chapters = lines[1:-2]
        shown = window(len(chapters), height - len(logo) - len(card) - 5, self.row - 1)
        course = stack(
            *([line] for line in chapters[shown.start : shown.stop]), height=roomy * (height - 22)
        )
        page = stack(
            logo,
            lines[:1],
            course,
            stack(lines[-2:-1], lines[-1:], height=3 * roomy),
            card,
            height=height,
        )
        return indent([*[[]] * ((height - len(page)) // 2), *page], (width - inner) // 2)

    def _row(self, index: int, row: Row, label_width: int, width: int) -> Line:
        faces = []
        for column, spot in enumerate(row.spots):
            current = (index, column) == (self.row, self.column)
            ends = (Span("[", "accent"), Span("]", "accent")) if current else (" ", " ")
            faces.append(
                inked(
                    [ends[0], *spot.face, ends[1]],
                    "lit" * current,
                    partial(self._open, index, column),
                )
            )
        if row.section == 0:
            return [Span("▶ ", "accent"), *faces[0]]
        label = Span(
            pad(row.label, label_width if row.section == 1 else 6),
            "bold" if index == self.row else "dim",
        )
        link = (
            Span("───" if width > 90 else "─", "faint")
            if row.section == 1
            else Span("  " if width > 90 else " ")
        )
        return [label, *joined(faces, link)]

    def _card(self, spot: Spot, width: int) -> Block:
        art = poster(spot.lab)
        room = width - 4 - (widest(art) + 3 if art else 0)
        words = [[Span(cut(spot.title, room), "bold")], *wrap(cut(spot.about, 3 * room - 20), room)]
        inside = beside([fit(line, room) for line in words], art, gap=3)
        edge = Span("│", "faint")
        return [
            [Span("╭" + "─" * (width - 2) + "╮", "faint")],
            *([edge, " ", *fit(line, width - 4), " ", edge] for line in [*inside, *[[]] * 4][:4]),
            [Span("╰" + "─" * (width - 2) + "╯", "faint")],
        ]
