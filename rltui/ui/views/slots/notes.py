"""The watched agent's last pull and its rule, in words, with the update as a slider."""

from rltui.common.language import tr
from rltui.labs.slots.bot import Bot
from rltui.labs.slots.debrief import money
from rltui.ui.drawing.inks import signed
from rltui.ui.drawing.lines import Block, Line, Span, beside, bracketed, number, text_width, wrap
from rltui.ui.drawing.panels import padding, panel
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.tweens import ease, lerp, phase
from rltui.ui.views.slots.evidence import coin_colour
from rltui.ui.views.slots.meters import marks
from rltui.ui.views.slots.view import SlotsView

SAYS = 5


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
    sums = _nudging if bot.has_preferences else _stepping if bot.step_size else _averaging
    if bot.last is None:
        return sums(bot)
    said: Line = [tr("It {reason}.", reason=bot.reason()), " ", Span(outcome(bot, doctor), "bold")]
    doubt = bot.doubt_in_numbers()
    doubts: list[Line] = [[Span(doubt[0], "dim"), " ", Span(doubt[1], "series6")]] if doubt else []
    return [said, *sums(bot), *doubts]


def _paid(bot: Bot, reward: float) -> Span:
    return Span(f"{reward:z.{_decimals(bot)}f}", "gold")


def _term(value: float) -> str:
    return bracketed(number(value, 2, 16))


def _stepping(bot: Bot) -> list[Line]:
    formula = Span("Q + α·(r − Q)", "dim")
    if bot.last is None:
        words = tr("Each result r will move one estimate Q a share α of the way:")
        return [[Span(words, "dim"), " ", formula]]
    arm, reward, _, mean = bot.last
    start = f" = {number(mean, 2, 16)} + {bot.step_size:g}×("
    new = Span(number(bot.means[arm], 2, 16), "bold")
    says = "  ".join(f"{say:.0%}" for say in bot.says(SAYS))
    return [
        [formula, start, _paid(bot, reward), f" − {_term(mean)}) = ", new],
        [Span(tr("Each result's say, newest first:"), "dim"), " ", Span(says, "gold")],
    ]


def _nudging(bot: Bot) -> list[Line]:
    against = tr("baseline") if bot.agent.dials.baseline else "0"
    formula = Span(tr("push = α·(r − {baseline})", baseline=against), "dim")
    if bot.last is None or (nudge := bot.nudge()) is None:
        return [[Span(tr("Each result r will nudge every preference:"), "dim"), " ", formula]]
    arm, reward, *_ = bot.last
    push, move = (f"{value:+z.2f}" for value in (nudge.push, nudge.moves[arm]))
    ink = f"{signed(nudge.push)} bold"
    sums: Line = [f" = {nudge.alpha:g}×(", _paid(bot, reward), f" − {_term(nudge.baseline)}) = "]
    own = tr("This H: push × (1 − its chance, {chance:.0%}) =", chance=nudge.chance)
    return [
        [formula, *sums, Span(push, ink)],
        [Span(own, "dim"), " ", Span(move, ink), Span(tr(". Others: −push × theirs."), "dim")],
    ]


def _averaging(bot: Bot) -> list[Line]:
    formula = Span("(n·μ + r) / (n + 1)", "dim")
    if bot.last is None:
        return [
            [Span(tr("Each result r will move one estimate μ:"), "dim")],
            [formula, Span(tr(", where n is its count so far."), "dim")],
        ]
    arm, reward, count, mean = bot.last
    paid = Span(bracketed(_paid(bot, reward).text), "gold")
    new = Span(number(bot.means[arm], 2, 16), "bold")
    return [[formula, f" = ({count}×{_term(mean)} + ", paid, f") / {count + 1} = ", new]]


def _slider(bot: Bot, ink: str, width: int, share: float) -> Block:
    """On the payouts' scale, the estimate goes toward the result by one part in n + 1, or α.

    With preferences, it shows how far the result lies from the baseline, and on which side.
    """
    if bot.last is None:
        return []
    arm, reward, _, before = bot.last
    picture, mean = Picture(width, 2), float(bot.means[arm])
    name = "Q" if bot.step_size else "μ"
    if nudge := bot.nudge():
        name, before, mean = tr("baseline"), nudge.baseline, nudge.baseline
        ink = signed(nudge.push) or ink
    low, high = bot.piles.scale(width, [before]).ends
    low, high = min(low, before, reward), max(high, before, reward)
    lowest, highest = (number(end, int(end % 1 > 0)) for end in (low, high))
    left, right = len(lowest) + 1, width - len(highest) - 2
    now = lerp(before, mean, ease(phase(share, 0.6, 1)))
    start, knob, result = (
        round(lerp(left, right, (value - low) / (high - low))) for value in (before, now, reward)
    )
    picture.text(0, 2, lowest, "dim")
    picture.text(width, 2, highest, "dim", ">")
    marks(picture, left, 2, "─" * (right - left + 1), "faint")
    end = result if nudge else knob
    marks(picture, min(start, end), 2, "━" * (abs(end - start) + 1), ink)
    marks(picture, result, 2, "●", coin_colour())
    marks(picture, knob, 2, "█", "text")
    estimate = Span(f"{name} {number(mean, 2)}", "bold")
    if nudge and not bot.agent.dials.baseline:
        estimate = Span(tr("no baseline"), "bold")
    paid = Span(f"r {number(reward, _decimals(bot))}", "gold")
    labels = [(knob, estimate), (result, paid)]
    _label_both(picture, *(labels if before <= reward else labels[::-1]))
    return picture.block()


def _label_both(picture: Picture, lower: tuple[int, Span], higher: tuple[int, Span]) -> None:
    """Each over its own column, unless they would collide: then they part, each to its side."""
    (first, one), (second, other) = lower, higher
    size, other_size = text_width(one.text) + 2, text_width(other.text)
    first, second = first - size // 2 + 1, second - other_size // 2
    first -= max(first + size - second, 0) // 2
    first = max(min(first, picture.width - other_size - size), 0)
    picture.text(first, 0, [one])
    picture.text(min(max(second, first + size), picture.width - other_size), 0, [other])
