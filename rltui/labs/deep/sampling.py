"""Picking a few moves from an update, to be shown with their numbers."""

import numpy as np

from rltui.labs.deep.brains import Brain
from rltui.labs.deep.orders import SAMPLES, Sample, Workings
from rltui.rl.deep.games import Update


def workings_of(update: Update, before: Brain, after: Brain) -> Workings | None:
    """None if every game was only starting again."""
    states, actions, rewards, next_states, terminated, _, real = map(np.asarray, update.moves)
    targets, expected = np.asarray(update.targets), np.asarray(update.expected)
    by_surprise = [move for move in np.argsort(expected - targets, kind="stable") if real[move]]
    if not by_surprise:
        return None

    def sample(move: int) -> Sample:
        seen, next_seen = (s[move] * before.spread + before.middle for s in (states, next_states))
        outputs = (
            brain.chances(seen) if brain.epsilon is None else brain.scores(seen).astype(float)
            for brain in (before, after)
        )
        outcome = float(rewards[move]), next_seen, bool(terminated[move])
        worth = float(targets[move]), float(expected[move])
        return Sample(seen, int(actions[move]), *outcome, *worth, *outputs)

    ranks = np.unique(np.linspace(0, len(by_surprise) - 1, SAMPLES).round().astype(int))
    samples = [sample(by_surprise[rank]) for rank in ranks]
    return Workings(samples, len(by_surprise), float((targets - expected)[real].mean()), before)
