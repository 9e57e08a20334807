"""What the ad lab's views share: starting the trainer early, and saying why it can't run."""

from functools import partial

from rltui.common.language import tr
from rltui.labs.ads.lab import Ads
from rltui.ui.drawing.chart import draw_chart
from rltui.ui.drawing.lines import Block, Span, beside, indent, wrap
from rltui.ui.drawing.panels import split
from rltui.ui.keys import Key
from rltui.ui.views.ads.billboard import billboard_scene
from rltui.ui.views.ads.scenery import LEAST_STREET
from rltui.ui.views.ads.shop import shop_scene
from rltui.ui.views.view import View


class AdsView(View[Ads]):
    def opened(self) -> None:
        if self.lab.trainer.trouble is None:
            self.lab.trainer.start()


class NetView(AdsView):
    """A view that needs torch."""

    def draw_net(self, width: int, height: int) -> Block:
        raise NotImplementedError

    def net_keys(self) -> list[Key]:
        raise NotImplementedError

    def net_paces(self) -> tuple[tuple[float, ...], float] | None:
        return None

    def is_out_of_order(self) -> bool:
        return self.lab.trainer.trouble is not None

    def compare_key(self) -> Key:
        return self.key("a", tr("compare"), "compare", in_footer=self.lab.training.complete)

    def plotted(self, name: str, width: int, height: int) -> Block:
        return draw_chart(self.lab.mode.charts()[name], width, height)

    def chart(self, name: str, width: int, height: int) -> Block:
        if height < 1 or not self.shows(name):
            return []
        return self.card(name, "", partial(self.plotted, name), width, height)

    def paces(self) -> tuple[tuple[float, ...], float] | None:
        return None if self.is_out_of_order() else self.net_paces()

    def keys(self) -> list[Key]:
        if not self.is_out_of_order():
            return self.net_keys()
        return [
            self.key("r enter", tr("restart"), "restart"),
            self.key("space", tr("by hand"), "show", mode="hand"),
        ]

    def draw(self, width: int, height: int) -> Block:
        if not self.is_out_of_order():
            return self.draw_net(width, height)
        if self.page.allows("restart"):
            advice = tr(
                "Press r to start it again, or Space to choose ads by hand. The other labs still "
                "work."
            )
        else:
            advice = tr("PgDn skips this step, and Esc leaves. Lessons in other labs still work.")
        why = Span(str(self.lab.trainer.trouble), "bad bold")
        words = [[], *wrap(why, width - 2), [], *wrap(advice, width - 2)]
        rows = min(height - len(words) - 1, 24)
        if rows < LEAST_STREET:
            return indent(words)
        left, right = split(width - 2, (1, 3))
        shut = shop_scene(None, left, rows), billboard_scene(None, None, right, rows)
        return indent([*words, [], *beside(*(each.block() for each in shut), gap=1)])
