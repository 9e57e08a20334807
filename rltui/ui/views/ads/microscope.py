"""One visitor's training step, stage by stage."""

import numpy as np

from rltui.common.language import tr
from rltui.labs.ads.lab import Ads
from rltui.labs.ads.modes import STAGES, Microscope
from rltui.labs.ads.scores import Visit
from rltui.labs.ads.settings import FEATURES, ad_name, shop_name
from rltui.ui.drawing.lines import (
    Block,
    Line,
    Span,
    beside,
    bracketed,
    indent,
    number,
    pad,
    stack,
    wrap,
)
from rltui.ui.drawing.panels import split
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.tweens import lerp
from rltui.ui.keys import Key
from rltui.ui.views.ads.billboard import billboard_scene
from rltui.ui.views.ads.card import signed_feature
from rltui.ui.views.ads.circuit import Signal, draw_circuit, units_on_show
from rltui.ui.views.ads.layers import LEAST_NET, LONGEST_NAME
from rltui.ui.views.ads.scenery import LEAST_STREET
from rltui.ui.views.ads.shop import shop_scene
from rltui.ui.views.ads.stages import Stage, chances_strip, columns_width, draw_columns, stage_names
from rltui.ui.views.ads.view import NetView

WORDS = 2
"""Rows kept for the explanation, so that the picture stands still from stage to stage."""


class MicroscopeView(NetView):
    def about(self) -> str:
        return tr(
            "One visitor's training step, in eight stages, with the real numbers. Read a hidden "
            "unit's row from the left: what comes in, plus its bias, goes through the ReLU, and is "
            "multiplied by its weight to the lit ad. A large net shows its most active units and "
            "its least. At the end, ↑ and ↓ say how far each weight moved."
        )

    def working_paces(self) -> tuple[tuple[float, ...], float]:
        return (0.5, 1, 2), 1

    def working_keys(self) -> list[Key]:
        return [self.key("space enter", tr("next stage"), "step"), self.compare_key()]

    def motion_seconds(self, action: str) -> float:
        flows = self.lab.stage() in (Stage.PREDICTED, Stage.UPDATED)
        return (0.9 if flows else 0.4) if action == "step" else 0

    def draw_working(self, width: int, height: int) -> Block:
        words = self._words(width - 2)
        trail = [stage_names(self.lab.stage(), width - 2)] if height >= 22 else []
        room = height - len(trail) - max(len(words), WORDS)
        high = _street_rows(room)
        if room - high == LEAST_NET:  # a short explanation lends its spare row to the net's foot
            room = height - len(trail) - len(words)
        street = self._street(width - 2, high - (high > 8)) if high else []
        inside = self.part(
            "microscope", stack(street, self._inside(width - 2, room - high), height=room)
        )
        return inside + indent(trail + words)

    def _reached(self, stage: Stage) -> Visit | None:
        """The visit, once it has come that far."""
        return self.lab.training.last if self.lab.stage() >= stage else None

    def _share(self, stage: Stage) -> float:
        return self.progress("step") if self.lab.stage() == stage else 1

    def _street(self, width: int, rows: int) -> Block:
        came, drawn, seen = map(self._reached, (Stage.INPUT, Stage.DRAW, Stage.CLICKS))
        left, right = split(width, (1, 2 if width >= 120 else 3))
        shop = shop_scene(came.shop if came else None, left, rows, self._share(Stage.INPUT))
        board = billboard_scene(
            drawn.ad if drawn else None,
            round(seen.clicks) if seen else None,
            right,
            rows,
            hung=self._share(Stage.DRAW),
            seen=self._share(Stage.CLICKS),
        )
        return beside(shop.block(), board.block(), gap=1)

    def _followed(self) -> int:
        """The ad whose wires are lit. Before the draw it can't be the one drawn."""
        if drawn := self._reached(Stage.DRAW):
            return drawn.ad
        thought = self._reached(Stage.PREDICTED)
        return int(np.argmax(thought.predicted)) if thought else 0

    def _signal(self) -> Signal | None:
        nudge, stage = self.lab.training.nudge, self.lab.stage()
        if nudge is None or not stage:
            return None
        # The input's own stage takes the signal as far as the hidden units' doors.
        forward = lerp(0.4, 1, self._share(Stage.PREDICTED))
        if stage == Stage.INPUT:
            forward = 0.4 * self._share(Stage.INPUT)
        back = self._share(Stage.UPDATED) if stage == Stage.UPDATED else 0
        return Signal(nudge, self._followed(), forward, back)

    def _inside(self, width: int, height: int) -> Block:
        """The net, with each ad's numbers in line with its output."""
        lab, signal, has_foot = self.lab, self._signal(), height > LEAST_NET
        picture, left = Picture(width, height), width - columns_width(width)
        net, rows = Picture(left - 2, height - has_foot), height - has_foot
        followed = self._followed() if self._reached(Stage.PREDICTED) else None
        outputs: dict[int, Line] = {
            ad: [Span(pad(ad_name(ad), LONGEST_NAME), "accent" if ad == followed else "")]
            for ad in units_on_show(lab.settings.ads, rows, followed or 0)
        }
        inputs = _input_labels(lab, self._reached(Stage.INPUT), rows)
        is_one_hot = not lab.settings.sees_features
        ys = draw_circuit(net, inputs, outputs, lab.settings.hidden, is_one_hot, signal)
        picture.paste(1, 0, net)
        draw_columns(picture, lab, left, ys, self.progress("step"))
        if has_foot and (visit := self._reached(Stage.CHANCES)):
            roll = (
                lab.mode_of(Microscope).found("roll", "draw") if self._reached(Stage.DRAW) else None
            )
            chances_strip(picture, visit, 1, roll, self._share(Stage.DRAW))
        return picture.block()

    def _words(self, width: int) -> Block:
        if visit := self._reached(Stage.INPUT):
            place = Span(f"{self.lab.stage()}/{STAGES} ", "accent")
            return wrap([place, _explanation(self.lab, visit)], width)
        note = tr("Space lets one visitor in, and walks through what the net does.")
        if self.lab.finished():
            note = tr("Every visitor has come. Press r to start again.")
        return wrap(Span(tr("Loading torch…") if self.page.runner.busy else note, "gold"), width)


def _input_labels(lab: Ads, visit: Visit | None, rows: int) -> dict[int, Line]:
    settings, labels = lab.settings, dict[int, Line]()
    if settings.sees_features:
        for each in units_on_show(settings.features, rows, 0):
            value = signed_feature(lab.features[visit.shop, each]) if visit else "    "
            labels[each] = [Span(tr(FEATURES[each]) + " ", "dim"), Span(value, "accent")]
        return labels
    came = visit.shop if visit else None
    for shop in units_on_show(settings.sites, rows, came or 0):
        name = pad(shop_name(shop), LONGEST_NAME, ">")
        digit = " " if came is None else int(shop == came)
        labels[shop] = [Span(f"{name} {digit}", "accent" if shop == came else "dim")]
    return labels


def _street_rows(room: int) -> int:
    """What is left once each of ten ads has a row, or two if there is room for that."""
    left = room - (2 * LEAST_NET if room >= 32 else LEAST_NET)
    return min(left, room * 2 // 5) if left >= LEAST_STREET else 0


def _output_sum(lab: Ads, visit: Visit) -> str:
    """The top prediction, worked out in full if it has few enough terms."""
    ad, nudge = int(np.argmax(visit.predicted)), lab.training.nudge
    if nudge is None or lab.settings.hidden > 4 or (nudge.before.sums > 0).sum() > 3:
        return tr("An output adds up each unit × its weight, and a bias.")
    wiring = nudge.before

    def figure(value: float) -> str:
        return bracketed(number(float(value), 2, 5)).replace("-", "−")

    pairs = zip(wiring.hidden, wiring.into_ads[:, ad], strict=True)
    terms = [f"{figure(unit)}×{figure(weight)}" for unit, weight in pairs if unit]
    total = number(float(wiring.outputs[ad]), 2).replace("-", "−")
    return f"{ad_name(ad)}: {' + '.join([*terms, figure(wiring.ad_biases[ad])])} ≈ {total}"


def _explanation(lab: Ads, visit: Visit) -> str:
    ad, settings, found = visit.ad, lab.settings, lab.mode_of(Microscope).found
    shop = shop_name(visit.shop)
    return [
        tr(
            "A visitor from {shop}. The inputs are its features. Each hidden unit totals them, "
            "each × a weight. Its two strongest wires are lit.",
            shop=shop,
        )
        if settings.sees_features
        else tr(
            "A visitor from {shop}. The input is 1 for that shop and 0 for the others, so "
            "only that shop's weights count.",
            shop=shop,
        ),
        tr(
            "A hidden unit adds its bias, and its ReLU turns what is below 0 into 0. {sum}",
            sum=_output_sum(lab, visit),
        ),
        tr(
            "Softmax, at τ = {tau:.3g}, turns the predictions into chances of being shown.",
            tau=found("tau"),
        ),
        tr(
            "The chances are laid end to end, and a roll of {roll:.2f} lands on {ad}.",
            roll=found("roll", "draw"),
            ad=ad_name(ad),
        ),
        tr(
            "Ten viewers see it, and {clicks:.0f} click. That is the reward.",
            clicks=visit.clicks,
        ),
        tr(
            "The target copies the predictions, but puts the real clicks in for {ad}.",
            ad=ad_name(ad),
        ),
        tr(
            "The loss is the mean squared error: ({reward:.0f} − {predicted:.2f})² / {ads} = "
            "{loss:.3f}.",
            reward=visit.clicks,
            predicted=visit.predicted[ad],
            ads=settings.ads,
            loss=visit.loss,
        ),
        tr(
            "The error flows back, and Adam nudges the weights (↑↓). None reaches a unit at 0, "
            "which moves only if it has momentum from earlier visitors."
        ),
    ][lab.stage() - 1]
