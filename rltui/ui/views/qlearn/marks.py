"""What a learner's workings put on its map, or on its states."""

from rltui.labs.qlearn.workings import Average, Dreams, NextMove, Trail
from rltui.ui.drawing.lines import number
from rltui.ui.views import states
from rltui.ui.views.grid.markings import Footprint, Ghost, Markings
from rltui.ui.views.qlearn.showing import Showing

RESTING, FLYING = 6, 24
"""The most ghosts that stay, and that are seen at all."""
FLIGHT = 0.2
"""The share of the time that one takes."""


def mark_map(markings: Markings, showing: Showing, with_numbers: bool) -> None:
    last = showing.last
    markings.progress = showing.walked
    if last.updates:
        markings.updated = last.updates[showing.featured][:2]
    markings.counted_on = {(last.next_state, move) for move in _counted_on(showing)}
    markings.trail = _footprints(showing, with_numbers)
    markings.ghosts = [
        ghost if with_numbers else ghost._replace(useful=False)
        for ghost in _ghosts(showing)
        if ghost.flight < 1 or ghost.source != markings.walker
    ]
    if markings.trail and showing.made < len(last.updates):
        markings.spark = last.updates[showing.made - 1].state


def mark_states(picture: states.Depiction, showing: Showing) -> None:
    last = showing.last
    reward = picture.world.shown(last.reward)
    picture.taken = states.Move(last.state, last.action, last.next_state, reward)
    if showing.share < 0.7 or (showing.is_long and showing.share < 1):
        picture.inks = {update.state: "flash" for update in last.updates[: showing.made][-3:]}
    picture.ghosts = {ghost.source for ghost in _ghosts(showing)}
    picture.noted = {step.source: step.spent for step in _footprints(showing, False)}


def _counted_on(showing: Showing) -> list[int]:
    """The next state's actions, if their Q-values on the map are what the target was made of."""
    match workings := showing.workings:
        case NextMove(action=int(action)):
            return [action]
        case Trail(next_action=int(action)) if showing.last.updates:
            return [action]
        case Average():
            return [action for term in workings.terms if term.chance for action in term.actions]
    return []


def _footprints(showing: Showing, with_numbers: bool) -> list[Footprint]:
    """A waiting step of n is numbered, and one that Monte Carlo has updated shows its return."""
    trail, updates = showing.workings, showing.last.updates
    if not isinstance(trail, Trail):
        return []
    spent = [trail.step_of(place) for place in range(showing.made)]
    waiting = sorted(set(range(len(trail.rewards))) - set(spent))
    labels = dict.fromkeys(range(len(trail.rewards)), "")
    if not trail.backward:
        labels |= {step: str(place) for place, step in enumerate(waiting, 1)}
    elif with_numbers:
        labels |= {step: number(updates[place].target, 2, 6) for place, step in enumerate(spent)}
    # A return shows over the steps that it has yet to reach; n steps, over the one that is done.
    groups = ((waiting, False), (spent, True))
    return [
        Footprint(trail.states[step], trail.states[step + 1], done, labels[step])
        for steps, done in (groups if trail.backward else groups[::-1])
        for step in steps
    ]


def _ghosts(showing: Showing) -> list[Ghost]:
    dreams = showing.workings
    if not isinstance(dreams, Dreams):
        return []
    ghosts = []
    for rank, place in enumerate(dreams.most_telling(FLYING)):
        dream, flight = dreams.moves[place], 1 + (showing.share - showing.due(place + 1)) / FLIGHT
        if flight > 0 and (flight < 1 or rank < RESTING):
            move = dream.update.state, dream.next_state
            ghosts.append(Ghost(*move, min(flight, 1), bool(dream.change)))
    return ghosts
