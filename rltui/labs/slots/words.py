"""What agents say about their pulls, and what the debrief says about yours."""

from collections.abc import Sequence

import numpy as np

from rltui.common.language import tr
from rltui.labs.slots.players import Bot, Player, Pull


def money(amount: float, decimals: int = 0) -> str:
    return f"{'-' if round(amount, decimals) < 0 else ''}${abs(amount):,.{decimals}f}"


def reason(bot: Bot) -> str:
    """Why it made its last pull, from the real draw. It names no machine, so it gives no tip."""
    if bot.last is None:
        return ""
    if bot.thought is None:
        return tr("is trying each one first")
    (kind, number), choice = bot.thought
    roll, score = choice.roll[0], choice.scores[0, choice.arm[0]]
    # Rounded down, so that the printed comparison is as true as the real one.
    decimals = 2 if number == round(number, 2) else 4
    facts = {"roll": f"{np.floor(roll * 10**decimals) / 10**decimals:.{decimals}f}", "e": number}
    match kind:
        case "epsilon" if roll < number:
            return tr("rolled {roll} < ε {e:g}, so it explored", **facts)
        case "epsilon":
            return tr("rolled {roll} ≥ ε {e:g}, so it took its best", **facts)
        case "softmax" if score == choice.scores[0].min() == choice.scores[0].max():
            return tr("had no favourite ({chance:.0%} each)", chance=score)
        case "softmax" if score == choice.scores[0].max():
            return tr("drew its favourite ({chance:.1%} likely)", chance=min(score, 0.999))
        case "softmax":
            return tr("drew an outsider ({chance:.1%} likely)", chance=score)
    return _scored_reason(bot, kind, float(score))


def _scored_reason(bot: Bot, kind: str, score: float) -> str:
    assert bot.last is not None
    mean = float(bot.last.mean_before[0])
    match kind:
        case "random":
            return tr("picked blindly")
        case "greedy":
            return tr("took its highest estimate, {mean:.1f}", mean=mean)
        case "ucb" | "thompson" if np.isinf(score):
            return tr("is trying each one first")
        case "ucb":
            return tr("took {mean:.1f} + {bonus:.1f} for doubt", mean=mean, bonus=score - mean)
        case "thompson":
            return tr("imagined {score:.1f} there, its best guess", score=score)
    return tr("did as your code said")


def remarks(you: Player, pulls: Sequence[Pull]) -> list[str]:
    """The one or two things that most decided your game."""
    truth, counts = you.casino.means[0], you.counts[0]
    is_best = truth == truth.max()
    best, favourite = int(np.where(is_best, counts, -1).argmax()), int(counts.argmax())
    on_best = [number for number, pull in enumerate(pulls, 1) if is_best[pull.arm[0]]]
    found = []
    if not on_best:
        found.append(
            tr(
                "You never tried machine {best}, the best. You tried {tried} of the {arms}.",
                best=best + 1,
                tried=np.count_nonzero(counts),
                arms=len(counts),
            )
        )
    elif is_best[favourite]:
        found.append(
            tr(
                "You found the best machine, {best}, at pull {first}, and gave it {share:.0%} of "
                "your pulls.",
                best=best + 1,
                first=next(n for n, pull in enumerate(pulls, 1) if pull.arm[0] == best),
                share=counts[best] / len(pulls),
            )
        )
    elif on_best[-1] < 0.8 * len(pulls):
        last = pulls[on_best[-1] - 1]
        facts = {
            "best": last.arm[0] + 1,
            "pull": on_best[-1],
            "paid": money(last.reward[0], int(you.casino.gaussian)),
        }
        found.append(
            tr(
                "You left the best machine, {best}, at pull {pull}, after an unlucky {paid}.",
                **facts,
            )
            if last.reward[0] < truth.max()
            else tr(
                "You left the best machine, {best}, at pull {pull}, though it had paid {paid}.",
                **facts,
            )
        )
    losses = counts * (truth.max() - truth)
    if losses.max() > 0:
        worst = int(losses.argmax())
        found.append(
            tr(
                "Machine {arm} cost you most: {count} × {gap} below the best.",
                arm=worst + 1,
                count=counts[worst],
                gap=money(truth.max() - truth[worst], 1),
            )
        )
    return found
