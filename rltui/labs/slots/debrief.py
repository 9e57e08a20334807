"""What is said after a duel."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rltui.common.language import tr
from rltui.labs.slots.bot import Bot
from rltui.labs.slots.players import Player, You


class Split(NamedTuple):
    """won = ideal − regret + luck, in whole dollars."""

    won: int
    ideal: int
    regret: int
    luck: int


def money(amount: float, decimals: int = 0) -> str:
    return f"{'-' if round(amount, decimals) < 0 else ''}${abs(amount):,.{decimals}f}"


def split(you: You) -> Split:
    won, regret = round(you.winnings), round(you.regret)
    ideal = round(you.casino.ideal)
    # From the rounded figures, so that the sum on screen is right.
    return Split(won, ideal, regret, won - ideal + regret)


def places(players: Sequence[Player]) -> list[int]:
    """By winnings, from 1. Those who tie share a place."""
    return [1 + sum(other.winnings > each.winnings for other in players) for each in players]


def won_outright(you: You, rivals: Sequence[Bot]) -> bool:
    """Neither a draw nor a game alone is a win."""
    return bool(rivals) and all(rival.winnings < you.winnings for rival in rivals)


def best_machines(player: Player) -> list[int]:
    """Those with the greatest true average."""
    means = player.casino.means
    return list(np.flatnonzero(means == means.max()).tolist())


def verdict(you: You, rivals: Sequence[Bot]) -> str:
    if ahead := [rival for rival in rivals if rival.winnings > you.winnings]:
        winner = max(ahead, key=lambda rival: rival.winnings)
        return tr(
            "{name} won most money; you are number {place}.",
            name=winner.entrant.label,
            place=len(ahead) + 1,
        )
    if won_outright(you, rivals):
        return tr("You win!")
    return tr("A draw.") if rivals else ""


def remarks(you: You) -> list[str]:
    """The one or two things that most decided your game, unless it was too long to remember."""
    if you.casino.machines.drift:
        share = you.casino.best_pulls / you.pulls
        said = tr(
            "The machines drifted. {share:.0%} of your pulls were on the best of the moment.",
            share=share,
        )
        return [said]
    truth, counts, pulls = you.casino.means, you.counts, you.history
    if len(pulls) < you.pulls:
        return []
    is_best = truth == truth.max()
    best, favourite = int(np.where(is_best, counts, -1).argmax()), int(counts.argmax())
    on_best = [number for number, pull in enumerate(pulls, 1) if is_best[pull.arm]]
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
                first=next(n for n, pull in enumerate(pulls, 1) if pull.arm == best),
                share=counts[best] / len(pulls),
            )
        )
    elif on_best[-1] < 0.8 * len(pulls):
        last = pulls[on_best[-1] - 1]
        facts = {
            "best": last.arm + 1,
            "pull": on_best[-1],
            "paid": money(last.reward, int(you.casino.machines.gaussian)),
        }
        found.append(
            tr(
                "You left the best machine, {best}, at pull {pull}, after an unlucky {paid}.",
                **facts,
            )
            if last.reward < truth.max()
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
