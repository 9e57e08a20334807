"""A net in training: its learning curves, and what it believes."""

from rltui.common.language import tr
from rltui.labs.ads.lab import blow_up_warning
from rltui.ui.drawing.chart import draw_chart
from rltui.ui.drawing.lines import Block, Span, beside, stack, wrap
from rltui.ui.keys import STEPS, Key, arrows
from rltui.ui.views.ads.tables import beliefs
from rltui.ui.views.ads.view import NetView
from rltui.ui.views.view import FLAT_OUT


class TrainView(NetView):
    focus = (0, 0)
    """The shop and ad to keep in sight, where the tables must scroll."""

    def about(self) -> str:
        return tr(
            "A neural network picks an ad for each visitor and learns from the clicks. "
            "The chart shows its average over the last 50 visitors. Change a setting, and "
            "the last run stays as a ghost to compare with."
        )

    def net_paces(self) -> tuple[tuple[float, ...], float]:
        return (1, 4, 12, 60, 333, 1000, FLAT_OUT), 333

    def net_keys(self) -> list[Key]:
        keys = [self.key("space enter", tr("one visitor"), "step")]
        if max(self.lab.truth.shape) > 10:
            keys.append(arrows(tr("scroll"), self._scroll))
        return [*keys, self.compare_key()]

    def _scroll(self, way: str) -> None:
        (shop, ad), (across, down), settings = self.focus, STEPS[way], self.lab.settings
        self.focus = (
            min(max(shop + 5 * down, 0), settings.sites - 1),
            min(max(ad + 5 * across, 0), settings.ads - 1),
        )

    def draw_net(self, width: int, height: int) -> Block:
        top, below = self.summary(width), []
        room = height - len(top)
        if height >= 34 and self.shows("beliefs"):
            below = beliefs(self, self.focus, width, 14)
            room -= len(below) + 2
        return stack(top, self._curves(width, room), below, height=height)

    def _curves(self, width: int, height: int) -> Block:
        charts = self.lab.mode.charts()

        def drawn(name: str, width: int, height: int) -> Block:
            return self.part(name, draw_chart(charts[name], width, height))

        if not self.shows("loss"):
            return drawn("reward", width - 2, height)
        if width < 110 and height >= 19:
            low = height // 3
            return drawn("reward", width - 2, height - low) + drawn("loss", width - 2, low)
        side = width // 3
        return beside(drawn("reward", width - side - 4, height), drawn("loss", side, height), gap=1)

    def summary(self, width: int) -> Block:
        return self.part("summary", self._figures(width - 2))

    def _figures(self, width: int) -> Block:
        lab = self.lab
        if lab.blew_up():
            return wrap(Span(blow_up_warning(), "bad bold"), width)
        visitors = Span(
            tr("{done:,} of {steps:,} visitors", done=lab.steps_done(), steps=lab.settings.steps),
            "bold",
        )
        if (average := lab.average()) is None:
            note = tr("Press p to train the net.") if self.page.allows("step") else ""
            if self.page.runner.busy or self.page.playback.playing:
                note = tr("Loading torch…")
            return [[visitors, "   ", Span(note, "gold")]]
        figures = tr(
            "clicks {average:.1f}   regret {regret:,.0f}   best ads found {found:.0f}/{sites}",
            average=average,
            regret=lab.regret(),
            found=lab.best_ads_found(),
            sites=lab.settings.sites,
        )
        return wrap([visitors, "   ", figures], width)


class BeliefsView(TrainView):
    def about(self) -> str:
        return tr(
            "What the net predicts for each shop and ad, beside the truth that it never "
            "sees. It learns only about the ads that it shows, so the rest stay misjudged."
        )

    def is_out_of_order(self) -> bool:
        """The true table on its own needs no net."""
        return self.shows("beliefs") and super().is_out_of_order()

    def draw_net(self, width: int, height: int) -> Block:
        top = self.summary(width) if height > 14 else []
        tables = beliefs(self, self.focus, width, height - len(top))
        room = height - len(top) - len(tables) - (2 if height > 25 else 0)
        curve = draw_chart(self.lab.mode.charts()["reward"], width - 2, room) if room >= 8 else []
        return stack(top, tables, self.part("reward", curve), height=height)
