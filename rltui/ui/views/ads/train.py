"""A net in training: its latest visitor, and its learning curves."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from rltui.common.language import tr
from rltui.labs.ads.lab import blow_up_warning
from rltui.labs.ads.modes import Train
from rltui.labs.ads.orders import Wiring
from rltui.labs.ads.scores import Training, Visit
from rltui.labs.ads.settings import FEATURES, ad_name, shop_name
from rltui.ui.drawing.chart import draw_chart
from rltui.ui.drawing.keeping import keeping
from rltui.ui.drawing.lagging import lagging
from rltui.ui.drawing.lines import Block, Line, Span, beside, indent, pad, stack, width_of, wrap
from rltui.ui.drawing.panels import split
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.tweens import phase
from rltui.ui.keys import Key
from rltui.ui.views.ads.billboard import showing
from rltui.ui.views.ads.layers import LEAST_NET, LONGEST_NAME, layers_of, weights_of
from rltui.ui.views.ads.shop import shop_scene
from rltui.ui.views.ads.view import NetView
from rltui.ui.views.net import draw_net, wires_legend
from rltui.ui.views.view import FLAT_OUT

SMALL_BILLBOARD = 22
CHART_SHARES = {"reward": 7, "regret": 6, "loss": 3}
GLIMPSES_A_SECOND = 3
MOST_UNSEEN = 1000
"""Visitors between two glimpses, when training is flat out."""


class _Glimpse(NamedTuple):
    """The visitor in the picture, and the net that served them."""

    steps: int = 0
    visit: Visit | None = None
    wiring: Wiring | None = None


class TrainView(NetView):
    _glimpse = _Glimpse()

    def about(self) -> str:
        if self.lab.rivals:
            return tr(
                "The net is told what each shop's customers are like, so what it learns in one "
                "shop helps in similar ones. Two tables serve the same visitors. One has a row for "
                "each shop. The other sorts shops into boxes, by the signs of their features."
            )
        return tr(
            "A neural network picks an ad for each visitor and learns from the clicks. "
            "The chart shows its average over the last 50 visitors. Change a setting, and "
            "the last run stays as a ghost to compare with."
        )

    def working_paces(self) -> tuple[tuple[float, ...], float]:
        return (1, 4, 12, 60, 333, 1000, FLAT_OUT), 333

    def working_keys(self) -> list[Key]:
        return [self.key("space enter", tr("one visitor"), "step"), self.compare_key()]

    def motion_seconds(self, action: str) -> float:
        is_new = self.lab.steps_done() != self._glimpse.steps
        return 0.6 if action == "step" and is_new and self._stride() <= 1 else 0

    def _stride(self) -> float:
        """Fast training shows only one visitor in so many, or the picture would strobe."""
        if self.page.playback.playing:
            return min(self.page.playback.pace / GLIMPSES_A_SECOND, MOST_UNSEEN) // 1
        return MOST_UNSEEN if self.page.runner.slow else 0

    def _glance(self) -> None:
        training, last = self.lab.training, self._glimpse
        if not (last.visit and 0 <= training.steps - last.steps < self._stride()):
            wiring = training.nudge.before if training.nudge else None
            self._glimpse = _Glimpse(training.steps, training.last, wiring)

    def plotted(self, name: str, width: int, height: int) -> Block:
        """A visitor joins the curves only once their clicks have been seen."""
        done = max(self.lab.steps_done() - (self.progress("step") < 1), 0)
        data = (self.lab.training, done, name, width, height)
        return lagging((name, width, height), data, lambda: self._plotter(*data))

    @cached_property
    def _plotter(self) -> Callable[[Training, int, str, int, int], Block]:
        @keeping(4)
        def plot(_: Training, done: int, name: str, width: int, height: int) -> Block:
            return draw_chart(self.lab.mode_of(Train).charts_after(done)[name], width, height)

        return plot

    def draw_working(self, width: int, height: int) -> Block:
        self._glance()
        top = self.summary(width, self._dead_count())
        room = height - len(top)
        if room < 20:
            return top + self._curves_first(width - 1, room)
        high = max(room // 2 - 1, LEAST_NET)
        curves = self._curves(width - 1, room - high - (room > 25))
        return top + stack(self._scene(width - 1, high), curves, height=room)

    def _dead_count(self) -> Line:
        dead = self.lab.dead_outputs()
        if dead is None or not (self.lab.settings.output_relu and self.shows("dead")):
            return []
        return ["   ", Span("✗ " + tr("{count:.0f} dead outputs", count=dead), "bad")]

    def _charts(self, width: int) -> list[str]:
        """Regret comes in when there is a run to compare with, and crowds out the loss."""
        has_rival = self.lab.ghost or self.lab.rivals or not self.shows("reward")
        names = ["reward", "regret", "loss"] if has_rival else ["reward", "loss"]
        return [name for name in names if self.shows(name)][: 3 if width >= 160 else 2]

    def _curves_first(self, width: int, height: int) -> Block:
        if len(self._charts(width)) > 1:
            return self._curves(width, height)
        curve = self._curves(width - SMALL_BILLBOARD - 1, height)
        return beside(curve, indent(self._billboard(SMALL_BILLBOARD, height)), gap=0)

    def _curves(self, width: int, height: int) -> Block:
        names = self._charts(width)
        widths = split(width, [CHART_SHARES[name] for name in names], gap=0) if names else []
        return beside(
            *(self.chart(*each, height) for each in zip(names, widths, strict=True)), gap=0
        )

    def _scene(self, width: int, height: int) -> Block:
        visit, walked = self._glimpse.visit, phase(self.progress("step"), 0, 0.4)
        has_net = self.shows("beliefs") and height >= LEAST_NET
        shares = (27, 44, 32) if width >= 120 else (23, 41, 35)
        left, *middle, right = split(width - 1, shares if has_net else (1, 3))
        shop = shop_scene(visit.shop if visit else None, left, height, walked)
        net = self.card("beliefs", "", self._net, middle[0] + 1, height) if has_net else []
        return beside(indent(shop.block()), net, indent(self._billboard(right, height)), gap=0)

    def _billboard(self, width: int, height: int) -> Block:
        visit, share = self._glimpse.visit, phase(self.progress("step"), 0.45, 1)
        ad, clicks = (visit.ad, round(visit.clicks)) if visit else (None, None)
        return showing(ad, clicks, width, height, share).block()

    def _net(self, width: int, height: int) -> Block:
        settings, (_, visit, wiring) = self.lab.settings, self._glimpse
        flow = phase(self.progress("step"), 0, 0.5)
        predicted = np.array(visit.predicted) if visit else None
        shop, ad = (visit.shop, visit.ad) if visit else (None, None)
        # In a narrow panel the wires need the room, and the pictures on each side give the names.
        names = (shop_name(shop or 0), ad_name(ad or 0)) if width >= 48 else ("▶", "▶")
        room = LONGEST_NAME if width >= 48 else 1
        came = Span(pad(names[0] if visit else "", room, ">"), "accent")
        chosen = Span(pad(names[1] if visit and flow == 1 else "", room), "accent")
        outputs: dict[int, Line] = {ad or 0: [chosen]}
        if visit and flow == 1 and self._dead_count():
            dead = (each for each, clicks in enumerate(visit.predicted) if clicks == 0)
            outputs = {each: [Span("✗", "bad bold")] for each in dead} | outputs
        inputs: dict[int, Line] = {shop or 0: [came]}
        if settings.sees_features:
            inputs = {each: [Span(tr(name), "dim")] for each, name in enumerate(FEATURES)}
        layers = layers_of(settings, shop, wiring, predicted, (inputs, outputs), ad)
        has_legend = height > LEAST_NET
        picture = Picture(width, height - has_legend)
        draw_net(picture, layers, weights_of(wiring), flow)
        return picture.block() + ([wires_legend()] if has_legend and wiring else [])

    def summary(self, width: int, ending: Line = ()) -> Block:
        return self.part("summary", self._figures(width - 2, ending))

    def _figures(self, width: int, ending: Line) -> Block:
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
        if lab.rivals:
            figures = tr(
                "regret: net {net:,.0f}   boxes {boxes:,.0f}   table {table:,.0f}",
                net=lab.regret(),
                boxes=lab.rival_regret("boxes"),
                table=lab.rival_regret("table"),
            )
        line: Line = [visitors, "   ", figures]
        if width_of([*line, *ending]) <= width:
            return [[*line, *ending]]
        return wrap(line, width) + (wrap(ending[1:], width) if ending else [])
