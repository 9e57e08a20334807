"""An action's outcomes as one bar: as long as their chances, and coloured by their rewards."""

import numpy as np

from rltui.rl.mdp import outcomes
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.inks import signed
from rltui.ui.drawing.lines import Line, Span, pad
from rltui.ui.views.planning.microscope import among_numbers
from rltui.ui.views.states.graph import arrow_of, name_of
from rltui.worlds.world import World

LEAST_NAMED = 4


def draw_odds(world: World, state: int, action: int, width: int) -> Line:
    every = outcomes(world.mdp, state, action)
    edges = np.rint(world.mdp.chance[every.start : every.stop].cumsum() * width).astype(int)
    sizes, line = np.diff(edges, prepend=0), list[Span]()
    for place in np.flatnonzero(sizes).tolist():
        arrow, size = arrow_of(world, every[place], shows_odds=True), int(sizes[place])
        strength = 0.3 if len(line) % 2 else 0.5
        colour = mix("card", signed(world.shown(arrow.reward)) or "dim", strength)
        name = among_numbers(name_of(world, arrow.target)) if size >= LEAST_NAMED else ""
        line.append(Span(pad(name, size, "^"), f"on:{colour}"))
    return line
