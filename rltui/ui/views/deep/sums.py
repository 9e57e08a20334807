"""The arithmetic of one move in an update, in each learner's own words."""

from rltui.common.language import tr
from rltui.labs.deep.lab import Deep
from rltui.labs.deep.orders import Sample
from rltui.rl.deep.dials import TABLE_ALPHA
from rltui.ui.drawing.inks import signed
from rltui.ui.drawing.lines import Line, Span, bracketed, number

TARGET = "code"
UNSEEN = Span("?", "accent")


def figure(value: float) -> str:
    return number(value, 3, 8)


def change(value: float) -> Span:
    return Span(("+" if value > 0 else "") + figure(value), f"{signed(value)} bold")


def terms(lab: Deep) -> tuple[str, str, str]:
    """What a move turned out to be worth, what was expected of it, and their difference."""
    if lab.learner.learns_q:
        return tr("target"), "Q", tr("TD error")
    if lab.settings.learner == "reinforce":
        return tr("return"), tr("baseline"), tr("advantage")
    return tr("outcome"), tr("value"), tr("advantage")


def sums(lab: Deep, move: Sample, told: bool, shows_after: bool) -> list[tuple[Line, str]]:
    """Each line, and a remark on it. Unless `told`, the target and what follows are left open."""
    worth, expected, surprise = terms(lab)
    target = Span(figure(move.target), f"{TARGET} bold") if told else UNSEEN
    result = change(move.surprise) if told else UNSEEN
    less = f" − {bracketed(figure(move.expected))} = "
    difference: Line = [Span(surprise, "bold"), " = ", target, less, result]
    lead = Span(worth, f"{TARGET} bold")
    formula = f"{worth} − {expected}"
    if lab.learner.learns_q:
        is_table = lab.settings.learner == "table"
        ahead = "0" if move.terminated else bracketed(figure(lab.move_ahead() or 0))
        total = f" = {move.reward:g} + {lab.settings.gamma:g} × {ahead} = "
        if move.terminated:
            why = tr("reward + γ × 0: it lost, so nothing lies ahead")
        elif lab.settings.learner == "dqn" and lab.settings.target_net:
            why = tr("reward + γ × the target net's best next Q")
        else:
            why = tr("reward + γ × best next Q")
        lines: list[tuple[Line, str]] = [([lead, total, target], why), (difference, formula)]
        return [*lines, _table_step(move, told, shows_after)] if is_table else lines
    if lab.settings.learner == "reinforce":
        mean = tr("the batch's mean return") if lab.settings.baseline else tr("switched off")
        return [
            ([lead, " = ", target], tr("the rewards from here on, discounted")),
            ([Span(expected, "bold"), f" = {figure(move.expected)}"], mean),
            (difference, formula),
        ]
    return [
        ([Span(expected, "bold"), f" = {figure(move.expected)}"], tr("what the critic expected")),
        ([lead, " = ", target], tr("rewards, and its later guesses")),
        (difference, tr("its TD error, and a fading share of later ones")),
    ]


def _new_q(move: Sample) -> float:
    return move.expected + TABLE_ALPHA * move.surprise


def _table_step(move: Sample, told: bool, shows_after: bool) -> tuple[Line, str]:
    start = f" = {figure(move.expected)} + {TABLE_ALPHA:g} × "
    error = bracketed(figure(move.surprise)) if told else UNSEEN
    new = Span(figure(_new_q(move)), "gold bold") if shows_after else UNSEEN
    return [Span(tr("new {table}", table="Q"), "bold"), start, error, " = ", new], ""


def moral(lab: Deep, move: Sample, batch: int) -> str:
    """What the update did about this move, and why that may not be what the move asked for."""
    before, after = float(move.before[move.action]), float(move.after[move.action])
    learner, against = lab.settings.learner, (after - before) * move.surprise < 0
    if learner == "table":
        if abs(before - move.expected) + abs(after - _new_q(move)) > 1e-4:
            return tr("Other games changed this same Q in this update.")
        return tr("Other boxes learn nothing from this move.")
    if against and learner == "ppo":
        return tr(
            "It went the other way: PPO weighs each advantage against the batch's mean, and "
            "all {count:,} moves pull on one net.",
            count=batch,
        )
    if against:
        return tr("It went the other way: all {count:,} moves pull on one net.", count=batch)
    if learner == "ppo" and abs(after - before) > lab.settings.leash * before:
        return tr("Past the leash this move stops pulling, but the others may carry it further.")
    if after == before or not move.surprise:
        return tr("This move changed nothing.")
    if learner == "dqn":
        return tr("One step for all {count:,} moves nudged it toward its target.", count=batch)
    if move.surprise > 0:
        return tr("Better than expected, so it becomes likelier.")
    return tr("Worse than expected, so it becomes rarer.")
