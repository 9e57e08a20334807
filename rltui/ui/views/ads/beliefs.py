"""What the net believes and what is true, as two heat maps on one scale."""

from collections.abc import Callable

from rltui.common.language import tr
from rltui.labs.ads.lab import SELDOM
from rltui.rl.ads import VIEWERS
from rltui.ui.drawing.inks import heat
from rltui.ui.drawing.lines import Block, Line, Span, beside, indent, stack, width_of, wrap
from rltui.ui.drawing.panels import panel
from rltui.ui.keys import STEPS, Key, arrows
from rltui.ui.views.ads.heatmap import BEST, DOUBT, MOST_ABREAST, WRONG, Tile, grid_for, heat_map
from rltui.ui.views.ads.train import TrainView

LEAST_CHART = 6
LEAST_ABREAST = 117
"""Columns for two maps with their numbers."""


class BeliefsView(TrainView):
    focus = (0, 0)
    """The shop and ad to keep in sight, where the maps must scroll."""

    def about(self) -> str:
        return tr(
            "What the net predicts for each shop and ad, beside the truth that it never "
            "sees. It learns only about the ads that it shows, so the rest stay misjudged."
        )

    def is_out_of_order(self) -> bool:
        """The true table on its own needs no net."""
        return self.shows("beliefs") and super().is_out_of_order()

    def motion_seconds(self, action: str) -> float:
        return 0

    def net_keys(self) -> list[Key]:
        step, *others = super().net_keys()
        if max(self.lab.truth.shape) > MOST_ABREAST:
            return [step, arrows(tr("scroll"), self._scroll), *others]
        return [step, *others]

    def _scroll(self, way: str) -> None:
        (shop, ad), (across, down), settings = self.focus, STEPS[way], self.lab.settings
        self.focus = (
            min(max(shop + 5 * down, 0), settings.sites - 1),
            min(max(ad + 5 * across, 0), settings.ads - 1),
        )

    def draw_net(self, width: int, height: int) -> Block:
        top = self.summary(width) if height > 14 else []
        notes = self._notes(width - 2, most=max(height - len(top) - 13, 1))
        room = height - len(top) - len(notes)
        has_both = self.shows("beliefs") and self.shows("truth")
        # Where side by side they would have no numbers, the maps take the chart's room.
        chart_rows = LEAST_CHART * (self.shows("reward") and width >= LEAST_ABREAST)
        is_stacked = has_both and width < 136 and room >= 25 + chart_rows
        spare = room - (25 if is_stacked else 13)
        has_chart = self.shows("reward") and spare >= LEAST_CHART
        maps = self._maps(width, room - has_chart * min(spare, max(height // 4, 8)), is_stacked)
        low = room - len(maps)
        curve = self.chart("reward", width - 1, low - (low > 9)) if has_chart else []
        return [*top, *stack([*maps, *indent(notes)], curve, height=height - len(top))]

    def _maps(self, width: int, height: int, is_stacked: bool) -> Block:
        maps = [
            ("beliefs", tr("What the net predicts"), self._believed),
            ("truth", tr("The true average clicks"), self._true),
        ]
        maps = [each for each in maps if self.shows(each[0])]
        if is_stacked:
            first, second = (self._map(*each, width - 1, (height - 1) // 2) for each in maps)
            return [*first, [], *second]
        each_width = (width - 1) // max(len(maps), 1)
        return beside(*(self._map(*each, each_width, height) for each in maps), gap=0)

    def _map(
        self, name: str, title: str, tile_at: Callable[[int, int], Tile], width: int, height: int
    ) -> Block:
        grid = grid_for(self.lab.truth.shape, self.focus, width - 1, height - 1)
        heading = panel([Span(title, "bold")], [], width - 1)
        return self.part(name, heading + heat_map(grid, tile_at, width - 1).block())

    def _true(self, shop: int, ad: int) -> Tile:
        is_best = ad == self.lab.best_ads[shop]
        return Tile(self.lab.truth[shop, ad], *(("★", BEST) if is_best else ()))

    def _believed(self, shop: int, ad: int) -> Tile:
        training = self.lab.training
        if training.beliefs is None:
            return Tile()
        clicks = float(training.beliefs[0, shop, ad])
        if clicks == 0:
            return Tile(mark="✗")
        if ad == training.picks[shop]:
            return Tile(clicks, *(("★", BEST) if ad == self.lab.best_ads[shop] else ("▶", WRONG)))
        return Tile(clicks, DOUBT if training.shown[shop, ad] < SELDOM else "")

    def _notes(self, width: int, most: int) -> Block:
        marks: Line = [Span("★", f"on:{BEST} on_bright"), " ", Span(tr("best ad"), "dim")]
        if self.shows("beliefs"):
            marks = [
                *marks,
                *("  ", Span("▶", f"on:{WRONG} #ffffff"), " ", Span(tr("a wrong pick"), "dim")),
                *("  ? ", Span(tr("shown under {count} times", count=SELDOM), "dim")),
                *(Span("  ✗ ", "bad"), Span(tr("dead: stuck at 0"), "dim")),
            ]
        notes: Block = [marks]
        for stride in (5, 1):
            ramp = [Span(" ", heat(clicks / VIEWERS)) for clicks in range(0, VIEWERS + 1, stride)]
            line: Line = [Span("0 ", "dim"), *ramp, Span(f" {VIEWERS}  ", "dim"), *marks]
            notes = [line] if width_of(line) <= width else notes
        if self.shows("beliefs") and (errors := self.lab.misjudgement()):
            misjudged = tr(
                "Seldom-shown ads are off by {seldom:.2g} clicks on average; the others by "
                "{others:.2g}.",
                seldom=errors[0],
                others=errors[1],
            )
            notes += wrap(misjudged, width)
        return notes if len(notes) <= most else notes[:1]
