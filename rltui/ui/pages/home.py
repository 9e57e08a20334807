"""Home: the course as a map, the labs, and everything else."""

import time
from collections.abc import Sequence
from functools import partial
from itertools import groupby

from rltui.common.language import language, localized, tr
from rltui.course.outline import Outline
from rltui.course.record import CourseRecord
from rltui.course.store import Mark
from rltui.labs import LABS
from rltui.ui.drawing.lines import Block, Line, Span, spread, stack, width_of
from rltui.ui.home.atlas import Atlas
from rltui.ui.home.route import Place, Plot, lay_out, neighbour
from rltui.ui.home.spots import WIDE, Spot, buttons, masthead, onward_button, tiles, with_motto
from rltui.ui.keys import STEPS, Handler, Key, arrows, digits, key
from rltui.ui.page import Page

SECTIONS = ONWARD, COURSE, LAB_ROW, EXTRAS = range(4)
ROOMY, TILED, GRAND = 26, 32, 50
"""The rows from which the page has larger parts."""
GRAND_WIDTH = 170
LOW = 24
"""In a window no taller, the way onward moves into the header, to leave the map two roads."""
LAUNCHED = time.time()
"""`rltui learn` makes its home only after the lesson, which still counts as just played."""


class HomePage(Page):
    is_home = True

    def __init__(self, record: CourseRecord) -> None:
        super().__init__()
        self.record = record
        self.section, self.index = ONWARD, 0
        self._atlas = Atlas(partial(self._open, COURSE), partial(self._choose, COURSE))
        self._just_played: list[int] = []
        self._last_played = LAUNCHED

    def on_screen_resume(self) -> None:
        """Back from a lesson, the map shows it. If it is done, Enter goes on with the course."""
        record = self.record
        record.progress.refresh()
        opened = record.progress.marks.get(Mark(record.course.key, "", "", "at"))
        if opened and opened.time > self._last_played:
            self._last_played, lessons = opened.time, enumerate(record.course.lessons)
            self._just_played = [index for index, lesson in lessons if lesson.id == opened.value]
            if record.is_done(str(opened.value)):
                self._choose(ONWARD, 0)
            self.redraw()

    def about(self) -> list[str]:
        return [
            tr(
                "Enter continues the course where you left it. The arrows reach any lesson or "
                "challenge, and the labs, where you play freely."
            ),
            tr("○ new   ◐ begun   ● done   ★ won   ✦ won with help"),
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
        self._just_played = []
        if self.section == COURSE:
            lesson = neighbour(self.plots(self.size.width), self.index, across, down)
            if lesson is not None:
                self.index = lesson
                return
        count = len(self.record.course.lessons)
        if not down:
            self.index = min(max(self.index + across, 0), len(self._spots(self.section)) - 1)
            return
        before, self.section = self.section, (self.section + down) % len(SECTIONS)
        if self.section == COURSE:
            self.index = self._here() if down > 0 else count - 1
        else:
            column = 0 if before == COURSE else self.index
            self.index = min(column, len(self._spots(self.section)) - 1)

    def wheel(self, rows: int) -> None:
        self.attempt(partial(self._move, "down" if rows > 0 else "up"))

    def _open_current(self) -> None:
        self._open(self.section, self.index)

    def _open_lab(self, number: int) -> None:
        self._open(LAB_ROW, number - 1)

    def _choose(self, section: int, index: int) -> None:
        self.section, self.index = section, index

    def _open(self, section: int, index: int) -> None:
        self._choose(section, index)
        self._spot().run()

    def _spot(self) -> Spot:
        if self.section == COURSE:
            return self._lesson(self.record.course.lessons[self.index])
        return self._spots(self.section)[self.index]

    def _spots(self, section: int) -> list[Spot]:
        """Of any section but the course."""
        if section == ONWARD:
            return [self._continue()]
        return self._labs() if section == LAB_ROW else self._extras()

    def _here(self) -> int:
        """The lesson that is up next, or the first when all are done."""
        lesson = self.record.up_next()
        return self.record.course.lessons.index(lesson) if lesson else 0

    def plots(self, width: int) -> tuple[Plot, ...]:
        record, places, up_next = self.record, [], self.record.up_next()
        chapters = groupby(enumerate(record.course.lessons), lambda each: each[1].chapter)
        for chapter, (name, group) in enumerate(chapters):
            lessons = list(group)
            title = localized(name) or tr("Lessons")
            places.append(Place("landmark", title, chapter, lab=lessons[0][1].lab))
            places += [
                Place(
                    "challenge" if lesson.challenge else "lesson",
                    localized(lesson.title),
                    chapter,
                    index,
                    done=record.is_done(lesson.id),
                    begun=bool(record.place_in(lesson.id)),
                    stars=self._stars(lesson),
                    here=lesson is up_next,
                )
                for index, lesson in lessons
            ]
        finished = up_next is None
        end = Place("end", tr("The end"), places[-1].chapter, done=finished, here=finished)
        return lay_out((*places, end), width)

    def _stars(self, lesson: Outline) -> tuple[int, int]:
        if not lesson.challenge:
            return 0, 0
        return self.record.stars(lesson.id), self.record.helped_stars(lesson.id)

    def _continue(self) -> Spot:
        record, lesson = self.record, self.record.up_next()
        if lesson is None:
            done = tr("You have finished the course")
            about = tr("Well done. The labs are yours to play with.")
            return Spot(done, done, about, partial(self._move, "down"), "")
        begun = any(
            record.is_done(each.id) or record.place_in(each.id) for each in record.course.lessons
        )
        verb = (
            tr("Continue: {title}", title=localized(lesson.title))
            if begun
            else tr("Start: {title}", title=localized(lesson.title))
        )
        return self._lesson(lesson)._replace(name=verb)

    def _lesson(self, lesson: Outline) -> Spot:
        name = localized(lesson.title)
        if lesson.challenge:
            helped = " " + tr("(helped)") if self.record.helped_stars(lesson.id) else ""
            title = tr("Challenge: {title}", title=name) + helped
        else:
            title = tr("{title} · {minutes} min", title=name, minutes=lesson.minutes)
        run = partial(self.tutor.open_lesson, lesson)
        return Spot(
            name, title, localized(lesson.about), run, lesson.lab, chapter=localized(lesson.chapter)
        )

    def _labs(self) -> list[Spot]:
        """The first ten have digits."""
        spots, numerals = [], iter("1234567890")
        for name, (title, pitch, _) in LABS.items():
            heading = tr("{lab}: free play", lab=tr(title))
            if digit := next(numerals, ""):
                heading += " · " + tr("key {key}", key=digit)
            run = partial(self.tutor.open_lab, name)
            spots.append(Spot(tr(title), heading, tr(pitch), run, name, digit))
        return spots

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
            (
                tr("Figures"),
                tr("Sutton and Barto's experiments, run live. Turn a setting and see."),
                app.open_gallery,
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
        pictures = ("review", "glossary", "code", "figures", "theme", "language", "reset")
        return [
            Spot(name, name, about, run, picture)
            for (name, about, run), picture in zip(extras, pictures, strict=True)
        ]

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
        if self.canvas.size.height <= LOW:
            return spread([" ", *tally], [*self._onward(width - width_of(tally) - 2), " "], width)
        return spread([Span(" rltui", "bold")], [*tally, " "], width)

    def _onward(self, width: int) -> Line:
        click = partial(self._open, ONWARD, 0)
        return onward_button(self._continue(), self.section == ONWARD, click, width)

    def body(self, width: int, height: int) -> Block:
        grand = height >= GRAND and width >= GRAND_WIDTH
        roomy = height >= ROOMY and width >= WIDE
        low = height + 2 <= LOW  # with the header and the footer
        top = masthead(self._spot(), width, 11 if grand else 6 if roomy else 5, low)
        onward = [] if low else [with_motto(self._onward(width), width)]
        labs = self._row(LAB_ROW, tr("Labs"), width, height)
        extras = self._row(EXTRAS, tr("More"), width, height)
        gaps = 4 if height >= GRAND else 0
        rows = height - len(top) - len(onward) - len(labs) - len(extras) - gaps
        return stack(top, onward, self._map(width, rows), labs, extras, height=height)

    def _map(self, width: int, rows: int) -> Block:
        last = len(self.record.course.lessons) - 1
        here = self._here() if self.record.up_next() else last
        show = {ONWARD: [here, *self._just_played], COURSE: [self.index]}.get(self.section, [])
        return self._atlas.draw(self.plots(width), width, rows, show, self.section == COURSE)

    def _row(self, section: int, label: str, width: int, height: int) -> Block:
        spots, click = self._spots(section), partial(self._open, section)
        chosen = self.index if self.section == section else None
        tiled = tiles(spots, chosen, click, width) if section == LAB_ROW and height >= TILED else []
        return tiled or buttons(label, spots, chosen, click, width)
