"""The settings that both planning labs add to those of a world."""

from typing import Annotated

from rltui.common.language import phrase, tr
from rltui.labs.planning.planner import Method
from rltui.labs.settings import Knob
from rltui.labs.world.settings import MapSettings
from rltui.labs.world.tables import AnyWorldSettings
from rltui.worlds.world import World

METHODS = {
    "value": phrase("value iteration"),
    "policy": phrase("policy iteration"),
    "random": phrase("random walker"),
}
STARTING_OVER = {"title", "map", "transitions", "gym", "gym_options", "method", "in_place"}
"""Changing one of these goes back to sweep 0. Any other shows the new answer at once."""

ChoiceOfMethod = Annotated[
    Method,
    Knob(
        phrase("method"),
        phrase("Plan by values or by policies, or find what a random walker earns."),
        names=METHODS,
    ),
]
InPlace = Annotated[
    bool,
    Knob(phrase("in place"), phrase("A sweep uses each new value at once, not in the next sweep.")),
]


class GridSettings(MapSettings, frozen=True):
    method: ChoiceOfMethod = "value"
    in_place: InPlace = False


class MdpSettings(AnyWorldSettings, frozen=True):
    method: ChoiceOfMethod = "value"
    in_place: InPlace = False

    def world(self) -> World:
        """A map's squares go by their names here, as any other states do."""
        world = super().world()
        return World(world.mdp, world.states, world.actions, world.sign)

    def notices(self) -> list[str]:
        if not self.is_map:
            return super().notices()
        hint = tr("This scene has no transitions, so its world is a map. The lab “grid” draws it.")
        return [hint, *super().notices()]
