"""The duel: a row of machines, the scores and a live chart."""

from collections import Counter
from functools import partial
from math import ceil

from rltui.common.language import tr
from rltui.labs.slots.debrief import money
from rltui.labs.slots.lab import Slots
from rltui.ui.drawing.cells import Click
from rltui.ui.drawing.lines import Block, Line, Span, beside
from rltui.ui.drawing.panels import panel, split
from rltui.ui.keys import Key, arrows, digits
from rltui.ui.views.slots.cabinets import model_for
from rltui.ui.views.slots.cast import duellists
from rltui.ui.views.slots.debrief import draw_debrief
from rltui.ui.views.slots.evidence import Evidence, draw_evidence, your_figures
from rltui.ui.views.slots.lanes import Lane, draw_lanes
from rltui.ui.views.slots.layout import Row, give_spare, grant, row_of
from rltui.ui.views.slots.stage import Visitor, draw_stage, faces_of, overview, visitor
from rltui.ui.views.slots.view import PACES, PULL_SECONDS, SlotsView, status_line


class DuelView(SlotsView):
    def opened(self) -> None:
        super().opened()
        self.page.runner.run(self.lab.duel.prepare_replays())

    def about(self) -> str:
        about = tr(
            "Each machine has a hidden average. Win more than the agents, who pull whenever "
            "you do. It is fair: the k-th pull of a machine pays the same for everyone. "
            "End gives your remaining pulls to your best machine so far."
        )
        drifting = tr(
            "Here the averages drift, alike for all, so a machine pays the same to everyone who "
            "pulls it at the same moment instead."
        )
        return f"{about} {drifting}" if self.lab.settings.drift else about

    def paces(self) -> tuple[tuple[float, ...], float]:
        return PACES

    def keys(self) -> list[Key]:
        if self.is_editing():
            return [*self.workshop.keys(), self.arena_key()]
        if self.lab.finished():
            return [*self._debrief_keys(), *self.workshop.keys(), self.arena_key()]
        return [*self._playing_keys(), self.arena_key()]

    def _playing_keys(self) -> list[Key]:
        arms, current = self.lab.settings.arms, self.lab.duel.cursor + 1
        return [
            digits(tr("pull"), arms, lambda arm: self.page.act("pull", arm=arm), "pull"),
            *self.workshop.keys(),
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

    def motion_seconds(self, action: str) -> float:
        endings = ("finish", "play_well") if self.lab.finished() else ()
        return PULL_SECONDS if action in ("pull", "step", *endings) else 0

    def draw_game(self, width: int, height: int) -> Block:
        if self.lab.finished():
            return draw_debrief(self, width, height)
        row = row_of(self.lab.settings.arms, self.lab.duel.cursor, width)
        visitors = self._visitors()
        strip = self.part("machines", overview(row, self.lab.settings.arms, visitors))
        rows = self._share_out(row, height - 1 - len(strip))
        return [
            self._status(width),
            *strip,
            *self.part("machines", self._floor(row, rows["machines"], visitors)),
            *self.part("averages", self._findings(row, rows["averages"])),
            *[[]] * rows["gap"],
            *self._scores_and_chart(row.width + 1, rows["foot"]),
        ]

    def _share_out(self, row: Row, height: int) -> Counter[str]:
        players, charted = len(self.lab.duel.players), self.shows("chart")
        cabinets = model_for(row.pitch, height * 2 // 5 + 2).rows
        lanes = 3 * players
        bare = {"machines": 4, "averages": 2, "foot": ceil(players / 3)}
        two_abreast = {"foot": ceil(players / 2)}
        plotted = {"foot": min(players, 3), "machines": 8, "averages": 6}
        legible = {"averages": 8, "foot": min(players, 7)}
        comfortable = {"averages": 9, "machines": min(cabinets, 13), "gap": 1}
        detailed = {"foot": 9 if charted else min(lanes, 9), "averages": 14}
        roomy = {"machines": cabinets, "foot": height // 4 + 1 if charted else min(lanes, 12)}
        grand = {"machines": cabinets + 2, "foot": height // 3 * charted}
        tiers = [bare, two_abreast, plotted, legible, comfortable, detailed, roomy, grand]
        unwanted = self.hidden("machines", "averages")
        if not (charted or self.shows("scores")):
            unwanted += ["foot", "gap"]
        rows = grant(height, tiers, unwanted)
        give_spare(rows, "averages", "machines", "foot")
        return rows

    def _visitors(self) -> list[Visitor]:
        duel = self.lab.duel
        you, *rivals = map(visitor, duellists(self.lab), duel.players)
        if you.arm != duel.cursor:
            you = you._replace(arm=duel.cursor, came_from=duel.cursor)
        return [you, *rivals] if self.shows("rivals") else [you]

    def _floor(self, row: Row, rows: int, visitors: list[Visitor]) -> Block:
        """With nothing to line up with beneath them, they may stand larger, in two aisles."""
        duel, share, aisles = self.lab.duel, self.progress("pull", "step"), [row]
        half = ceil(len(row.arms) / 2)
        pitch = (row.width - 2) // half
        if (
            not self.shows("averages")
            and model_for(pitch, rows // 2).size > model_for(row.pitch, rows).size
        ):
            left = (row.width - pitch * half) // 2 + 1
            aisles = [
                Row(arms, row.width, left, pitch) for arms in (row.arms[:half], row.arms[half:])
            ]
        lines: Block = []
        for aisle, tall in zip(aisles, split(rows, [1] * len(aisles), 0), strict=True):
            faces = faces_of(duel.you, aisle, duel.cursor, share)
            here = [each for each in visitors if each.arm is not None or not lines]
            lines += draw_stage(aisle, tall, faces, here, share, self._pulling).block()
        return lines

    def _pulling(self, arm: int) -> Click:
        return self.acting("pull", arm=arm + 1)

    def _findings(self, row: Row, rows: int) -> Block:
        you, cursor = self.lab.duel.you, self.lab.duel.cursor
        evidence = Evidence(you, cursor)
        piles = draw_evidence(evidence, row, rows - 2, self.progress("pull", "step"))
        return [*piles, *your_figures(you, row, cursor)] if rows else []

    def _scores_and_chart(self, width: int, rows: int) -> Block:
        if rows < max(8, len(self.lab.duel.players)) or width < 90 or not self.shows("chart"):
            return self._scores(width, rows)
        left = max(width * 9 // 20, 56) if self.shows("scores") else 0
        scores = self.page.motion.once(("scores", left, rows), lambda: self._scores(left, rows))
        return beside(scores, self.winnings_chart(width - left, rows), gap=0)

    def _scores(self, width: int, rows: int) -> Block:
        """In several columns, if there are more players than rows."""
        if not (rows and self.shows("scores")):
            return []
        lanes, columns = _lanes(self.lab, self.is_editing()), []
        groups = [lanes[first : first + rows] for first in range(0, len(lanes), rows)]
        for group, room in zip(groups, split(width - 1, [1] * len(groups), 0), strict=True):
            columns.append(panel("", partial(draw_lanes, group), room, rows))
        return self.part("scores", beside(*columns, gap=0))

    def _status(self, width: int) -> Line:
        duel, advice, pulls = self.lab.duel, "", self.lab.settings.pulls
        made = tr("{made} of {pulls} pulls made", made=duel.you.pulls, pulls=pulls)
        if (number := len(duel.series) + 1) <= (series := self.lab.settings.series):
            made += " · " + tr("casino {number} of {series}", number=number, series=series)
        elif duel.series:
            made += " · " + tr("casino {number}", number=number)
        untouched = not (duel.series or series or duel.you.pulls)
        if self.is_editing():
            advice = "" if untouched else tr("An edit starts the duel again.")
        elif untouched and self.page.allows("pull"):
            advice = tr("Which machine pays best? Press a number to pull it.")
        return status_line([Span(made, "bold")], advice, duel.you.pulls / pulls, width)


def _lanes(lab: Slots, editing: bool) -> list[Lane]:
    duel, cents, yours = lab.duel, int(lab.settings.gaussian), ""
    if last := duel.you.last:
        yours = tr("got {paid} on machine {arm}", paid=money(last.reward, cents), arm=last.arm + 1)
    said = [yours, *(rival.reason() for rival in duel.rivals)]
    totals = [player.winnings for player in duel.players]
    low, high = min(0, *totals), max(*totals, 1)
    return [
        Lane(
            who,
            [("▶ " if place == lab.chosen + 1 else "  ") * editing, who.tag],
            (total - low) / (high - low) if duel.rivals else None,
            [Span(money(total, cents).rjust(4), "bold")],
            words,
        )
        for place, (who, total, words) in enumerate(zip(duellists(lab), totals, said, strict=True))
    ]
