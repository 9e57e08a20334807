"""The settings of a world that is drawn as a map."""

from typing import Annotated, Literal

from rltui.common.errors import InputError, at
from rltui.common.language import phrase, tr
from rltui.labs.settings import Knob, Settings
from rltui.worlds.maps.doubts import doubts
from rltui.worlds.maps.layout import parse_map
from rltui.worlds.maps.squares import MOST_REWARD
from rltui.worlds.maps.world import MapWorld, map_world
from rltui.worlds.maps.writing import Written
from rltui.worlds.tables.kinds import TABLE_KEYS
from rltui.worlds.world import World


class MapSettings(Settings, frozen=True):
    map: Annotated[
        Written,
        Knob(
            phrase("map"),
            phrase("The world, top row first."),
            shape=phrase("text, or a list of rows"),
            in_pane=False,
        ),
    ] = ".  .  .  +1\n.  #  .  -1\nS  .  .  .\n"
    gamma: Annotated[
        float,
        Knob(
            phrase("γ discount"),
            phrase("What a reward is worth when it comes one move later."),
            0,
            1,
            0.01,
        ),
    ] = 0.9
    slip: Annotated[
        float,
        Knob(
            phrase("slip"),
            phrase("The chance of going sideways instead, half each way."),
            0,
            1,
            0.01,
            chance=True,
        ),
    ] = 0.0
    step_reward: Annotated[
        float,
        Knob(
            phrase("step reward"),
            phrase("The reward of a plain floor square."),
            -MOST_REWARD,
            MOST_REWARD,
            0.01,
        ),
    ] = -0.04
    bump_reward: Annotated[
        float,
        Knob(
            phrase("bump reward"),
            phrase("Added to the reward of a move that runs into a wall or an edge."),
            -MOST_REWARD,
            MOST_REWARD,
            0.1,
        ),
    ] = 0.0
    reward_on: Annotated[
        Literal["state", "entry"],
        Knob(
            phrase("reward for"),
            phrase("A move pays for the square that you are on, or for the one that you enter."),
            names={"state": phrase("being on"), "entry": phrase("entering")},
        ),
    ] = "state"
    objective: Annotated[
        Literal["max", "min"],
        Knob(
            phrase("seek"),
            phrase("Seek the most reward, or the least."),
            names={"max": phrase("max"), "min": phrase("min")},
        ),
    ] = "max"

    def __post_init__(self) -> None:
        with at("map"):
            parse_map(self.map)

    def no_such(self, name: str) -> InputError:
        if name in TABLE_KEYS:
            return InputError(tr("This lab takes only maps. For a table, use the lab “mdp”."))
        return super().no_such(name)

    @property
    def sign(self) -> int:
        return 1 if self.objective == "max" else -1

    def world(self) -> World:
        return self._map_world()

    def _map_world(self) -> MapWorld:
        return map_world(
            parse_map(self.map),
            gamma=self.gamma,
            slip=self.slip,
            step_reward=self.step_reward,
            bump_reward=self.bump_reward,
            on_entry=self.reward_on == "entry",
            sign=self.sign,
        )

    def notices(self) -> list[str]:
        world = self._map_world()
        return [*map(tr, world.layout.assumed), *doubts(world)]
