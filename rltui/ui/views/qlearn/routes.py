"""A map for each learner in a race, with the route that most of its agents take."""

from functools import partial

import numpy as np

from rltui.common.language import tr
from rltui.labs.qlearn import verdict
from rltui.labs.qlearn.beliefs import Beliefs
from rltui.labs.qlearn.experiment import Results
from rltui.labs.qlearn.modes import Compare
from rltui.ui.drawing.inks import series_ink
from rltui.ui.drawing.lines import Block, Line, Span, beside, cut, indent, widest, width_of
from rltui.ui.drawing.panels import centred, padding, panel
from rltui.ui.keys import Key, arrows
from rltui.ui.views.grid.board import draw_board
from rltui.ui.views.grid.legend import legend
from rltui.ui.views.grid.markings import Markings
from rltui.ui.views.grid.sizes import COMPACT, Size, fitting, margin
from rltui.ui.views.qlearn.base import LearnerView
from rltui.ui.views.qlearn.scores import learner_label

NARROWEST, WIDE_ENOUGH = 19, 38
"""A card's columns: room for a name, and as many as a big map may take from the others."""


class RoutesView(LearnerView):
    _first = 0
    _paged = False
    """Whether some maps didn't fit, so that they take turns."""

    def route_keys(self) -> list[Key]:
        return [arrows(tr("other routes"), self._turn, only="left right")] * self._paged

    def _turn(self, way: str) -> None:
        self._first += 1 if way == "right" else -1

    def routes(self, width: int, height: int, filling: bool = False) -> Block:
        """No taller than they need to be, unless `filling`."""
        count, layout = len(self.lab.mode_of(Compare).learners), self.lab.layout
        across, down = self._grid(count, width, height)
        self._paged = across * down < count
        each = width // across - 1
        room, rows = each - 2 * padding(each), (height - down + 1) // down
        size = fitting(layout, room, rows) or COMPACT
        marks = legend(layout, width - 2, size.width) if size.rows <= 2 else []
        lower = (height - len(marks) - down + 1) // down
        if fitting(layout, room, lower) is None and (size is not COMPACT or count > 2):
            marks, lower = [], rows
        size = fitting(layout, room, lower) or COMPACT
        first = self._first + max(self._own_place() + 1 - across * down, 0) if self._paged else 0
        places = [(first + place) % count for place in range(count)]
        cards = [self._card(place, size, each, lower) for place in places[: across * down]]
        grid = (beside(*cards[at : at + across], gap=0) for at in range(0, len(cards), across))
        maps = [line for row in grid for line in ([], *row)][1:]
        if not self.shows("board"):
            return []
        spare = height - len(maps) - len(marks)
        if spare > 0 and (filling or self._paged):
            maps += self.card("board", "", self._pager, widest(maps), spare if filling else 1)
        return maps + indent(marks)

    def _own_place(self) -> int:
        """That of the setting `learner`, whose map is among the first to be shown."""
        racing, learner = self.lab.racing, self.lab.settings.learner
        return racing.index(learner) if learner in racing else 0

    def _pager(self, width: int, height: int) -> Block:
        back, on = (partial(self._turn, way) for way in ("left", "right"))
        words = Span(f" {tr('other routes')} ", "dim", on)
        line = [Span("←", "accent", back), words, Span("→", "accent", on)]
        return centred([line], width, height) if self._paged and width_of(line) <= width else []

    def _grid(self, count: int, width: int, height: int) -> tuple[int, int]:
        """How many across and down give the largest tiles; or else how many fit in a row."""
        layout, grids = self.lab.layout, {}
        for down in (1, 2):
            across = -(-count // down)
            each = width // across - 1
            size = fitting(layout, each - 2 * padding(each), (height - down + 1) // down)
            if size and each >= NARROWEST:
                grids[across, down] = size.columns * size.rows
        fit = width // self.card_columns()
        return max(grids, key=grids.__getitem__, default=(min(max(fit, 1), count), 1))

    def card_columns(self) -> int:
        """For the whole map in compact cells, within reason."""
        whole = self.lab.layout.width * COMPACT.columns + margin(self.lab.layout) + 3
        return min(max(whole, NARROWEST + 1), WIDE_ENOUGH)

    def _card(self, place: int, size: Size, width: int, height: int) -> Block:
        mode, room = self.lab.mode_of(Compare), width - 2 * padding(width)
        name = mode.learners[place]
        results = mode.results.get(name)
        beliefs = next(iter(results.commonest()), None) if results else None
        routeless = beliefs is not None and verdict.counts_on_slips(beliefs)
        if routeless and size.width <= COMPACT.width:
            size = COMPACT  # tiles so small have no arrows
        route = self._route(place, beliefs, size, routeless)
        board = draw_board(route, size, room, height)[:-1]
        card = panel(
            _heading(place, name, results, routeless, room), centred(board, room, 0), width
        )
        return self.part("board", card)

    def _route(self, place: int, beliefs: Beliefs | None, size: Size, routeless: bool) -> Markings:
        """The robot stands at the start, so that a map too large to fit shows that part."""
        markings, world = self.markings(), self.lab.map_world
        markings.click, markings.walker = None, world.layout.start
        if beliefs and self.shows("arrows"):
            arrows = beliefs.marked(beliefs.policy)
            if routeless:
                markings.arrows = arrows
                return markings
            route = world.route(beliefs.policy)
            if size is COMPACT:  # which has no room for a line
                markings.arrows = arrows & np.isin(range(len(arrows)), route)[:, None]
            # One step more closes a loop.
            markings.route = [*route, int(world.neighbour[route[-1], beliefs.policy[route[-1]]])]
            markings.route_colour = series_ink(place)
        return markings


def _heading(place: int, name: str, results: Results | None, routeless: bool, width: int) -> Line:
    """As much as fits."""
    label, words = learner_label(place, name), [Span(" " + tr("commonest route"), "dim")]
    headings: list[Line] = [[label, *words]]
    if routeless:
        captions = tr("one agent's arrows"), tr("one agent")
        headings = [[label, Span(" " + caption, "dim")] for caption in captions]
    elif results and (alike := results.commonest()):
        few = [Span(" " + tr("route"), "dim")]
        if verdict.is_lost(alike[0]):
            words = [Span(" " + tr("commonest route loops"), "bad")]
            few = [Span(" " + tr("loops"), "bad")]
        share = Span(f" {len(alike)}/{len(results.final_returns)}", "dim")
        headings = [[label, *words, share], [label, *few, share], [label, *few], [label, share]]
    shortest: Line = [label._replace(text=cut(label.text, width))]
    return next((line for line in headings if width_of(line) <= width), shortest)
