"""The ad net, in the terms that any net is drawn in."""

from collections.abc import Mapping

from rltui.common.language import tr
from rltui.labs.ads.game import UNITS_SHOWN
from rltui.labs.ads.orders import Wiring
from rltui.labs.ads.settings import AdsSettings
from rltui.rl.ads import VIEWERS
from rltui.rl.arrays import Floats
from rltui.ui.drawing.lines import Line
from rltui.ui.views.net import Layer

LEAST_NET = 11
"""Rows for ten units and their heading."""
LONGEST_NAME = 5


def layers_of(
    settings: AdsSettings,
    shop: int | None,
    wiring: Wiring | None,
    predicted: Floats | None,
    labels: tuple[Mapping[int, Line], Mapping[int, Line]],
    ad: int | None,
) -> list[Layer]:
    """Lit as far as is given: the input by `wiring`, and the rest by `predicted`."""
    inputs = wiring.inputs if wiring else None
    focus = 0 if settings.sees_features else shop or 0
    hidden = wiring.hidden if wiring and predicted is not None else None
    known = min(settings.hidden, UNITS_SHOWN)
    return [
        Layer(tr("inputs"), settings.inputs, inputs, labels[0], focus, full=1),
        Layer(tr("hidden units"), settings.hidden, hidden, known=known),
        Layer(tr("outputs"), settings.ads, predicted, labels[1], ad or 0, VIEWERS, chosen=ad),
    ]


def weights_of(wiring: Wiring | None) -> list[Floats] | None:
    return [wiring.into_hidden, wiring.into_ads] if wiring else None
