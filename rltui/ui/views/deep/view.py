"""What the deep lab's views share: the saved records, the layout and the training figures."""

from collections.abc import Callable
from functools import cached_property, partial

from rltui.common.language import language, tr
from rltui.labs.deep.brains import Brain
from rltui.labs.deep.lab import Deep
from rltui.labs.deep.tries import Try
from rltui.ui.drawing.colours import palette
from rltui.ui.drawing.lines import Block, Line, Span, beside, joined, width_of
from rltui.ui.drawing.panels import Drawer, split
from rltui.ui.views.deep import saved
from rltui.ui.views.deep.curve import draw_curve
from rltui.ui.views.deep.players import FIRST, Cast, Player
from rltui.ui.views.deep.stage import draw_game
from rltui.ui.views.training import NeedsTrainer, StartsTrainer

Column = tuple[str, float, Drawer]
"""A part, its share of the width, and what draws it."""
CHEERING = "deep: cheering"
MOST_KEPT = 12
LEAST_GAME = 6


class DeepView(StartsTrainer[Deep]):
    frames_a_second = 30

    def recall(self) -> None:
        self.page.tutor.progress.refresh()
        saved.recall(self.page.tutor.progress, self.lab.records)

    @property
    def flies(self) -> bool:
        return self.lab.world.name == "flap"

    @property
    def is_running(self) -> bool:
        """Whether the game is moving, so that its clock can drive an animation."""
        return self.page.playback.playing and self.page.tutor.animated

    def side_by_side(self, width: int, rows: int, *columns: Column) -> Block:
        """Those that are hidden leave their room to the others."""
        shown = [column for column in columns if self.shows(column[0])]
        if not shown or rows < 1:
            return []
        widths = split(width - 1, [share for _, share, _ in shown], gap=0)
        blocks = (draw(each, rows) for (_, _, draw), each in zip(shown, widths, strict=True))
        return beside(*blocks, gap=0)

    @cached_property
    def _drawn(self) -> dict[object, tuple[object, Block]]:
        return {}

    def unless_same(self, place: object, stamp: object, draw: Callable[[], Block]) -> Block:
        """What was last drawn in this place, for as long as its stamp stays the same."""
        page = self.page
        stamp = stamp, palette().name, language(), page.hidden_parts(), page.pointed_part()
        if len(self._drawn) > MOST_KEPT:
            self._drawn.clear()
        if place not in self._drawn or self._drawn[place][0] != stamp:
            self._drawn[place] = stamp, draw()
        return self._drawn[place][1]


class AgentView(DeepView, NeedsTrainer[Deep]):
    @property
    def brain(self) -> Brain | None:
        standing = self.lab.training.standing
        return standing.brain if standing else None

    def draw_deserted(self, width: int, height: int) -> Block:
        idle = Cast(Player(Try(self.lab.world, 0), 0, "", FIRST))
        return draw_game(idle, width, height).block() if height > LEAST_GAME else []

    def is_loading(self) -> bool:
        return self.lab.training.standing is None and self.page.runner.busy

    def verdict(self) -> Line:
        lab = self.lab
        ink = "bad" if lab.blew_up() or not lab.solved() else "good"
        return [Span(said, f"{ink} bold")] if (said := lab.verdict()) else []

    def summary(self, width: int, *extras: Line) -> Block:
        """As many of the extras as fit."""
        lab = self.lab
        counts = tr("{tries:,} tries, {moves:,} moves", tries=lab.tries(), moves=lab.moves())
        pieces: list[Line] = [[Span(tr(lab.learner.label), "good bold")], [counts]]
        pieces += filter(None, extras)
        while width_of(line := joined(pieces, Span(" · ", "faint"))) > width - 2:
            pieces.pop()
        return self.part("summary", [line])

    def chart(self, width: int, rows: int) -> Block:
        lab = self.lab
        stamp = lab.training, len(lab.training.tests), lab.best
        draw = partial(self.card, "chart", "", self._curve, width, rows)
        return self.unless_same(("curve", width, rows), stamp, draw)

    def _curve(self, width: int, rows: int) -> Block:
        return draw_curve(self.lab.mode.charts()["score"], width, rows)
