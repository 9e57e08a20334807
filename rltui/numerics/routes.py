"""Where actions can lead, whatever their chances. With γ = 1 this decides if values exist."""

from weakref import WeakKeyDictionary

import numpy as np

from rltui.numerics.model import Model, model_of, sums
from rltui.rl.arrays import Bools, Floats, Ints
from rltui.rl.mdp import MDP

_to_end: WeakKeyDictionary[Model, Ints] = WeakKeyDictionary()


def moves_to_end(mdp: MDP, used: Bools | None = None) -> Ints:
    """From each state, the fewest moves that can end the episode; −1 if none can.

    `used` marks, by state and action, those that may be taken. A terminal state needs 0 moves.
    """
    model = model_of(mdp)
    moves = to_end(model) if used is None else distances(model, model.pairs_in(used))
    return np.where(model.action[model.first_pair] < 0, 0, moves)


def ending_policy(mdp: MDP, marked: Bools) -> Ints:
    """By state, one of its `marked` actions, chosen so that the episode ends if it can."""
    model = model_of(mdp)
    return model.action[arriving(model, model.pairs_in(marked))]


def to_end(model: Model) -> Ints:
    """The `distances` by any pair at all, which are asked for again and again."""
    if model not in _to_end:
        _to_end[model] = distances(model, model.everything)
    return _to_end[model]


def arcs(model: Model, weights: Floats | Bools) -> tuple[Ints, Ints, Floats]:
    """The source, target and chance of each move made by taking the pairs with these chances."""
    if model.stencil:
        return model.stencil.arcs(weights)
    links = np.flatnonzero(weights[model.pair])
    pair = model.pair[links]
    return model.state[pair], model.target[links], model.chance[links] * weights[pair]


class Graph:
    """Arcs to be followed one at a time, which is the quick way down a long corridor."""

    def __init__(self, size: int, source: Ints, target: Ints) -> None:
        # numpy sorts small integers in linear time.
        order = source.astype(np.min_scalar_type(size)).argsort(kind="stable")
        self.targets = target[order].data
        self.bounds = np.append(0, np.bincount(source, minlength=size).cumsum()).tolist()

    def flood(self, reached: list[int], distance: list[int]) -> list[int]:
        """Spread from `reached` to wherever the distance is still −1. Both lists are filled in."""
        targets, bounds = self.targets, self.bounds
        for here in reached:
            for there in targets[bounds[here] : bounds[here + 1]]:
                if distance[there] < 0:
                    distance[there] = distance[here] + 1
                    reached.append(there)
        return reached


def distances(model: Model, used: Bools, goal: Bools | None = None, end: bool = False) -> Ints:
    """The fewest moves to `goal`, or the end, with the best of luck; −1 if never."""
    goal = np.append(
        np.zeros(model.size, dtype=bool) if goal is None else goal, end or goal is None
    )
    source, target, _ = arcs(model, used)
    distance = np.where(goal, 0, -1).tolist()
    Graph(len(goal), target, source).flood(np.flatnonzero(goal).tolist(), distance)
    return np.array(distance[:-1])


def farthest(model: Model, used: Bools, states: Bools) -> int:
    """How many moves lie between these states and the remotest state, or end, that they reach."""
    source, target, _ = arcs(model, used)
    distance = [*np.where(states, 0, -1).tolist(), 0]
    Graph(model.size, source, target).flood(np.flatnonzero(states).tolist(), distance)
    return max(*distance, int(distances(model, used)[states].max()))


def reaching(model: Model, used: Bools, goal: Bools) -> Bools:
    return distances(model, used, goal) >= 0 if goal.any() else goal


def head_for(model: Model, used: Bools, goal: Bools | None = None) -> Ints:
    """For each state, the pair most likely to get nearer the goal or end; −1 where none does."""
    # Most often the `used` pairs include a shortest way to the end, and no new search is needed.
    if known := goal is None and (model in _to_end or used.all()):
        nearer = _chances_of_nearing(model, used, distance := to_end(model), 0)
    if not (known and model.most(nearer)[distance > 0].all()):
        distance = distances(model, used, goal)
        nearer = _chances_of_nearing(model, used, distance, 0 if goal is None else -1)
    return np.where(distance > 0, model.first(nearer == model.most(nearer)[model.state]), -1)


def _chances_of_nearing(model: Model, used: Bools, distance: Ints, from_end: int) -> Floats:
    ahead = np.append(distance, from_end)[model.target]
    closer = ahead == (distance - 1)[model.state].repeat(model.count)
    # Of three equally likely outcomes, as on a frozen lake, the first is the one that is aimed at.
    aimed = closer[model.first_link] & (model.chance[model.first_link] == 1 / 3)
    return np.where(used, sums(model.pair, model.chance * closer) + 1e-12 * aimed, 0.0)


def arriving(model: Model, best: Bools) -> Ints:
    """One pair out of each tie, chosen so that the episode ends if it can."""
    if best.sum() == model.size:
        return model.first(best)
    policy = head_for(model, best)
    return np.where(policy >= 0, policy, model.first(best))


def lasting(model: Model, pairs: Bools, may_end: bool = False) -> Bools:
    """Those of the pairs by which one can go on, or else end, without ever needing another."""
    if not may_end and pairs.any():
        pairs = pairs & ~model.leading_to(np.zeros(model.size, dtype=bool), end=True)
    if not pairs.any():
        return pairs
    pairs, its = pairs.copy(), pairs[model.pair]
    into = Graph(model.size + 1, model.target[its], model.pair[its])
    left = np.bincount(model.state[pairs], minlength=model.size)
    stranded, choices = np.flatnonzero(left == 0).tolist(), left.tolist()
    kept, owner = pairs.data, model.state.data
    for state in stranded:
        for pair in into.targets[into.bounds[state] : into.bounds[state + 1]]:
            if kept[pair]:
                kept[pair] = False
                choices[owner[pair]] -= 1
                if not choices[owner[pair]]:
                    stranded.append(owner[pair])
    return pairs


def closed_classes(model: Model, used: Bools, inside: Bools) -> tuple[Ints, Ints]:
    """Among states that `used` pairs never leave, the groups in which a walk ends up for good.

    For each state: its group, or −1, and how many moves it is from one state of that group.
    """
    source, target, _ = arcs(model, used & inside[model.state])
    forward, backward = Graph(model.size, source, target), Graph(model.size, target, source)
    seen, drained, depth = ([-1] * model.size for _ in range(3))
    roots, group = [], np.full(model.size, -1)
    for state in np.flatnonzero(inside).tolist():
        if seen[state] < 0:
            seen[state] = 0
            backward.flood([state], seen)
            roots.append(state)
    # No root leads to an earlier one, so one that leads to no later one is in a closed group.
    groups = 0
    for root in reversed(roots):
        if drained[root] < 0:
            drained[root] = depth[root] = 0
            backward.flood([root], drained)
            group[forward.flood([root], depth)] = groups
            groups += 1
    return group, np.array(depth)
