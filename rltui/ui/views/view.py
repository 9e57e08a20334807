"""What the view of each of a lab's modes is: it draws facts, and owns nothing but cursors."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from rltui.labs.lab import Lab
from rltui.ui.drawing.lines import Block, Line, Span
from rltui.ui.drawing.panels import Drawer, panel
from rltui.ui.keys import Handler, Key, key
from rltui.ui.motion import Motion
from rltui.ui.navigator import Navigator
from rltui.ui.runner import Runner

L = TypeVar("L", bound=Lab[Any])
FLAT_OUT = float("inf")
NARROWEST_CARD = 8


class Playing(Protocol):
    @property
    def playing(self) -> bool: ...
    @property
    def pace(self) -> float: ...
    def play(self) -> None: ...
    def pause(self) -> None: ...
    def stop(self) -> None: ...


class Typed(Protocol):
    def insert(self, text: str) -> None: ...


class ViewHost(Protocol):
    """All that a view knows of its page."""

    runner: Runner
    motion: Motion

    @property
    def tutor(self) -> Navigator: ...
    @property
    def is_active(self) -> bool: ...
    @property
    def playback(self) -> Playing: ...
    @property
    def field(self) -> Typed | None: ...
    def act(self, name: str, /, **arguments: object) -> None: ...
    def allows(self, action: str) -> bool: ...
    def hidden_parts(self) -> Collection[str]: ...
    def pointed_part(self) -> str: ...
    def keys(self) -> list[Key]: ...
    def redraw(self) -> None: ...
    def say(self, text: str, ink: str = "") -> None: ...
    def ask(self, question: str, submit: Callable[[str], object], suggestion: str = "") -> None: ...
    def confirm(self, question: str, verb: str, go_ahead: Handler) -> None: ...
    def run_worker(self, work: Handler, *, thread: bool) -> object: ...


class View(Generic[L]):
    frames_a_second: ClassVar[int] = 12
    """The most that playing draws."""
    plays_at_once: ClassVar[bool] = False
    """Whether it starts playing when the learner switches to it, or restarts it."""
    keeps_playing: ClassVar[bool] = True
    """Whether playing goes on when they switch to it from another mode."""

    def __init__(self, lab: L, page: ViewHost) -> None:
        self.lab, self.page = lab, page

    def draw(self, width: int, height: int) -> Block:
        """At least 80×13 is on offer in an 80×24 terminal."""
        raise NotImplementedError

    def keys(self) -> list[Key]:
        """The lab's own keys. They come before, and may replace, those that all labs share."""
        raise NotImplementedError

    def about(self) -> str:
        """A short paragraph for the help page."""
        raise NotImplementedError

    def paces(self) -> tuple[tuple[float, ...], float] | None:
        """The steps a second that `p` can play at, and the usual one. None if it can't play."""
        return None

    def recall(self) -> None:
        """Give the lab what it keeps in the learner's progress, before anything reads its facts."""

    def opened(self) -> None:
        """The page has been shown."""

    def acted(self) -> None:
        """An action has been done."""

    def is_editing(self) -> bool:
        """Whether its own keys should all come first in the footer."""
        return self.lab.mode.edits

    def unsaved(self) -> bool:
        """Whether the editor holds changes that the lab's settings don't have yet."""
        return False

    def acting(self, name: str, /, **arguments: object) -> Callable[[], None]:
        return partial(self.page.act, name, **arguments)

    def key(
        self, names: str, label: str, action: str, /, in_footer: bool = True, **arguments: object
    ) -> Key:
        return key(names, label, self.acting(action, **arguments), action, in_footer=in_footer)

    def shows(self, part: str) -> bool:
        return part not in self.page.hidden_parts()

    def part(self, name: str, block: Block) -> Block:
        """The block, with a margin where a lesson may point at it; or nothing, if hidden."""
        if not self.shows(name):
            return []
        margin = Span("▌", "accent") if name == self.page.pointed_part() else Span(" ")
        return [[margin, *line] for line in block]

    def card(
        self, name: str, title: str | Line, inside: Block | Drawer, width: int, rows: int
    ) -> Block:
        """A part in a panel, of exactly this size with its margin. If hidden, it isn't drawn."""
        if not self.shows(name) or rows < 1 or width < NARROWEST_CARD:
            return []
        return self.part(name, panel(title, inside, width - 1, rows))

    def motion_seconds(self, action: str) -> float:
        """How long the picture takes to show this action, which has just been done."""
        return 0

    def progress(self, *actions: str) -> float:
        """From 0 to 1 while the picture shows one of these actions, and 1 at rest."""
        return self.page.motion.progress(*actions)
