"""A world on screen: which drawing it gets, what is in sight, and the keys that move through it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rltui.common.language import tr
from rltui.ui.drawing.lines import Block, window
from rltui.ui.keys import Key, arrows, key
from rltui.ui.page import Page
from rltui.ui.views.states.overview import overview
from rltui.ui.views.states.picture import Picture
from rltui.ui.views.states.search import matches
from rltui.ui.views.states.table import table
from rltui.worlds.world import World


class Board:
    """A view keeps one, offers its `keys` and calls `draw`.

    If the lab has a cursor, `look` moves it, and both calls are told where it is. Otherwise the
    board keeps a cursor of its own, until the walker next moves.
    """

    def __init__(self, page: Page, look: Callable[[int], object] | None = None) -> None:
        self._page, self._look = page, look or self._look_alone
        self._does = "look" if look else ""
        self._own_cursor: int | None = None
        self._followed: tuple[object, ...] = ()
        self._focus, self._rows = 0, range(1)
        self._sought = ""

    def draw(self, picture: Picture, width: int, height: int) -> Block:
        """No wider or taller than this. A table needs 30×4."""
        picture = self._with_cursor(picture)
        count = len(picture.world.states)
        strip = 0 if count < height else 1 if height < 14 else min(height // 4, 7)
        self._rows = window(count, height - strip - 1, picture.focus)
        lines = table(picture, self._rows, width)
        return lines + overview(picture, self._rows, width, strip) if strip else lines

    def keys(self, world: World, cursor: int | None = None) -> list[Key]:
        """The arrows come first."""
        here = self._focus if cursor is None else cursor
        page = len(self._rows)

        def leap(names: str, label: str, state: int) -> Key:
            return key(names, label, partial(self._go, world, state), self._does, in_footer=False)

        def step(way: str) -> None:
            self._go(world, here + (1 if way == "down" else -1))

        def ask() -> None:
            self._page.ask(tr("Find a state:"), partial(self._find, world, here), self._sought)

        return [
            arrows(tr("look"), step, self._does, only="up down"),
            key("/", tr("find"), ask, self._does),
            leap("pagedown", tr("page down"), here + page),
            leap("pageup", tr("page up"), here - page),
            leap("home", tr("first state"), 0),
        ]

    def _with_cursor(self, picture: Picture) -> Picture:
        followed = (picture.world.states, picture.walker, picture.taken)
        if followed != self._followed:
            self._followed, self._own_cursor = followed, None
        cursor = self._own_cursor if picture.cursor is None else picture.cursor
        picture = replace(picture, cursor=cursor, click=picture.click or self._look)
        self._focus = picture.focus
        return picture

    def _look_alone(self, state: int) -> None:
        self._own_cursor = self._focus = state

    def _go(self, world: World, state: int) -> None:
        self._look(min(max(state, 0), len(world.states) - 1))

    def _find(self, world: World, here: int, text: str) -> None:
        """The best match; or, asked again, the next one."""
        found = matches(world, text)
        place = (
            (found.index(here) + 1) % len(found) if text == self._sought and here in found else 0
        )
        self._sought = text
        self._look(found[place])
        if len(found) > 1:
            self._page.say(
                tr(
                    "Match {place:,} of {count:,}. Press / and Enter for the next.",
                    place=place + 1,
                    count=len(found),
                )
            )
