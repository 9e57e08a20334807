"""One agent's working: counts, estimates and chances, and the update after each pull."""

from rltui.common.language import tr
from rltui.labs.slots.lab import Slots
from rltui.labs.slots.players import Bot
from rltui.labs.slots.settings import DIALS
from rltui.labs.slots.words import money, reason
from rltui.ui.drawing.inks import marker, series_ink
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
from rltui.ui.views.slots.duel import winnings_chart
from rltui.ui.views.view import View


def draw(view: View[Slots], width: int, height: int) -> Block:
    lab, bot = view.lab, view.lab.subject
    assert bot is not None
    doctor = lab.settings.story == "doctor"
    facts = {"made": bot.pulls, "pulls": lab.settings.pulls}
    status: Line = [
        " ",
        Span(f"{marker(lab.chosen + 1)} {bot.agent.label}", "bold " + series_ink(lab.chosen + 1)),
        "   ",
        tr("{made} of {pulls} wards treated", **facts)
        if doctor
        else tr("{made} of {pulls} pulls made", **facts),
    ]
    panel_width = max(width // 3, 29)
    columns = _columns(view, bot, (width - panel_width - 33) // 2, height - 2)
    room = width - widest(columns) - 4
    panel = stack(
        view.part("update", _last_pull(bot, doctor, room)),
        view.part("rule", wrap(Span(_rule(bot), "dim"), room)),
        height=height - 1,
    )
    top = beside(columns, panel[: height - 1])
    room = height - len(top) - 1 - 2 * (height - len(top) > 9)
    return stack(
        [status], top, winnings_chart(view, width - 2, room) if room >= 7 else [], height=height
    )


def _columns(view: View[Slots], bot: Bot, length: int, rows: int) -> Block:
    settings, counts, means = view.lab.settings, bot.counts[0], bot.means[0]
    last = int(bot.last.arm[0]) if bot.last else None
    arms = window(settings.arms, rows, last or 0)
    low, high = (min(means.min(), 0), max(means.max(), 1)) if settings.gaussian else (0, 10)
    doctor = settings.story == "doctor"
    heads = [tr("treatment") if doctor else tr("machine"), tr("count"), tr("estimate")]
    known: list[Cells] = [
        [
            f"{'▶ ' * (arm == last)}{arm + 1}",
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
        rough = "≈ " * (bot.agent.kind == "thompson")
        right = [[Span(rough + tr("chance next"), "dim")]]
        right += [[f"{chances[arm]:6.1%} ", bar(chances[arm], length, "gold")] for arm in arms]
    head, *lines = beside(view.part("estimates", left), view.part("chances", right), gap=0) or [[]]
    lines = [inked(line, "lit" * (arm == last)) for arm, line in zip(arms, lines, strict=False)]
    return [head, *lines]


def _last_pull(bot: Bot, doctor: bool, width: int) -> Block:
    if bot.last is None:
        return []
    arm, reward = int(bot.last.arm[0]), float(bot.last.reward[0])
    count, mean = int(bot.last.count_before[0]), float(bot.last.mean_before[0])
    paid = f"{reward:z.{2 * bot.casino.gaussian}f}"
    result = (
        tr("Treatment {arm} cured {reward}.", arm=arm + 1, reward=paid)
        if doctor
        else tr(
            "Machine {arm} paid {paid}.", arm=arm + 1, paid=money(reward, 2 * bot.casino.gaussian)
        )
    )
    return [
        *wrap(tr("It {reason}.", reason=reason(bot)), width),
        *wrap(Span(result, "bold"), width),
        [Span("(n·μ + r) / (n + 1)", "dim")],
        *wrap(f"= ({count}×{mean:.2f} + {paid}) / {count + 1}", width),
        ["= ", Span(f"{bot.means[0, arm]:.2f}", "good bold")],
    ]


def _rule(bot: Bot) -> str:
    kind, dial = bot.agent
    setting = f"{DIALS[kind].symbol} = {dial:g}" if kind in DIALS else ""
    rules = {
        "random": tr("Its rule: any machine, at random."),
        "greedy": tr("Its rule: always the highest estimate."),
        "epsilon": tr(
            "Its rule: with chance {dial} any machine; otherwise the highest estimate.",
            dial=setting,
        ),
        "softmax": tr(
            "Its rule: chances in proportion to exp(estimate / τ), with {dial}.", dial=setting
        ),
        "ucb": tr("Its rule: the highest estimate + c·√(ln t / n), with {dial}.", dial=setting),
        "thompson": tr("Its rule: imagine a plausible average for each, and take the best."),
    }
    return rules.get(kind, "")
