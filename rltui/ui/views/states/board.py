"""A world on screen: which drawing it gets, what is in sight, and the keys that move through it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from rltui.common.language import tr
from rltui.ui.drawing.lines import Block, fill, fit
from rltui.ui.drawing.panels import centred
from rltui.ui.keys import WHEEL_DOWN, WHEEL_UP, Key, arrows, key
from rltui.ui.views.states import backup
from rltui.ui.views.states.depiction import Depiction
from rltui.ui.views.states.diagram import draw_diagram
from rltui.ui.views.states.graph import END
from rltui.ui.views.states.layout import lay_out
from rltui.ui.views.states.legend import legend
from rltui.ui.views.states.search import folded_names, matches
from rltui.ui.views.states.shelves import draw_shelves
from rltui.ui.views.view import ViewHost
from rltui.worlds.world import World

ROOMY = 26
"""From this height, a diagram leaves a blank row above its legend."""
MOTIONS = ("step", "update", "move", "take")
"""The actions that a board shows in motion, for as long as its view gives them."""


class Board:
    """A view keeps one, offers its `keys` and calls `draw`.

    If the lab has a cursor, `look` moves it, and both calls are told where it is. Otherwise the
    board keeps a cursor of its own, until the walker next moves.
    """

    def __init__(self, page: ViewHost, look: Callable[[int], object] | None = None) -> None:
        self._page, self._look = page, look or self._look_alone
        self._does = "look" if look else ""
        self.wants_diagram: bool | None = None
        """None until the learner has chosen."""
        self._own_cursor: int | None = None
        self._followed: tuple[object, ...] = ()
        self._sought = ""
        # What was last drawn, for the keys.
        self._focus, self._page_length = 0, 1
        self._order: Sequence[int] = ()
        self._is_diagram = self._can_switch = False

    def fits_whole(self, picture: Depiction, width: int, height: int) -> bool:
        """Whether this room would hold a diagram of the whole world."""
        return self.wants_diagram is not False and lay_out(picture, width, height) is not None

    def is_diagram(self, picture: Depiction, width: int, height: int) -> bool:
        """Whether this room would get a diagram: of the whole world, or of one state's backup."""
        if self.fits_whole(picture, width, height):
            return True
        if self.wants_diagram is False or not backup.has_room(picture, width, height):
            return False
        return self.wants_diagram or backup.leaves_nothing_out(picture.world, width)

    def draw(
        self, picture: Depiction, width: int, height: int, spare: tuple[int, int] | None = None
    ) -> Block:
        """As tall as this, and no wider. A table needs 30×4.

        `spare` is a larger room, which the view would give up for a diagram if asked for one.
        """
        picture = self._with_cursor(picture)
        layout = lay_out(picture, width, height)
        self._is_diagram = self.is_diagram(picture, width, height)
        most = spare or (width, height)
        self._can_switch = backup.has_room(picture, *most) or lay_out(picture, *most) is not None
        self._order = ()
        if not self._is_diagram:
            lines, self._page_length = draw_shelves(picture, width, height)
            return lines
        self._page_length = 10
        if layout:
            margins = 2 if height >= ROOMY else 1
            layout = lay_out(picture, width, height - margins) or layout
            self._order = [box for box in layout.spacing.boxes if box != END]
            lines = draw_diagram(picture, layout)
        else:
            for_legend = backup.has_room(picture, width, height - 1)
            lines = backup.draw_backup(picture, width, height - 1 if for_legend else height)
        key_line = [fit(legend(picture, width), width, "^")] if len(lines) < height else []
        rest = height - len(key_line)
        return fill(centred(lines, width, rest), rest) + key_line

    def keys(self, world: World, cursor: int | None = None) -> list[Key]:
        """The arrows come first."""
        here = min(self._focus, len(world.states) - 1) if cursor is None else cursor
        order = self._order if len(self._order) == len(world.states) else range(len(world.states))

        def go(by: int) -> None:
            self._look(order[min(max(order.index(here) + by, 0), len(order) - 1)])

        def step(way: str) -> None:
            go(1 if way in ("down", "right") else -1)

        def leap(name: str, label: str, by: int) -> Key:
            return key(name, label, partial(go, by), self._does, in_footer=False)

        def ask() -> None:
            # A big table's names are made ready while the name is being typed.
            self._page.run_worker(lambda: folded_names(world), thread=True)
            self._page.ask(tr("Find a state:"), partial(self._find, world, here), self._sought)

        ways = ["left right", "up down"] if self._is_diagram else ["up down", "left right"]
        look, look_too = (arrows(tr("look"), step, self._does, only) for only in ways)
        keys = [look, key("/", tr("find"), ask, self._does, in_footer=not self._order)]
        if self._can_switch:
            switch = partial(setattr, self, "wants_diagram", not self._is_diagram)
            keys.append(key("t", tr("table") if self._is_diagram else tr("diagram"), switch))
        wheel = {WHEEL_UP: partial(go, -1), WHEEL_DOWN: partial(go, 1)}
        if len(order) > self._page_length:  # or a lesson would lose these keys for nothing
            keys.append(leap("pagedown", tr("page down"), self._page_length))
            keys.append(leap("pageup", tr("page up"), -self._page_length))
        return [
            *keys,
            leap("home", tr("first state"), -len(order))._replace(cap="Home"),
            look_too._replace(runs={**look_too.runs, **wheel}, in_footer=False),
        ]

    def _with_cursor(self, picture: Depiction) -> Depiction:
        followed = (picture.world.states, picture.walker, picture.taken)
        if followed != self._followed:
            self._followed, self._own_cursor = followed, None
        cursor = self._own_cursor if picture.cursor is None else picture.cursor
        click, progress = picture.click or self._look, self._page.motion.progress(*MOTIONS)
        picture = replace(picture, cursor=cursor, click=click, progress=progress)
        self._focus = picture.focus
        return picture

    def _look_alone(self, state: int) -> None:
        self._own_cursor = self._focus = state

    def _find(self, world: World, here: int, text: str) -> None:
        """The best match; or, asked again, the next one."""
        found = matches(world, text)
        again = text == self._sought and here in found
        place = (found.index(here) + 1) % len(found) if again else 0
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
