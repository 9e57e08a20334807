"""One agent's working: counts, estimates and chances, and the update after each pull."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rltui.common.language import tr
from rltui.labs.slots.bot import Bot
from rltui.labs.slots.entrants import Entrant
from rltui.labs.slots.watch import Watch
from rltui.rl.arrays import Floats
from rltui.ui.drawing.lines import Block, Line, Span, inked, wrap
from rltui.ui.drawing.picture import Picture
from rltui.ui.keys import Key
from rltui.ui.views.slots.cabinets import model_for
from rltui.ui.views.slots.cast import Character, robot
from rltui.ui.views.slots.evidence import (
    TRUTH,
    Evidence,
    draw_evidence,
    figures_line,
    numbers_line,
    times,
)
from rltui.ui.views.slots.layout import (
    LABELS,
    ROOMY,
    Row,
    Tier,
    give_spare,
    grant,
    line_by_line,
    row_of,
)
from rltui.ui.views.slots.meters import lying
from rltui.ui.views.slots.notes import notes_and_chart, outcome, plain_notes
from rltui.ui.views.slots.past import past_of
from rltui.ui.views.slots.preferences import draw_preferences, preference_figures
from rltui.ui.views.slots.stage import Visitor, draw_stage, faces_of, overview, visitor
from rltui.ui.views.slots.view import PACES, PULL_SECONDS, AgentsView, status_line
from rltui.ui.views.slots.ward import draw_shelf, draw_ward


class SceneSizes(NamedTuple):
    least: Tier
    small: Tier
    larger: Tier
    largest: Tier


WARD_SIZES = SceneSizes(
    least={"machines": 3, "ward": 3},
    small={"machines": 5, "ward": 6},
    larger={"machines": 8, "ward": 8},
    largest={"ward": 9, "machines": 10},
)


class WatchView(AgentsView):
    def about(self) -> str:
        return (
            tr(
                "One agent plays alone and shows its working: how often it has pulled each "
                "machine, what it thinks each pays, and its chance of choosing each next. "
                "A band is its doubt: UCB's bonus, or where 90% of Thompson's guesses fall."
            )
            + " "
            + tr(
                "With drift or a step size, each column runs from past to present, and a payout "
                "fades as it loses its say. The gradient agent shows preferences, H, instead."
            )
        )

    def paces(self) -> tuple[tuple[float, ...], float]:
        return PACES

    @property
    def doctor(self) -> bool:
        return self.lab.settings.story == "doctor"

    def keys(self) -> list[Key]:
        verb = tr("treat") if self.doctor else tr("pull")
        step = self.key(self.go_keys(), verb, "step", in_footer=not self.lab.finished())
        return [step, *self.agent_keys(), self.arena_key()]

    def motion_seconds(self, action: str) -> float:
        return PULL_SECONDS if action == "step" and not self.lab.finished() else 0

    def draw_with(self, entrant: Entrant, width: int, height: int) -> Block:
        bot, arms = self.lab.mode_of(Watch).player, self.lab.settings.arms
        assert bot is not None
        who = robot(self.lab.chosen, entrant)
        guest = visitor(who._replace(head="doctor", body="doctor") if self.doctor else who, bot)
        row = row_of(arms, guest.arm or 0, width)
        strip = self.part("machines", overview(row, arms, [guest]))
        notes = plain_notes(self, bot, row.width)
        chances = bot.chances() if self.shows("chances") else None
        rows = self._share_out(row, height - 1 - len(strip), len(notes), chances is not None, bot)
        if rows["notes"] > len(notes):
            notes = notes_and_chart(self, bot, who.ink, row.width + 1, rows["notes"])
        odds = [] if chances is None else _chances(bot, chances, who.ink, row, rows["chances"])
        return [
            self._status(bot, who, width),
            *strip,
            *self.part("machines", self._scene(bot, guest, row, rows)),
            *self.part("estimates", self._estimates(bot, row, rows["estimates"])),
            *self.part("chances", odds),
            *[[]] * rows["gap"],
            *notes[: rows["notes"]],
        ]

    def _share_out(
        self, row: Row, height: int, notes: int, chances: bool, bot: Bot
    ) -> Counter[str]:
        charted, scene = self.shows("chart"), self._scene_sizes(row, height)
        doubts = bool(bot.doubts() or bot.has_preferences or self._over_time(bot))
        foot = 8 if charted and height >= ROOMY else 6 * bool(notes)
        bare = {
            "estimates": len(self._figures(bot, row)),
            "chances": 1,
            "machines": scene.least["machines"],
        }
        plotted = {**scene.least, "estimates": 6}
        banded = {"estimates": 9 * doubts, "chances": 2}
        legible = {"estimates": 8, **scene.small}
        comfortable = {"estimates": 9, **scene.larger}
        detailed = {"estimates": 14 * doubts, "notes": min(foot, 6)}
        roomy = {"gap": 1, "notes": foot, "chances": 3, "estimates": 14}
        grand = {**scene.largest, "notes": height // 5 * charted, "chances": 4}
        words = line_by_line("notes", notes)
        if bot.has_preferences or self._over_time(bot):  # the picture is the point
            words.insert(1, {"estimates": 7})
        tiers = [bare, *words, plotted, banded, legible, comfortable, detailed, roomy, grand]
        unwanted = self.hidden("machines", "estimates") + ([] if chances else ["chances"])
        rows = grant(height, tiers, unwanted + ([] if self.shows("machines") else ["ward"]))
        give_spare(rows, "estimates", "machines", "chances")
        return rows

    def _scene_sizes(self, row: Row, height: int) -> SceneSizes:
        if self.doctor:
            return WARD_SIZES
        cabinets = model_for(row.pitch, height * 2 // 5).rows
        return SceneSizes(*({"machines": rows} for rows in (4, 8, min(cabinets, 13), cabinets)))

    def _scene(self, bot: Bot, guest: Visitor, row: Row, rows: Counter[str]) -> Block:
        share = self.progress("step")
        if not self.doctor:
            faces = faces_of(bot, row, guest.arm, share)
            return draw_stage(row, rows["machines"], faces, [guest], share).block()
        caption = outcome(bot, doctor=True) or tr("Ten patients are waiting.")
        ward = draw_ward(bot, [caption], row.width, rows["ward"], share)
        return ward.block() + draw_shelf(row, rows["machines"], guest, share).block()

    def _over_time(self, bot: Bot) -> bool:
        return bool(self.lab.settings.drift or bot.step_size)

    def _truth(self, bot: Bot) -> list[float]:
        """Shown only if it moves."""
        return bot.casino.means.tolist() if self.lab.settings.drift and self.shows("truth") else []

    def _estimates(self, bot: Bot, row: Row, rows: int) -> Block:
        if not rows:
            return []
        figures, share = self._figures(bot, row), self.progress("step")
        if bot.has_preferences:
            return [*draw_preferences(bot, row, rows - len(figures), share), *figures]
        band = bot.entrant.strategy.working.band if self.shows("doubts") else ""
        evidence = Evidence(
            bot,
            bot.last.arm if bot.last else None,
            guesses_untried=True,
            doubts=bot.doubts() if self.shows("doubts") else [],
            band=tr(band) if band else "",
            guesses=bot.guesses(),
            truth=self._truth(bot),
            dollars=not self.doctor,
            past=past_of(bot, self.lab.settings.pulls) if self._over_time(bot) else None,
        )
        return [*draw_evidence(evidence, row, rows - len(figures), share), *figures]

    def _figures(self, bot: Bot, row: Row) -> Block:
        """The rows of numbers under the machines."""

        def line(label: str, values: Sequence[float], ink: str) -> Line:
            return numbers_line(row, label, values, ink, lit)

        lit, truth = bot.last.arm if bot.last else None, self._truth(bot)
        lines = [line(tr("truth"), truth, f"{TRUTH} bold")] if truth else []
        if bot.has_preferences:
            return lines + preference_figures(bot, row)
        lines.append(line(tr("estimate"), bot.means.tolist(), "bold"))
        doubts = bot.doubts() if self.shows("doubts") else []
        if doubts and bot.entrant.kind == "ucb":
            lines.append(line(tr("+ bonus"), [doubt.width for doubt in doubts], "series6"))
            lines.append(line(tr("= bound"), [doubt.high for doubt in doubts], "series6 bold"))
        elif doubts:
            lines.append(line(tr("◇ guess"), bot.guesses(), "series6"))
        counts = (Span(times(bot.counts[arm], row), "dim") for arm in row.arms)
        return [*lines, figures_line(row, tr("count"), counts, lit)]

    def _status(self, bot: Bot, who: Character, width: int) -> Line:
        facts = {"made": bot.pulls, "pulls": self.lab.settings.pulls}
        if self.doctor:
            made = tr("{made} of {pulls} wards treated", **facts)
        else:
            made = tr("{made} of {pulls} pulls made", **facts)
        if (earlier := int(bot.counts.sum()) - bot.pulls) > 0:
            made += tr(", after {count:,} earlier", count=earlier)
        advice = (
            tr("Space lets it choose.") if not bot.counts.any() and self.page.allows("step") else ""
        )
        done = bot.pulls / self.lab.settings.pulls
        return status_line([*inked([who.tag], "bold"), "   ", made], advice, done, width)


def _chances(bot: Bot, chances: Floats, ink: str, row: Row, rows: int) -> Block:
    """A bar under each machine, as long as its chance of being chosen next."""
    if not rows:
        return []
    picture, rough = Picture(row.width, rows), "≈" if bot.working.rough else ""
    foot, thick = picture.height - 2, min(rows - 1, max(rows - 2, 1))
    for arm in row.arms:
        x, width, chance = row.edge(arm), row.pitch - 1, float(chances[arm])
        picture.rect(x, foot - 2 * thick, width, 2 * thick, "track")
        lying(picture, x, foot - 2 * thick, width * chance, thick, ink)
        picture.text(row.middle(arm), foot, f"{chance:.{0 if rough else 1}%}", "bold", "^")
    label = wrap(tr("chance next"), LABELS - 1) if rows > 1 else [[tr("chance")]]
    for up, words in enumerate(reversed(label)):
        picture.text(LABELS, foot - 2 * up, [rough * (not up), *words], "dim", ">")
    return picture.block()
