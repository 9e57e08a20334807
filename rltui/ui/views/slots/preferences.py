"""The gradient agent's preferences: a bar for each, and which way the last pull nudged it."""

from math import ceil

from rltui.common.language import tr
from rltui.labs.slots.bot import Bot
from rltui.ui.drawing.lines import Block, Span, number
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.tweens import ease, phase
from rltui.ui.views.slots.evidence import (
    estimate_colour,
    figures_line,
    legend_line,
    numbers_line,
    well,
)
from rltui.ui.views.slots.layout import Row

FINE_STEP = 0.2
"""Of the scale, while the preferences are small."""


def preference_figures(bot: Bot, row: Row) -> Block:
    lit, nudge = bot.last.arm if bot.last else None, bot.nudge()
    moves = (_arrow(nudge.moves[arm], row) if nudge else Span("·", "dim") for arm in row.arms)
    weights = [bot.weight(arm) for arm in range(len(bot.scores))]
    return [
        figures_line(row, tr("nudge"), moves, lit),
        numbers_line(row, "H", bot.scores.tolist(), "bold", lit),
        numbers_line(row, "exp(H)", weights, "", lit),
    ]


def _arrow(move: float, row: Row) -> Span:
    size = number(abs(move), 3 if 0 < abs(move) < 0.01 else 2, row.pitch - 3)
    if not move:
        return Span(size, "dim")
    return Span(f"▲{size}", "good") if move > 0 else Span(f"▼{size}", "bad")


def draw_preferences(bot: Bot, row: Row, rows: int, share: float) -> Block:
    if rows < 3:
        return []
    keys = [
        ("▇", estimate_colour(), tr("preference, H")),
        ("▲", "good", tr("nudged up")),
        ("▼", "bad", tr("nudged down")),
    ]
    legend = legend_line(keys, row) if rows > 3 else []
    picture, nudge = Picture(row.width, rows - len(legend)), bot.nudge()
    before = bot.scores - nudge.moves if nudge else bot.scores
    now = before + (bot.scores - before) * ease(phase(share, 0.6, 1))
    reaches = [max(*way * before, *way * bot.scores) for way in (1, -1)]
    step = FINE_STEP if max(reaches) < 1 else 1
    top, foot = (step * max(ceil(reach / step), 1) for reach in reaches)
    pixels = (picture.height - 1) / (top + foot)

    def y_of(value: float) -> int:
        """Measured from the line for 0, so that equal gains and losses look equal."""
        return min(max(round(top * pixels) - round(value * pixels), 0), picture.height - 1)

    def span(x: float, width: float, one: float, other: float, colour: str) -> None:
        high, low = sorted((y_of(one), y_of(other)))
        picture.rect(x, high, width, low - high + 1, colour)

    for value in (top, -foot, 0):  # 0 last, so that it wins a shared row
        picture.text(
            row.left - 1, y_of(value) // 2 * 2, number(value, int(step < 1), 5).rjust(5), "dim", ">"
        )
    for arm in row.arms:
        x, width = row.edge(arm), row.pitch - 1
        pulled = bot.last is not None and bot.last.arm == arm
        picture.rect(x, 0, width, picture.height, "lit" if pulled else well())
        span(x, width, 0, 0, "faint")
        side = max(width // 6, 1)
        span(x + side, width - 3 * side, 0, now[arm], estimate_colour())
        if now[arm] != before[arm]:
            colour = "good" if now[arm] > before[arm] else "bad"
            span(x + width - 2 * side, side, before[arm], now[arm], colour)
    return [*legend, *picture.block()]
