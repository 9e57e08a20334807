"""The application: its stack of pages, and what holds on all of them."""

import asyncio
import signal
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from time import perf_counter
from typing import ClassVar

from textual import events
from textual.app import App, SystemCommand
from textual.binding import Binding, BindingType
from textual.screen import Screen

from rltui.common.language import language, localized, set_language, tr
from rltui.common.text import printable
from rltui.course.outline import BUNDLED, Outline, open_course
from rltui.course.progress import Progress
from rltui.course.record import CourseRecord
from rltui.labs import LABS
from rltui.ui.keys import Key, key
from rltui.ui.page import Page
from rltui.ui.pages.home import HomePage

NO_MARKUP = str.maketrans("[]", "［］")


class Tutor(App[None], inherit_bindings=False):
    TITLE = "rltui"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "quit", priority=True),
        Binding("ctrl+q", "ask_and_quit", priority=True),
    ]

    def __init__(
        self,
        progress: Progress,
        course: Path = BUNDLED,
        first: "Callable[[Tutor], Page] | None" = None,
    ) -> None:
        """Opens on the `first` page, or else on the course's home."""
        super().__init__()
        self.progress, self._course, self._first = progress, course, first
        self.animated = self.animation_level != "none" and progress.preference("animation") != 0
        self.last_key_at = 0.0
        self._trouble_told: str | None = None
        if (theme := progress.preference("theme")) in self.themes():
            self.theme = str(theme)

    def on_mount(self) -> None:
        self.push_screen(page := self._first(self) if self._first else self._home())
        if self._course != BUNDLED and (place := self.record.doubtful_place()):
            question = tr(
                "You played a course like this one in {place}. Is this the same course?",
                place=place,
            )
            page.confirm(question, tr("bring my progress"), partial(self.record.adopt, place))
        self.report_trouble()
        for name in () if self.is_headless else ("SIGTERM", "SIGHUP"):
            # Windows has neither these handlers nor SIGHUP.
            with suppress(NotImplementedError, AttributeError, RuntimeError):
                asyncio.get_running_loop().add_signal_handler(getattr(signal, name), self.exit)

    @property
    def page(self) -> Page | None:
        top = self.screen_stack[-1] if self.screen_stack else None
        return top if isinstance(top, Page) else None

    async def on_event(self, event: events.Event) -> None:
        """Keys go straight to the page: in order, and without a trip through the widget tree."""
        if (page := self.page) and not event.is_forwarded:
            if isinstance(event, events.Key):
                self.last_key_at = perf_counter()
                if page.press(event.key, event.character if event.is_printable else None):
                    return
            elif isinstance(event, events.Paste) and page.field:
                page.attempt(partial(page.field.insert, event.text))
            elif isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
                page.wheel(1 if isinstance(event, events.MouseScrollDown) else -1)
        await super().on_event(event)

    def keys(self) -> list[Key]:
        animation = tr("turn animation off") if self.animated else tr("turn animation on")
        return [
            key(
                "f2",
                "中文" if language() == "en" else "English",
                self.switch_language,
                in_footer=False,
            ),
            key("f3", tr("glossary"), self.show_glossary, in_footer=False),
            key("f4", tr("theme"), self.search_themes, in_footer=False),
            key("f5", animation, self.toggle_animation, in_footer=False),
            key("ctrl+p", tr("command palette"), self.action_command_palette, in_footer=False),
            key("q", tr("quit"), self.action_ask_and_quit, in_footer=False),
        ]

    def close_page(self) -> None:
        if len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            self.switch_screen(self._home())

    @cached_property
    def record(self) -> CourseRecord:
        return CourseRecord(self.progress, open_course(self._course))

    def _home(self) -> Page:
        return HomePage(self.record)

    def action_ask_and_quit(self) -> None:
        self._after_asking(self.exit)

    def _after_asking(self, go_ahead: Callable[[], object]) -> None:
        """Only a lab can hold unsaved work, and only lesser pages open above one."""
        while (self.page is None or self.page.is_overlay) and len(self.screen_stack) > 2:
            self.pop_screen()
        if self.page:
            self.page.unless_unsaved(go_ahead)
            self.page.redraw()

    def report_trouble(self) -> None:
        """Say that progress isn't being saved, once for each new reason."""
        trouble = self.progress.trouble
        if trouble and trouble != self._trouble_told and self.page:
            self.page.say(trouble, "bad")
        self._trouble_told = trouble

    def _prefer(self, name: str, value: str | float) -> None:
        self.progress.prefer(name, value)
        self.report_trouble()

    def switch_language(self) -> None:
        set_language("zh-TW" if language() == "en" else "en")
        self._prefer("language", language())

    def toggle_animation(self) -> None:
        self.animated = not self.animated
        self._prefer("animation", int(self.animated))

    def themes(self) -> list[str]:
        """The terminal's own ANSI colours can't be blended into shades of value."""
        return [name for name in self.available_themes if "ansi" not in name]

    def use_theme(self, name: str) -> None:
        self.theme = name
        self._prefer("theme", name)

    def search_themes(self) -> None:
        from rltui.ui.pages.menus import ThemePage

        self._overlay(ThemePage())

    def show_help(self) -> None:
        from rltui.ui.pages.menus import HelpPage

        if self.page:
            self.push_screen(HelpPage(self.page))

    def show_glossary(self) -> None:
        from rltui.ui.pages.glossary import GlossaryPage

        self._overlay(GlossaryPage())

    def _overlay(self, page: Page) -> None:
        if not any(type(screen) is type(page) for screen in self.screen_stack):
            self.push_screen(page)

    def _open(self, page: Callable[[], Page]) -> None:
        """Show a lab or a lesson, in place of any other."""

        def go_ahead() -> None:
            show = self.push_screen if self.page and self.page.is_home else self.switch_screen
            show(page())

        self._after_asking(go_ahead)

    def open_lab(self, name: str) -> None:
        from rltui.ui.pages.lab import free_play

        self._open(partial(free_play, name))

    def open_lesson(self, lesson: Outline) -> None:
        self._open(partial(self.lesson_page, lesson))

    def lesson_page(self, lesson: Outline) -> Page:
        from rltui.ui.lesson.page import resumed

        return resumed(self.record, lesson)

    def review(self, seen: frozenset[tuple[str, str]] = frozenset()) -> None:
        """Ask the next missed prediction that hasn't been `seen` in this round."""
        from rltui.ui.lesson.review import next_review

        if page := next_review(self.record, seen):
            self._open(lambda: page)
        elif seen:
            self.close_page()
        elif self.page:
            self.page.say(tr("Nothing to review. Predictions that you miss will come back here."))

    def open_exercise(self, name: str = "") -> None:
        self.push_screen(self.exercise_page(name))

    def exercise_page(self, name: str) -> Page:
        from rltui.ui.pages.exercise import ExercisePage, exercise_menu

        return ExercisePage(name) if name else exercise_menu(self.progress)

    def action_command_palette(self) -> None:
        from textual.command import CommandPalette

        if self.page and not self.page.question:
            self.push_screen(
                CommandPalette(placeholder=tr("Search for a command…"), id="--command-palette")
            )

    def get_system_commands(self, screen: Screen[object]) -> Iterable[SystemCommand]:
        if isinstance(screen, Page):
            for each in screen.keys():
                if each.command and "ctrl+p" not in each.runs:
                    yield SystemCommand(each.label, each.cap, partial(screen.attempt, each.command))
            for name, (title, pitch) in LABS.items():
                run = partial(screen.attempt, partial(self.open_lab, name))
                yield SystemCommand(tr("Open the {lab} lab", lab=tr(title)), tr(pitch), run)
            for lesson in self.record.course.lessons:
                run = partial(screen.attempt, partial(self.open_lesson, lesson))
                title, about = (printable(localized(text)) for text in (lesson.title, lesson.about))
                # The palette reads markup, and a teacher's title may hold brackets.
                yield SystemCommand(title.translate(NO_MARKUP), about.translate(NO_MARKUP), run)
