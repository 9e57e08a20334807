"""What the net believes and what is true, as two heat maps on one scale."""

from collections.abc import Callable

from rltui.common.language import tr
from rltui.labs.ads.modes import Beliefs
from rltui.rl.ads import VIEWERS
from rltui.ui.drawing.inks import heat
from rltui.ui.drawing.lines import Block, Line, Span, beside, indent, stack, width_of, wrap
from rltui.ui.drawing.panels import panel
from rltui.ui.keys import STEPS, Key, arrows
from rltui.ui.views.ads.card import Learner, draw_shop_card, learners_of
from rltui.ui.views.ads.heatmap import BEST, DOUBT, MOST_ABREAST, WRONG, Tile, grid_for, heat_map
from rltui.ui.views.ads.layers import LEAST_NET
from rltui.ui.views.ads.town import draw_town, town_legend
from rltui.ui.views.ads.train import TrainView

LEAST_CHART = 6
LEAST_ABREAST = 117
"""Columns for two maps with their numbers."""


class BeliefsView(TrainView):
    focus = (0, 0)
    """The shop and ad to keep in sight, where the maps must scroll."""

    @property
    def shop(self) -> int:
        return self.lab.mode_of(Beliefs).shop

    def about(self) -> str:
        if self.lab.rivals:
            return tr(
                "Each window is a shop, and is lit if the learner's favourite ad there is a good "
                "one. A table knows nothing of a shop that has sent no visitor. The net guesses "
                "from the shop's features."
            )
        return tr(
            "What the net predicts for each shop and ad, beside the truth that it never "
            "sees. It learns only about the ads that it shows, so the rest stay misjudged."
        )

    def is_out_of_order(self) -> bool:
        """The true table on its own needs no net."""
        return self.shows("beliefs") and super().is_out_of_order()

    def motion_seconds(self, action: str) -> float:
        return 0

    def working_keys(self) -> list[Key]:
        step, *others = super().working_keys()
        if self.lab.rivals:
            stranger = self.key("u", tr("an unknown shop"), "stranger")
            walk = arrows(tr("next shop"), self._walk, "inspect", only="left right")
            return [step, stranger, walk, *others]
        if max(self.lab.truth.shape) > MOST_ABREAST:
            return [step, arrows(tr("scroll"), self._scroll), *others]
        return [step, *others]

    def _scroll(self, way: str) -> None:
        (shop, ad), (across, down), settings = self.focus, STEPS[way], self.lab.settings
        self.focus = (
            min(max(shop + 5 * down, 0), settings.sites - 1),
            min(max(ad + 5 * across, 0), settings.ads - 1),
        )

    def _walk(self, way: str) -> None:
        self.page.act("inspect", shop=(self.shop + STEPS[way][0]) % self.lab.settings.sites + 1)

    def draw_working(self, width: int, height: int) -> Block:
        top = self.summary(width) if height > 14 else []
        if self.lab.rivals:
            return top + self._town_and_shop(width - 2, height - len(top))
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

    def _town_and_shop(self, width: int, height: int) -> Block:
        lab = self.lab
        learners = learners_of(lab) if self.shows("beliefs") else []
        has_town = learners and self.shows("town") and (height >= 18 or not self.shows("shop"))
        low = height if not has_town else max(height * 3 // 10, LEAST_NET)
        low = low if self.shows("shop") else 0
        town: Block = []
        if has_town:
            each, rows = (width + 1) // len(learners) - 1, height - low - 1 - (height > 30)
            towns = (draw_town(lab, learner, each, rows).block() for learner in learners)
            town = self.part("town", [*beside(*towns, gap=1), town_legend()])
        if self.shows("truth"):
            learners.append(Learner(tr("true clicks"), lab.truth))
        card = draw_shop_card(lab, self.shop, learners, width, low).block() if low else []
        return stack(town, self.part("shop", card), height=height)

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
        is_best = ad == self.lab.best_ads[shop]
        is_dead = clicks == 0 and self.shows("dead")
        doubt = DOUBT if self.shows("unseen") and not training.shown[shop, ad] else ""
        if not self.shows("picks"):  # the map then shows where the best ads really are
            star, ring = ("★", BEST) if is_best else ("", "")
            return (
                Tile(None, f"{star}✗{doubt}", ring) if is_dead else Tile(clicks, star + doubt, ring)
            )
        if is_dead:
            return Tile(mark="✗")
        if ad == training.picks[shop]:
            return Tile(clicks, *(("★", BEST) if is_best else ("▶", WRONG)))
        return Tile(clicks, doubt)

    def _notes(self, width: int, most: int) -> Block:
        marks: Line = [Span("★", f"on:{BEST} on_bright"), " ", Span(tr("best ad"), "dim")]
        if self.shows("beliefs") and self.shows("picks"):
            marks = [
                *marks,
                "  ",
                Span("▶", f"on:{WRONG} #ffffff"),
                " ",
                Span(tr("a wrong pick"), "dim"),
            ]
        if self.shows("beliefs") and self.shows("unseen"):
            marks = [*marks, "  ? ", Span(tr("never shown"), "dim")]
        if self.shows("beliefs") and self.shows("dead") and self.lab.settings.output_relu:
            marks = [*marks, Span("  ✗ ", "bad"), Span(tr("dead: stuck at 0"), "dim")]
        notes: Block = [marks]
        for stride in (5, 1):
            ramp = [Span(" ", heat(clicks / VIEWERS)) for clicks in range(0, VIEWERS + 1, stride)]
            line: Line = [Span("0 ", "dim"), *ramp, Span(f" {VIEWERS}  ", "dim"), *marks]
            notes = [line] if width_of(line) <= width else notes
        if self.shows("beliefs") and self.shows("unseen") and (errors := self.lab.misjudgement()):
            misjudged = tr(
                "Ads never shown are off by {unseen:.2g} clicks on average; the others by "
                "{others:.2g}.",
                unseen=errors[0],
                others=errors[1],
            )
            notes += wrap(misjudged, width)
        return notes if len(notes) <= most else notes[:1]
