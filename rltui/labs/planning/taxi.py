"""What the states of Gymnasium's Taxi stand for, and where its city's walls are."""

from typing import NamedTuple

from rltui.worlds.world import World

STAND_SQUARES = ((0, 0), (0, 4), (4, 0), (4, 3))
CITY_WIDTH = 5
EAST = 2


class Ride(NamedTuple):
    """One of the taxi's states. The last two count the stands; one past them is aboard."""

    row: int
    column: int
    passenger: int
    goal: int

    @property
    def state(self) -> int:
        square = self.row * CITY_WIDTH + self.column
        return (square * (len(STAND_SQUARES) + 1) + self.passenger) * len(STAND_SQUARES) + self.goal


def ride_in(state: int) -> Ride:
    rest, goal = divmod(state, len(STAND_SQUARES))
    square, passenger = divmod(rest, len(STAND_SQUARES) + 1)
    return Ride(*divmod(square, CITY_WIDTH), passenger, goal)


def has_wall_to_east(world: World, ride: Ride) -> bool:
    """Within the city: its edge doesn't count."""
    mdp, state = world.mdp, ride.state
    return ride.column + 1 < CITY_WIDTH and bool(mdp.next_state[mdp.first[state, EAST]] == state)
