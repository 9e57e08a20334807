"""A coding exercise: edited in the learner's own editor, and checked here on every save."""

from contextlib import suppress
from functools import partial

from rltui.common.errors import InputError
from rltui.common.files import read_text
from rltui.common.language import language, tr
from rltui.common.work import Work
from rltui.course.exercise_files import exercise_file, shown_path, write_starter
from rltui.course.exercises import EXERCISES
from rltui.course.grading import Grade, grade
from rltui.ui.code.text import highlighted, listing
from rltui.ui.dialog import Dialog
from rltui.ui.drawing.lines import Block, Span, beside, fit, wrap
from rltui.ui.keys import Key, key
from rltui.ui.menu import MenuDialog
from rltui.ui.navigator import Item, Navigator
from rltui.ui.runner import Runner
from rltui.ui.widgets.reader import SCROLLBAR, Reader

POLL_SECONDS = 0.3
MOST_SHOWN = 20_000
WIDTHS = (100, 132)
"""For one listing, and for two side by side."""


class ExercisePage(Dialog):
    has_help = True
    # Near the top, so that the verdict stays put as the text below it grows.
    anchor_at = (0.5, 0.1)

    def __init__(self, name: str) -> None:
        super().__init__()
        self._exercise, self._path = name, exercise_file(name)
        self._runner = Runner(self, self.redraw, lambda error: self.say(str(error), "bad"))
        self.browsed = self._reader = Reader()
        self._seen: object = ()
        self._gone = False
        self._source = ""
        self._grade: Grade | None = None

    def on_mount(self) -> None:
        self.set_interval(POLL_SECONDS, self.look_for_changes)
        self.look_for_changes()

    def on_unmount(self) -> None:
        self._runner.cancel()

    def look_for_changes(self) -> None:
        stamp = None
        with suppress(OSError):  # some editors remove the file for a moment as they save
            status = self._path.stat()
            stamp = (status.st_mtime_ns, status.st_size)
        if (stamp, language()) != self._seen:
            self._seen, self._gone = (stamp, language()), stamp is None
            self._recheck()

    def _recheck(self) -> None:
        self._runner.cancel()
        self._runner.run(self._check())
        self.redraw()

    def _start_again(self) -> None:
        write_starter(self._exercise, self._path)
        self.look_for_changes()

    def _check(self) -> Work[None]:
        self._grade, self._source = None, ""
        if self._gone:
            gone = tr(
                "{path} is gone. Put it back, or press Enter for a new starter.",
                path=shown_path(self._path),
            )
            self._grade = Grade(False, [gone])
            return
        with suppress(InputError):  # the grade says what is wrong with the file
            self._source = read_text(self._path)[:MOST_SHOWN]
        self._grade = yield from grade(self._exercise, self._path)
        if self._grade.passed:
            self.tutor.progress.solve_exercise(self._exercise)
            self.tutor.report_trouble()

    def heading(self) -> str:
        return f"{tr('Code')} › {tr(EXERCISES[self._exercise].title)}"

    def box_width(self, window: int) -> int:
        passed = self._grade and self._grade.passed
        return WIDTHS[1] if passed and window >= WIDTHS[1] else WIDTHS[0]

    def about(self) -> list[str]:
        return [
            tr(
                "Open {path} in your own editor. Each time you save, it is checked here.",
                path=self._path,
            )
        ]

    def own_keys(self) -> list[Key]:
        if self._gone:
            return [key("enter", tr("new starter"), self._start_again)]
        return [key("enter r", tr("check again"), self._recheck), *self._reader.keys()]

    def body(self, width: int, height: int) -> Block:
        lines = self._lines(width - SCROLLBAR)
        return self._reader.draw(lines, width, min(len(lines), height))

    def _lines(self, width: int) -> Block:
        lines = [*wrap(Span(self.about()[0], "dim"), width), []]
        if self._grade is None:
            return [
                *lines,
                [Span(tr("Checking…"), "accent")],
                [],
                *highlighted(self._source, width),
            ]
        first, *others = self._grade.lines
        passed = self._grade.passed
        lines += wrap(
            Span(f"{'✓' if passed else '✗'} {first}", "good bold" if passed else "bad bold"), width
        )
        lines += [["  ", *line] for other in others for line in wrap(other, width - 2)]
        if not passed:
            return [*lines, [], *highlighted(self._source, width)]
        half = (width - 3) // 2 if width >= 120 else width
        yours = [fit([Span(tr("Yours"), "accent")], half), *highlighted(self._source, half)]
        heading = wrap(Span(tr("Ours, which the labs run"), "accent"), half)
        ours = heading + listing(tuple(EXERCISES[self._exercise].ours), half).rows
        return [*lines, [], *(beside(yours, ours, gap=3) if half < width else [*yours, [], *ours])]


def exercise_menu(tutor: Navigator) -> MenuDialog:
    def items() -> list[Item]:
        done = tutor.progress.solved_exercises()
        return [
            Item(
                name,
                ("✓ " if name in done else "  ") + tr(exercise.title),
                partial(tutor.open_exercise, name),
            )
            for name, exercise in EXERCISES.items()
        ]

    return MenuDialog(lambda: tr("Coding exercises"), items, stays_open=True)
