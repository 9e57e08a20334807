"""Saying so when learning has gone wrong. Each sentence is empty if there is nothing to say."""

from collections.abc import Iterable

from rltui.common.language import tr
from rltui.labs.qlearn.beliefs import Beliefs
from rltui.labs.qlearn.experiment import Results
from rltui.labs.world.words import MOST_NAMED_ON_SCREEN, named
from rltui.rl.agents.dyna_q import DynaQ
from rltui.rl.agents.monte_carlo import MOST_NOTES, MonteCarlo
from rltui.rl.agents.tabular import Dials, TabularAgent
from rltui.worlds.maps.world import MapWorld
from rltui.worlds.world import World


def has_ends(world: World) -> bool:
    """Where there are none, every episode is meant to be cut short."""
    return bool(world.mdp.terminated.any())


def is_meant_to_end(world: World) -> bool:
    """In a discounted table, going on for ever may be the best that there is."""
    return has_ends(world) and (isinstance(world, MapWorld) or world.mdp.gamma == 1)


def is_lost(beliefs: Beliefs) -> bool:
    return is_meant_to_end(beliefs.world) and not beliefs.reaches_end


def counts_on_slips(beliefs: Beliefs) -> bool:
    """Its way to an exit is no route: on ice, the safe move may be to push against a wall."""
    world = beliefs.world
    if not isinstance(world, MapWorld) or not has_ends(world) or not beliefs.reaches_end:
        return False
    return not world.exits[world.route(beliefs.policy)[-1]]


def astray(beliefs: Beliefs) -> str:
    world = beliefs.world
    if not is_meant_to_end(world) or not beliefs.stranded.any():
        return ""
    states = named(world, beliefs.stranded, MOST_NAMED_ON_SCREEN)
    if not isinstance(world, MapWorld):
        return tr("From {states}, the learned policy never reaches an end.", states=states)
    if is_lost(beliefs):
        return tr("From the start, the learned arrows never reach an exit.")
    return tr("From {squares}, the learned arrows never reach an exit.", squares=states)


def cut_short(world: World, cut: int, episodes: int, most_moves: int) -> str:
    if not cut:
        return ""
    if not has_ends(world):
        return tr(
            "This world has no end, so an episode is {most:,} moves (most_moves).", most=most_moves
        )
    if cut == episodes and isinstance(world, MapWorld):
        return tr(
            "Every episode was cut short by most_moves ({most:,}): none reached an exit.",
            most=most_moves,
        )
    return tr(
        "{cut:,} of {episodes:,} episodes were cut short by most_moves ({most:,}).",
        cut=cut,
        episodes=episodes,
        most=most_moves,
    )


def plans_on_luck(world: World, kind: type[TabularAgent], dials: Dials) -> str:
    if kind is DynaQ and dials.planning and (world.mdp.count > 1).any():
        return tr("Outcomes vary here, but Dyna-Q remembers only the last. So it plans on luck.")
    return ""


def caveats(everyone: Iterable[Results]) -> list[str]:
    """Where a learner is at odds with this world, which its score alone wouldn't explain."""
    sentences = []
    for each in everyone:
        sentences.append(plans_on_luck(each.world, each.task.kind, each.task.dials))
        if each.task.kind is MonteCarlo:
            sentences.append(_waiting(each))
    return list(filter(None, dict.fromkeys(sentences)))


def _waiting(results: Results) -> str:
    """What comes of Monte Carlo's waiting for the end."""
    if results.lengths.means.max() > MOST_NOTES:
        return tr(
            "Monte Carlo can loop, so after {most:,} moves with no end it guesses the rest.",
            most=MOST_NOTES,
        )
    if is_meant_to_end(results.world) and results.is_marred_by_cuts:
        return tr("Monte Carlo learns only when an episode ends, so it can loop until cut short.")
    return ""
