"""The watched agent's last pull and its rule, in words, with the update as a slider."""

from rltui.common.language import tr
from rltui.labs.slots.debrief import money
from rltui.labs.slots.players import Bot
from rltui.ui.drawing.lines import Block, Line, Span, beside, number, text_width, wrap
from rltui.ui.drawing.panels import padding, panel
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.tweens import ease, lerp, phase
from rltui.ui.views.slots.evidence import COIN
from rltui.ui.views.slots.view import SlotsView


def outcome(bot: Bot, doctor: bool) -> str:
    if bot.last is None:
        return ""
    arm, reward, decimals = bot.last.arm + 1, bot.last.reward, _decimals(bot)
    if doctor:
        return tr("Treatment {arm} cured {reward}.", arm=arm, reward=f"{reward:z.{decimals}f}")
    return tr("Machine {arm} paid {paid}.", arm=arm, paid=money(reward, decimals))


def plain_notes(view: SlotsView, bot: Bot, width: int) -> Block:
    """In as few rows as they can take."""
    update, rule = _words(view, bot, width)
    return view.part("update", panel("", update, width)) + view.part("rule", panel("", rule, width))


def notes_and_chart(view: SlotsView, bot: Bot, ink: str, width: int, rows: int) -> Block:
    charted = view.shows("chart") and rows >= 8 and width >= 90
    left = max(width * 9 // 20, 54) if charted else width
    update, rule = _words(view, bot, left - 1)
    if charted and not (update or rule):
        return view.winnings_chart(width, rows)
    if view.shows("update") and rows - len(update + rule) >= 2:
        update += _slider(bot, ink, left - 1 - 2 * padding(left - 1), view.progress("step"))
    below = min(len(rule) + (rows > len(update + rule)), rows) if update else rows
    title = tr("The update") if rows - below * bool(rule) > len(update) else ""
    notes = view.card("update", title, update, left, rows - below * bool(rule)) if update else []
    notes += view.card("rule", "", rule, left, below) if rule else []
    return beside(notes, view.winnings_chart(width - left, rows) if charted else [], gap=0)


def _decimals(bot: Bot) -> int:
    return 2 if bot.casino.machines.gaussian else 0


def _words(view: SlotsView, bot: Bot, width: int) -> tuple[Block, Block]:
    """The update and the rule, for a panel of this width. A hidden one is empty."""
    room, rule = width - 2 * padding(width), bot.entrant.rule
    said = _update(bot, view.lab.settings.story == "doctor") if view.shows("update") else []
    update = [row for line in said for row in wrap(line, room)]
    return update, wrap(Span(rule, "dim"), room) if rule and view.shows("rule") else []


def _update(bot: Bot, doctor: bool) -> list[Line]:
    formula = Span("(n·μ + r) / (n + 1)", "dim")
    if bot.last is None:
        return [[Span(tr("Each result r will move one estimate μ:"), "dim")], [formula]]
    arm, reward, count, mean = bot.last
    paid = Span(f"{reward:z.{_decimals(bot)}f}", "gold")
    new = Span(f"{bot.means[arm]:.2f}", "bold")
    return [
        [tr("It {reason}.", reason=bot.reason()), " ", Span(outcome(bot, doctor), "bold")],
        [formula, f" = ({count}×{mean:.2f} + ", paid, f") / {count + 1} = ", new],
    ]


def _slider(bot: Bot, ink: str, width: int, share: float) -> Block:
    """The estimate goes from where it was toward the result, by one part in n + 1."""
    if bot.last is None or bot.last.reward == bot.last.mean_before:
        return []
    _, reward, count, before = bot.last
    picture = Picture(width, 2)
    ends = sorted(
        [
            (before, Span(f"μ {number(before, 2)}", "dim")),
            (reward, Span(f"r {number(reward, _decimals(bot))}", "gold")),
        ],
        key=lambda end: end[0],
    )
    (_, lower), (_, higher) = ends
    left, right = text_width(lower.text) + 1, width - text_width(higher.text) - 3
    start, end = (left, right) if before < reward else (right, left)
    now = lerp(start, end, ease(phase(share, 0.6, 1)) / (count + 1))
    picture.text(0, 2, [lower])
    picture.text(width, 2, [higher], align=">")
    picture.rect(left, 2, right - left + 2, 1, "faint")
    picture.rect(min(start, now), 2, abs(now - start) + 2, 1, ink)
    picture.rect(end, 1, 2, 3, COIN)
    picture.rect(now, 1, 2, 3, "text")
    return picture.block()
