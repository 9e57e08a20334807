"""The ad lab's keys, and which picture each mode shows."""

from rltui.common.language import tr
from rltui.labs.ads.lab import Ads, blow_up_warning
from rltui.ui.drawing.lines import Block, Span, indent, stack, wrap
from rltui.ui.keys import STEPS, Key, arrows, digits
from rltui.ui.views.ads import curves, microscope, tables
from rltui.ui.views.view import FLAT_OUT, View


class AdsView(View[Ads]):
    focus = (0, 0)
    """The shop and ad to keep in sight, where the tables must scroll."""

    def opened(self) -> None:
        if self.lab.trainer.trouble is None:
            self.lab.trainer.start()

    def about(self) -> str:
        return {
            "train": tr(
                "A neural network picks an ad for each visitor and learns from the clicks. "
                "The chart shows its average over the last 50 visitors. Change a setting, and "
                "the last run stays as a ghost to compare with."
            ),
            "beliefs": tr(
                "What the net predicts for each shop and ad, beside the truth that it never "
                "sees. It learns only about the ads that it shows, so the rest stay misjudged."
            ),
            "microscope": tr(
                "One visitor's training step, in eight stages, with the real numbers."
            ),
            "hand": tr(
                "Visitors come from different shops. Pick an ad for each; ten viewers see it, "
                "and you count the clicks."
            ),
            "compare": tr(
                "32 nets of each recipe train in the same 32 worlds, beside a plain table. ± is "
                "the standard error."
            ),
        }[self.lab.mode]

    def paces(self) -> tuple[tuple[float, ...], float] | None:
        if self._is_out_of_order():
            return None
        if self.lab.mode == "microscope":
            return (0.5, 1, 2), 1
        return (
            ((1, 4, 12, 60, 333, 1000, FLAT_OUT), 333)
            if self.lab.mode in ("train", "beliefs")
            else None
        )

    def keys(self) -> list[Key]:
        lab = self.lab
        if self._is_out_of_order():
            return [
                self.key("r enter", tr("restart"), "restart"),
                self.key("space", tr("by hand"), "show", mode="hand"),
            ]
        if lab.mode == "hand":
            return [
                digits(
                    tr("show ad"),
                    lab.settings.ads,
                    lambda ad: self.page.act("advertise", ad=ad),
                    "advertise",
                ),
                arrows(tr("choose"), self._choose, "advertise", only="left right"),
                self.key(
                    "enter space",
                    tr("show ad {ad}", ad=lab.cursor + 1),
                    "advertise",
                    ad=lab.cursor + 1,
                ),
            ]
        if lab.mode == "compare":
            return [self.key("space enter a", tr("compare"), "compare")]
        step = self.key(
            "space enter",
            tr("next stage") if lab.mode == "microscope" else tr("one visitor"),
            "step",
        )
        scroll = [arrows(tr("scroll"), self._scroll)] * (max(lab.truth.shape) > 10)
        return [
            step,
            *scroll,
            self.key("a", tr("compare"), "compare", in_footer=lab.training.complete),
        ]

    def _choose(self, way: str) -> None:
        self.page.act("look", ad=(self.lab.cursor + STEPS[way][0]) % self.lab.settings.ads + 1)

    def _scroll(self, way: str) -> None:
        (shop, ad), (across, down), settings = self.focus, STEPS[way], self.lab.settings
        self.focus = (
            min(max(shop + 5 * down, 0), settings.sites - 1),
            min(max(ad + 5 * across, 0), settings.ads - 1),
        )

    def draw(self, width: int, height: int) -> Block:
        lab = self.lab
        if lab.mode == "hand":
            return tables.by_hand(self, width, height)
        if self._is_out_of_order():
            return self._trouble(width - 2)
        if lab.mode == "compare":
            return curves.comparison(self, width, height)
        if lab.mode == "microscope":
            return microscope.draw(self, width, height)
        top = self.part("summary", self._summary(width - 2))
        if lab.mode == "beliefs":
            below = tables.beliefs(self, self.focus, width, height - len(top) * (height > 14))
            top *= height > 14
            room = height - len(top) - len(below) - 2 * (height > 25)
            return stack(
                top,
                below,
                curves.reward_chart(self, width - 2, room) if room >= 8 else [],
                height=height,
            )
        below = (
            tables.beliefs(self, self.focus, width, 14)
            if height >= 34 and self.shows("beliefs")
            else []
        )
        room = height - len(top) - len(below) - 2 * bool(below)
        return stack(top, curves.progress(self, width, room), below, height=height)

    def _is_out_of_order(self) -> bool:
        """Choosing by hand needs no net, and nor does the true table on its own."""
        mode = self.lab.mode
        needs_net = self.shows("beliefs") if mode == "beliefs" else mode != "hand"
        return needs_net and self.lab.trainer.trouble is not None

    def _trouble(self, width: int) -> Block:
        if self.page.allows("restart"):
            advice = tr(
                "Press r to start it again, or Space to choose ads by hand. The other labs still "
                "work."
            )
        else:
            advice = tr("PgDn skips this step, and Esc leaves. Lessons in other labs still work.")
        why = Span(str(self.lab.trainer.trouble), "bad bold")
        return indent([[], *wrap(why, width), [], *wrap(advice, width)])

    def _summary(self, width: int) -> Block:
        lab = self.lab
        if lab.blew_up():
            return wrap(Span(blow_up_warning(), "bad bold"), width)
        visitors = Span(
            tr("{done:,} of {steps:,} visitors", done=lab.steps_done(), steps=lab.settings.steps),
            "bold",
        )
        if (average := lab.average()) is None:
            loading = self.page.runner.busy or self.page.playback.playing
            note = (
                tr("Loading torch…")
                if loading
                else tr("Press p to train the net.") * self.page.allows("step")
            )
            return [[visitors, "   ", Span(note, "gold")]]
        figures = tr(
            "clicks {average:.1f}   regret {regret:,.0f}   best ads found {found:.0f}/{sites}",
            average=average,
            regret=lab.regret(),
            found=lab.best_ads_found(),
            sites=lab.settings.sites,
        )
        return wrap([visitors, "   ", figures], width)
