"""What a page may ask of the app. Pages know neither the app itself nor one another."""

from collections.abc import Callable, Coroutine, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from rltui.course.outline import Outline
from rltui.course.progress import Progress
from rltui.course.record import CourseRecord
from rltui.ui.keys import Handler, Key

if TYPE_CHECKING:
    from rltui.course.session import Session


class Item(NamedTuple):
    """A row of a menu."""

    name: str
    detail: str
    run: Handler | None


class Navigator(Protocol):
    progress: Progress
    animated: bool
    last_key_at: float

    @property
    def record(self) -> CourseRecord: ...

    def keys(self) -> list[Key]:
        """Those that work on every page."""

    def tell(self, text: str, ink: str = "") -> None:
        """Show a message on whichever page is on top."""

    def attempt(self, run: Handler | None) -> None:
        """Do something on behalf of whichever page is on top."""

    def run_worker(self, work: Coroutine[Any, Any, None]) -> object:
        """Do something that outlasts the page."""

    def report_trouble(self) -> None: ...
    def switch_language(self) -> None: ...
    def toggle_animation(self) -> None: ...
    def themes(self) -> list[str]: ...
    def use_theme(self, name: str) -> None: ...

    def close_page(self) -> None: ...
    def open_lab(self, name: str) -> None: ...
    def open_gallery(self, name: str = "") -> None: ...
    def open_lesson(self, lesson: Outline) -> None: ...
    def open_exercise(self, name: str = "") -> None: ...
    def review(self, seen: frozenset[tuple[str, str]] = ...) -> None: ...
    def show_recap(self, session: "Session", skipped: int) -> None: ...
    def show_code(self) -> None: ...
    def show_help(self) -> None: ...
    def show_glossary(self) -> None: ...
    def search_themes(self) -> None: ...
    def show_menu(
        self, heading: Callable[[], str], items: Callable[[], Sequence[Item]]
    ) -> None: ...
    def ask(self, question: str, submit: Callable[[str], object], suggestion: str) -> None: ...
    def confirm(
        self, question: str, verb: str, go_ahead: Handler, save: Handler | None
    ) -> None: ...

    def prepare_pages(self) -> None:
        """Load the pages that open above a lab. It may be called from any thread."""
