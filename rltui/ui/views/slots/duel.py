"""The duel: a row of machines, the scores and a live chart."""

from rltui.common.language import tr
from rltui.labs.slots.debrief import money
from rltui.labs.slots.lab import Slots
from rltui.ui.drawing.inks import series_ink
from rltui.ui.drawing.lines import Block, Line, Span, bar, beside, cut, stack, table, widest
from rltui.ui.keys import Key, arrows, digits
from rltui.ui.views.slots.debrief import draw_debrief, names
from rltui.ui.views.slots.machines import draw_machines
from rltui.ui.views.slots.view import PACES, SlotsView


class DuelView(SlotsView):
    def opened(self) -> None:
        super().opened()
        self.page.runner.run(self.lab.duel.prepare_replays())

    def about(self) -> str:
        return tr(
            "Each machine has a hidden average. Win more than the agents, who pull whenever "
            "you do. It is fair: the k-th pull of a machine pays the same for everyone. "
            "End gives your remaining pulls to your best machine so far."
        )

    def paces(self) -> tuple[tuple[float, ...], float]:
        return PACES

    def keys(self) -> list[Key]:
        own = self._debrief_keys() if self.lab.finished() else self._playing_keys()
        return [*own, self.arena_key()]

    def _playing_keys(self) -> list[Key]:
        arms, current = self.lab.settings.arms, self.lab.duel.cursor + 1
        return [
            digits(tr("pull"), arms, lambda arm: self.page.act("pull", arm=arm), "pull"),
            self.key("space enter", tr("pull {arm}", arm=current), "pull", arm=current),
            arrows(tr("choose"), self._walk_the_row, "pull", only="left right"),
        ]

    def _debrief_keys(self) -> list[Key]:
        keys = []
        if self.lab.duel.replays is None and not self.page.runner.busy:
            # Not Space, which may still be held down from the last pull.
            keys.append(self.key("end", tr("run the replays"), "finish"))
        keys.append(self.key("n", tr("next casino"), "next_casino"))
        rung = tr("next: {opponent}", opponent=self.lab.next_rung().label)
        keys.append(self.key("u", rung, "climb"))
        if self.lab.settings.arms > 10:
            keys.append(arrows(tr("scroll"), self._walk_the_row, only="left right"))
        return keys

    def _walk_the_row(self, way: str) -> None:
        arm = (self.lab.duel.cursor + (1 if way == "right" else -1)) % self.lab.settings.arms
        self.page.act("look", arm=arm + 1)

    def draw(self, width: int, height: int) -> Block:
        if self.lab.finished():
            return draw_debrief(self, width, height)
        top = [self._status(), *draw_machines(self, width - 1, tall=height >= 19)]
        scores = self.part("scores", _scores(self.lab, width - 2))
        room = height - len(top + scores)
        plot: Block = []
        if self.lab.duel.you.pulls or room > 6:
            plot = self.winnings_chart(width - 2, room - 2 if room > 9 else room)
        return stack(top, scores, plot, height=height)

    def _status(self) -> Line:
        duel, advice = self.lab.duel, ""
        made = tr(
            "{made} of {pulls} pulls made", made=duel.you.pulls, pulls=self.lab.settings.pulls
        )
        if duel.series:
            made += " · " + tr("casino {number}", number=len(duel.series) + 1)
        elif not duel.you.pulls and self.page.allows("pull"):
            advice = tr("Which machine pays best? Press a number to pull it.")
        return [" ", Span(made, "bold"), "   ", Span(advice, "gold")]


def _scores(lab: Slots, width: int) -> Block:
    you, rivals = lab.duel.you, lab.duel.rivals
    last, cents = you.last, int(lab.settings.gaussian)
    yours = (
        tr("won {paid} on machine {arm}", paid=money(last.reward, cents), arm=last.arm + 1)
        if last
        else ""
    )
    totals = [player.winnings for player in (you, *rivals)]
    left = table(
        [
            [name, Span(money(total, cents).rjust(4), "bold")]
            for name, total in zip(names(lab), totals, strict=True)
        ],
        "<>",
    )
    low, length = min(0, *totals), max(width - widest(left) - 44, 4)
    bars: Block = [
        [bar((total - low) / (max(*totals, 1) - low), length, series_ink(i))]
        for i, total in enumerate(totals)
    ]
    room = width - widest(left) - length - 2
    said = [yours, *(rival.reason() for rival in rivals)]
    words: Block = [[Span(cut(text, room), "dim")] for text in said]
    return beside(left, bars, words, gap=1)
