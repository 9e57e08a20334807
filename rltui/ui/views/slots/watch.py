"""One agent's working: counts, estimates and chances, and the update after each pull."""

from rltui.common.language import tr
from rltui.labs.slots.debrief import money
from rltui.labs.slots.entrants import Entrant
from rltui.labs.slots.players import Bot
from rltui.labs.slots.watch import Watch
from rltui.ui.drawing.lines import (
    Block,
    Cells,
    Line,
    Span,
    bar,
    beside,
    inked,
    number,
    stack,
    table,
    widest,
    window,
    wrap,
)
from rltui.ui.keys import Key
from rltui.ui.views.slots.view import PACES, AgentsView, name_tag


class WatchView(AgentsView):
    def about(self) -> str:
        return tr(
            "One agent plays alone and shows its working: how often it has pulled each "
            "machine, what it thinks each pays, and its chance of choosing each next."
        )

    def paces(self) -> tuple[tuple[float, ...], float]:
        return PACES

    @property
    def doctor(self) -> bool:
        return self.lab.settings.story == "doctor"

    def keys(self) -> list[Key]:
        verb = tr("treat") if self.doctor else tr("pull")
        step = self.key("space enter", verb, "step", in_footer=not self.lab.finished())
        return [step, *self.agent_keys(), self.arena_key()]

    def draw_with(self, entrant: Entrant, width: int, height: int) -> Block:
        bot = self.lab.mode_of(Watch).player
        assert bot is not None
        panel_width = max(width // 3, 29)
        columns = _columns(self, bot, (width - panel_width - 33) // 2, height - 2)
        room = width - widest(columns) - 4
        panel = stack(
            self.part("update", _last_pull(bot, self.doctor, room)),
            self.part("rule", wrap(Span(entrant.rule, "dim"), room)),
            height=height - 1,
        )
        top = beside(columns, panel[: height - 1])
        below = height - len(top)
        room = below - 3 if below > 9 else below - 1
        plot = self.winnings_chart(width - 2, room) if room >= 7 else []
        return stack([self._status(bot)], top, plot, height=height)

    def _status(self, bot: Bot) -> Line:
        name = name_tag(self.lab.chosen + 1, bot.entrant.label)
        facts = {"made": bot.pulls, "pulls": self.lab.settings.pulls}
        if self.doctor:
            made = tr("{made} of {pulls} wards treated", **facts)
        else:
            made = tr("{made} of {pulls} pulls made", **facts)
        return [" ", *inked([name], "bold"), "   ", made]


def _columns(view: WatchView, bot: Bot, length: int, rows: int) -> Block:
    settings, counts, means = view.lab.settings, bot.counts, bot.means
    last = bot.last.arm if bot.last else None
    arms = window(settings.arms, rows, last or 0)
    low, high = (min(means.min(), 0), max(means.max(), 1)) if settings.gaussian else (0, 10)
    heads = [tr("treatment") if view.doctor else tr("machine"), tr("count"), tr("estimate")]
    known: list[Cells] = [
        [
            f"▶ {arm + 1}" if arm == last else str(arm + 1),
            str(counts[arm]),
            [
                number(means[arm], 2, 5).rjust(5),
                " ",
                bar((means[arm] - low) / (high - low), length, "series0"),
            ],
        ]
        for arm in arms
    ]
    left = table([[Span(head, "dim") for head in heads], *known], ">><", gap=1)
    right: Block = []
    if (chances := bot.chances()) is not None:
        rough = "≈ " if bot.working.rough else ""
        right = [[Span(rough + tr("chance next"), "dim")]]
        right += [[f"{chances[arm]:6.1%} ", bar(chances[arm], length, "gold")] for arm in arms]
    head, *lines = beside(view.part("estimates", left), view.part("chances", right), gap=0) or [[]]
    shown = zip(arms, lines, strict=False)
    return [head, *(inked(line, "lit") if arm == last else line for arm, line in shown)]


def _last_pull(bot: Bot, doctor: bool, width: int) -> Block:
    if bot.last is None:
        return []
    arm, reward, count, mean = bot.last
    decimals = 2 if bot.casino.machines.gaussian else 0
    paid = f"{reward:z.{decimals}f}"
    if doctor:
        result = tr("Treatment {arm} cured {reward}.", arm=arm + 1, reward=paid)
    else:
        result = tr("Machine {arm} paid {paid}.", arm=arm + 1, paid=money(reward, decimals))
    return [
        *wrap(tr("It {reason}.", reason=bot.reason()), width),
        *wrap(Span(result, "bold"), width),
        [Span("(n·μ + r) / (n + 1)", "dim")],
        *wrap(f"= ({count}×{mean:.2f} + {paid}) / {count + 1}", width),
        ["= ", Span(f"{bot.means[arm]:.2f}", "good bold")],
    ]
