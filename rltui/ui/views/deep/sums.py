"""The arithmetic of one move in an update, in each learner's own words."""

from rltui.common.language import tr
from rltui.labs.deep.lab import Deep
from rltui.labs.deep.orders import Sample, Workings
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


def sums(
    lab: Deep, move: Sample, batch: Workings, told: bool, shows_after: bool
) -> list[tuple[Line, str]]:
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
            why = tr("reward + γ × best next Q, by an older copy of the net")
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
        (difference, tr("the batch's mean is {mean}", mean=change(batch.mean_surprise).text)),
    ]


def _new_q(move: Sample) -> float:
    return move.expected + TABLE_ALPHA * move.surprise


def _table_step(move: Sample, told: bool, shows_after: bool) -> tuple[Line, str]:
    start = f" = {figure(move.expected)} + {TABLE_ALPHA:g} × "
    error = bracketed(figure(move.surprise)) if told else UNSEEN
    new = Span(figure(_new_q(move)), "gold bold") if shows_after else UNSEEN
    return [Span(tr("new {table}", table="Q"), "bold"), start, error, " = ", new], ""


def moral(lab: Deep, move: Sample, batch: Workings) -> str:
    """What the update did about this move, and why that may not be what the move asked for."""
    before, after = float(move.before[move.action]), float(move.after[move.action])
    learner = lab.settings.learner
    pull = move.surprise - batch.mean_surprise if learner == "ppo" else move.surprise
    if learner == "table":
        if abs(before - move.expected) + abs(after - _new_q(move)) > 1e-4:
            return tr("Other games changed this same Q in this update.")
        return tr("Other boxes learn nothing from this move.")
    if (after - before) * pull < 0:
        return tr("It went the other way: all {count:,} moves pull on one net.", count=batch.moves)
    if learner == "ppo" and abs(after - before) > lab.settings.leash * before:
        return tr("Past the leash this move stops pulling, but the others may carry it further.")
    if after == before or not pull:
        return tr("This move changed nothing.")
    if learner == "dqn":
        return tr(
            "One step for all {count:,} moves nudged it toward its target.", count=batch.moves
        )
    if learner == "ppo" and pull > 0:
        return tr("Above the batch's mean, so it becomes likelier.")
    if learner == "ppo":
        return tr("Below the batch's mean, so it becomes rarer.")
    if pull > 0:
        return tr("Better than expected, so it becomes likelier.")
    return tr("Worse than expected, so it becomes rarer.")
