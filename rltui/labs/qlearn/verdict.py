"""Saying so when learning has gone wrong. Each sentence is empty if there is nothing to say."""

from rltui.common.language import tr
from rltui.labs.grid.words import MOST_NAMED_ON_SCREEN, named
from rltui.labs.qlearn.learners import Learners
from rltui.worlds.maps.layout import Layout


def astray(layout: Layout, agents: Learners) -> str:
    stranded = agents.stranded
    if stranded[layout.start]:
        return tr("From the start, the learned arrows never reach an exit.")
    if stranded.any():
        return tr(
            "From {squares}, the learned arrows never reach an exit.",
            squares=named(layout, stranded, MOST_NAMED_ON_SCREEN),
        )
    return ""


def cut_short(agents: Learners) -> str:
    cut, episodes = int(agents.cut_short.sum()), int(agents.episodes.sum())
    if not cut:
        return ""
    if cut == episodes:
        return tr(
            "Every episode was cut short by most_moves ({most:,}): none reached an exit.",
            most=agents.settings.most_moves,
        )
    return tr(
        "{cut:,} of {episodes:,} episodes were cut short by most_moves ({most:,}).",
        cut=cut,
        episodes=episodes,
        most=agents.settings.most_moves,
    )
