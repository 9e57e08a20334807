"""What the views of the ad net share."""

from functools import partial

from rltui.common.language import tr
from rltui.labs.ads.lab import Ads
from rltui.ui.drawing.chart import draw_chart
from rltui.ui.drawing.lines import Block, beside
from rltui.ui.drawing.panels import split
from rltui.ui.keys import Key
from rltui.ui.views.ads.billboard import billboard_scene
from rltui.ui.views.ads.scenery import LEAST_STREET
from rltui.ui.views.ads.shop import shop_scene
from rltui.ui.views.training import NeedsTrainer


class NetView(NeedsTrainer[Ads]):
    def compare_key(self) -> Key:
        return self.key("a", tr("compare"), "compare", in_footer=self.lab.training.complete)

    def plotted(self, name: str, width: int, height: int) -> Block:
        return draw_chart(self.lab.mode.charts()[name], width, height)

    def chart(self, name: str, width: int, height: int) -> Block:
        if height < 1 or not self.shows(name):
            return []
        return self.card(name, "", partial(self.plotted, name), width, height)

    def draw_deserted(self, width: int, height: int) -> Block:
        if (rows := min(height, 24)) < LEAST_STREET:
            return []
        left, right = split(width, (1, 3))
        shut = shop_scene(None, left, rows), billboard_scene(None, None, right, rows)
        return beside(*(each.block() for each in shut), gap=1)
