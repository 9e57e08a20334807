"""A move's Q, or its chance, sliding from before an update to after it."""

from math import isfinite

from rltui.common.language import tr
from rltui.labs.deep.lab import Deep
from rltui.labs.deep.orders import Sample
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.lines import Block, Line, Span, width_of
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.tweens import lerp
from rltui.ui.views.deep.sums import TARGET, UNSEEN, figure


def amount(lab: Deep, value: float) -> str:
    return figure(value) if lab.learner.learns_q else f"{value:.1%}"


def draw_slider(
    lab: Deep, move: Sample, told: bool, share: float | None, width: int, rows: int
) -> Block:
    """`share` is how far it has slid, and None if that is a secret. So is the target, untold."""
    picture, learns_q = Picture(width, min(rows, 5)), lab.learner.learns_q
    before, after = float(move.before[move.action]), float(move.after[move.action])
    name, old = tr(lab.world.actions[move.action]), amount(lab, before)
    what = tr("Q of {action}", action=name) if learns_q else tr("chance of {action}", action=name)
    new = UNSEEN if share is None else Span(amount(lab, after), "gold bold")
    picture.text(0, 0, [Span(what, "bold"), f"  {old} → ", new])
    marks = [before, *([move.target] if told else []), *([] if share is None else [after])]
    if not all(map(isfinite, marks)):
        return picture.block()
    margin = (max(marks) - min(marks)) / 8 or 1
    low, high = (min(marks) - margin, max(marks) + margin) if learns_q else (0, 1)
    tall = 6 if rows >= 5 else 2
    level, foot = 1 + tall // 2, 2 + tall

    def x(value: float) -> int:
        return round((min(max(value, low), high) - low) / (high - low) * (width - 1))

    def label(value: float, words: Line) -> None:
        half = width_of(words) / 2 + (0 if learns_q else len("100%"))
        picture.text(min(max(x(value), half), width - half), foot, words, align="^")

    picture.rect(0, level, width, 2, mix("card", "text", 0.15))
    if learns_q:
        label(before, [Span(f"Q {old}", "dim")])
    else:
        picture.text(0, foot, "0%", "dim")
        picture.text(width, foot, "100%", "dim", ">")
    if learns_q and told:
        picture.rect(x(move.target), 2, 1, tall, TARGET)
        label(move.target, [Span(f" {tr('target')} {figure(move.target)} ", f"{TARGET} bold")])
    if lab.settings.learner == "ppo" and lab.settings.leash < 1:
        ends = [min(max(before * (1 + side * lab.settings.leash), 0), 1) for side in (-1, 1)]
        picture.rect(x(ends[0]), level, x(ends[1]) - x(ends[0]) + 1, 2, mix("card", TARGET, 0.45))
        leash = tr("leash: {low:.0%} to {high:.0%}", low=ends[0], high=ends[1])
        label(sum(ends) / 2, [Span(f"  {leash}  ", TARGET)])
    now = x(lerp(before, after, share or 0))
    picture.rect(min(x(before), now), level, abs(now - x(before)), 2, mix("card", "gold", 0.5))
    picture.rect(x(before), 2, 1, tall, "faint")
    picture.rect(now, 2, 1, tall, "gold")
    return picture.block()
