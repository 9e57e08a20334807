"""The application: its stack of pages, and what holds on all of them."""

import asyncio
import signal
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING, ClassVar

from textual import events
from textual.app import App, SystemCommand
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widget import AwaitMount

from rltui.common.language import language, set_language, tr
from rltui.course.outline import BUNDLED, Outline, open_course
from rltui.course.progress import Progress
from rltui.course.record import CourseRecord
from rltui.ui import palette
from rltui.ui.drawing.themes import THEMES
from rltui.ui.keys import Handler, Key, key
from rltui.ui.navigator import Item
from rltui.ui.page import Page
from rltui.ui.pages.home import HomePage
from rltui.ui.widgets import styling

if TYPE_CHECKING:
    from rltui.course.session import Session
    from rltui.labs.figures import Experiment

QUITTING = {"ctrl+c": "copy_or_quit", "ctrl+q": "ask_and_quit"}


class Tutor(App[None], inherit_bindings=False):
    """Pages know it as a `Navigator`. It imports each one only when that is wanted."""

    TITLE = "rltui"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(name, action, priority=True) for name, action in QUITTING.items()
    ]
    CSS = styling.CSS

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
        # Or stock widgets would glide as they scroll, and lag behind the keys.
        self.animation_level = "none"
        self.ansi_theme_dark = self.ansi_theme_light = styling.ANSI_THEME
        for theme in THEMES:
            self.register_theme(theme)
        preferred = progress.preference("theme")
        self.theme = str(preferred) if preferred in self.themes() else THEMES[0].name

    def get_css_variables(self) -> dict[str, str]:
        return super().get_css_variables() | styling.variables(self)

    def on_mount(self) -> None:
        self.theme_changed_signal.subscribe(self, self._redraw_pages)
        page = self._first(self) if self._first else self._home()
        if page.is_overlay:
            self.push_screen(self._home())
        self.push_screen(page)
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
            if isinstance(event, events.Key | events.Paste) and not page.is_mounted:
                await AwaitMount(page, [page])
            if isinstance(event, events.Key) and event.key not in QUITTING:
                self.last_key_at = perf_counter()
                await page.take_key(event.key, event.character if event.is_printable else None)
                return
            if isinstance(event, events.Paste):
                if page.field:
                    page.attempt(partial(page.field.insert, event.text))
                return
            if isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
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

    def tell(self, text: str, ink: str = "") -> None:
        if self.page:
            self.page.say(text, ink)

    def attempt(self, run: Handler | None) -> None:
        if self.page:
            self.page.attempt(run)

    def action_copy_or_quit(self) -> None:
        """The palette is no page of ours, but it has a field too."""
        page = self.page
        if text := page.selected_text() if page else getattr(self.focused, "selected_text", ""):
            self.copy_to_clipboard(text)
            self.tell(tr("Copied."), "good")
        else:
            self.exit()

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
        if trouble and trouble != self._trouble_told:
            self.tell(trouble, "bad")
        self._trouble_told = trouble

    def _prefer(self, name: str, value: str | float) -> None:
        self.progress.prefer(name, value)
        self.report_trouble()

    def switch_language(self) -> None:
        set_language("zh-TW" if language() == "en" else "en")
        self._prefer("language", language())
        self._redraw_pages()

    def _redraw_pages(self, _: object = None) -> None:
        for page in self.screen_stack:  # one may show from under a dialog
            if isinstance(page, Page):
                page.redraw()

    def toggle_animation(self) -> None:
        self.animated = not self.animated
        self._prefer("animation", int(self.animated))

    def themes(self) -> list[str]:
        """The terminal's own ANSI colours can't be blended into shades of value."""
        ours = [theme.name for theme in THEMES]
        return ours + sorted(n for n in self.available_themes if "ansi" not in n and n not in ours)

    def use_theme(self, name: str) -> None:
        self.theme = name
        self._prefer("theme", name)

    def search_themes(self) -> None:
        from rltui.ui.pages.themes import ThemePage

        self._overlay(ThemePage())

    def show_help(self) -> None:
        from rltui.ui.pages.help import HelpPage

        if self.page:
            self.push_screen(HelpPage(self.page))

    def show_glossary(self) -> None:
        from rltui.ui.pages.glossary import GlossaryPage

        self._overlay(GlossaryPage())

    def show_code(self) -> None:
        from rltui.ui.pages.code import CodePage
        from rltui.ui.pages.lab import LabPage

        if isinstance(self.page, LabPage):
            self.push_screen(CodePage(self.page))

    def show_menu(self, heading: Callable[[], str], items: Callable[[], Sequence[Item]]) -> None:
        from rltui.ui.menu import MenuDialog

        self.push_screen(MenuDialog(heading, items))

    def ask(self, question: str, submit: Callable[[str], object], suggestion: str) -> None:
        from rltui.ui.pages.questions import Prompt

        self._put(Prompt(question, submit, suggestion))

    def confirm(self, question: str, verb: str, go_ahead: Handler, save: Handler | None) -> None:
        from rltui.ui.pages.questions import Confirmation

        self._put(Confirmation(question, verb, go_ahead, save))

    def _put(self, question: Page) -> None:
        """In place of any question that led to it."""
        if self.page and self.page.is_question:
            self.pop_screen()
        self.push_screen(question)

    def prepare_pages(self) -> None:
        for name in ("help", "questions", "code"):
            import_module(f"rltui.ui.pages.{name}")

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

    def open_gallery(self, name: str = "") -> None:
        from rltui.ui.pages.gallery import GalleryPage

        self._open(partial(GalleryPage, name))

    def gallery_page(self, experiment: "Experiment | None" = None) -> Page:
        from rltui.ui.pages.gallery import GalleryPage

        page = GalleryPage()
        if experiment:
            page.begin_with(experiment)
        return page

    def open_lesson(self, lesson: Outline) -> None:
        self._open(partial(self.lesson_page, lesson))

    def lesson_page(self, lesson: Outline) -> Page:
        from rltui.ui.lesson.page import resumed

        return resumed(self.record, lesson)

    def show_recap(self, session: "Session", skipped: int) -> None:
        from rltui.ui.lesson.recap import RecapPage

        self.switch_screen(RecapPage(self.record, session, skipped))

    def review(self, seen: frozenset[tuple[str, str]] = frozenset()) -> None:
        """Ask the next missed prediction that hasn't been `seen` in this round."""
        from rltui.ui.lesson.review import next_review

        if page := next_review(self.record, seen):
            self._open(lambda: page)
        elif seen:
            self.close_page()
        else:
            self.tell(tr("Nothing to review. Predictions that you miss will come back here."))

    def open_exercise(self, name: str = "") -> None:
        self.push_screen(self.exercise_page(name))

    def exercise_page(self, name: str) -> Page:
        from rltui.ui.pages.exercise import ExercisePage, exercise_menu

        return ExercisePage(name) if name else exercise_menu(self)

    def action_command_palette(self) -> None:
        from textual.command import CommandPalette

        if self.page:
            self.push_screen(
                CommandPalette(placeholder=tr("Search for a command…"), id="--command-palette")
            )

    def get_system_commands(self, screen: Screen[object]) -> Iterable[SystemCommand]:
        return palette.commands(screen) if isinstance(screen, Page) else ()
