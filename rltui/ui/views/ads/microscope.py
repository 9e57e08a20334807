"""One visitor's training step, stage by stage."""

import numpy as np

from rltui.common.language import tr
from rltui.labs.ads.lab import Ads
from rltui.labs.ads.modes import STAGES, Microscope
from rltui.labs.ads.scores import Visit
from rltui.labs.ads.settings import ad_name, shop_name
from rltui.ui.drawing.lines import Block, Line, Span, beside, indent, pad, stack, wrap
from rltui.ui.drawing.panels import split
from rltui.ui.drawing.picture import Picture, kept
from rltui.ui.keys import Key
from rltui.ui.views.ads.billboard import billboard_scene
from rltui.ui.views.ads.layers import LEAST_NET, LONGEST_NAME, layers_of, weights_of
from rltui.ui.views.ads.scenery import LEAST_STREET
from rltui.ui.views.ads.shop import shop_scene
from rltui.ui.views.ads.stages import Stage, chances_strip, draw_columns, stage_names
from rltui.ui.views.ads.view import NetView
from rltui.ui.views.net import draw_net, wires_legend

WORDS = 2
"""Rows kept for the explanation, so that the picture stands still from stage to stage."""


class MicroscopeView(NetView):
    def about(self) -> str:
        return tr(
            "One visitor's training step, in eight stages, with the real numbers. A unit is lit by "
            "its output. Each unit is wired to all of the next layer, but only a few paths are "
            "drawn, through the most active hidden units. A negative weight is marked −."
        )

    def net_paces(self) -> tuple[tuple[float, ...], float]:
        return (0.5, 1, 2), 1

    def net_keys(self) -> list[Key]:
        return [self.key("space enter", tr("next stage"), "step"), self.compare_key()]

    def motion_seconds(self, action: str) -> float:
        return (0.6 if self.lab.stage() == Stage.PREDICTED else 0.4) if action == "step" else 0

    def draw_net(self, width: int, height: int) -> Block:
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

    def _inside(self, width: int, height: int) -> Block:
        """The net, with each ad's numbers in line with its output."""
        lab, stage, nudge = self.lab, self.lab.stage(), self.lab.training.nudge
        came, thought = self._reached(Stage.INPUT), self._reached(Stage.PREDICTED)
        wiring = nudge and (nudge.before if 0 < stage < Stage.UPDATED else nudge.after)
        predicted = np.array(thought.predicted) if thought else None
        if thought and stage == Stage.UPDATED and lab.training.beliefs is not None:
            predicted = lab.training.beliefs[0, thought.shop]
        # A long layer scrolls to the ad only once it is drawn, or it would give the draw away.
        shop, drawn = came.shop if came else None, self._reached(Stage.DRAW)
        ad = drawn.ad if drawn else None
        labels = _labels(lab.settings.sites, lab.settings.ads, shop, ad)
        layers = layers_of(lab.settings, shop, wiring, predicted, labels, ad)
        has_foot = height > LEAST_NET
        picture, left = Picture(width, height), min(width // 2, width - 43)
        net = Picture(left, height - has_foot)
        *_, outputs = draw_net(net, layers, weights_of(wiring), self._share(Stage.PREDICTED))
        picture.paste(1, 0, net)
        rows = {ad: outputs.text_y(ad) for ad in outputs.tops}
        draw_columns(picture, lab, left + 2, rows, self.progress("step"))
        if has_foot and wiring:
            picture.text(1, picture.height - 2, wires_legend())
        if has_foot and (visit := self._reached(Stage.CHANCES)):
            roll = lab.mode_of(Microscope).found("roll", "draw") if stage >= Stage.DRAW else None
            chances_strip(picture, visit, left + 2, roll, self._share(Stage.DRAW))
        return picture.block()

    def _words(self, width: int) -> Block:
        if visit := self._reached(Stage.INPUT):
            place = Span(f"{self.lab.stage()}/{STAGES} ", "accent")
            return wrap([place, _explanation(self.lab, visit)], width)
        note = tr("Space lets one visitor in, and walks through what the net does.")
        if self.lab.finished():
            note = tr("Every visitor has come. Press r to start again.")
        return wrap(Span(tr("Loading torch…") if self.page.runner.busy else note, "gold"), width)


@kept
def _labels(
    shops: int, ads: int, came: int | None, drawn: int | None
) -> tuple[dict[int, Line], dict[int, Line]]:
    inputs: dict[int, Line] = {}
    for shop in range(shops):
        name = pad(shop_name(shop), LONGEST_NAME, ">")
        digit = " " if came is None else int(shop == came)
        inputs[shop] = [Span(f"{name} {digit}", "accent" if shop == came else "dim")]
    return inputs, {
        ad: [Span(pad(ad_name(ad), LONGEST_NAME), "accent" if ad == drawn else "")]
        for ad in range(ads)
    }


def _street_rows(room: int) -> int:
    """What is left once each of ten ads has a row, or two if there is room for that."""
    left = room - (2 * LEAST_NET if room >= 32 else LEAST_NET)
    return min(left, room * 2 // 5) if left >= LEAST_STREET else 0


def _explanation(lab: Ads, visit: Visit) -> str:
    ad, settings, found = visit.ad, lab.settings, lab.mode_of(Microscope).found
    return [
        tr(
            "A visitor from {shop}. The input is 1 for that shop and 0 for the others.",
            shop=shop_name(visit.shop),
        ),
        tr(
            "Each hidden unit adds a bias to its weighted sum, and passes that on only if it is "
            "above 0: a ReLU. From those, the net predicts each ad's clicks."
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
        tr("Adam nudges the weights to shrink the loss, and this shop's predictions shift."),
    ][lab.stage() - 1]
