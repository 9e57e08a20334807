"""The casino's hall, the street outside it and home; and the robot going between them."""

from typing import NamedTuple

from rltui.labs.qlearn.casino import BETS, FLOOR, LEFT, RIGHT
from rltui.ui.drawing.colours import by_theme, mix
from rltui.ui.drawing.lines import Span
from rltui.ui.drawing.picture import Picture, kept
from rltui.ui.drawing.props import ROBOTS, in_sizes
from rltui.ui.drawing.sprites import facing, finest, sprite
from rltui.ui.drawing.tweens import ease, lerp, phase
from rltui.ui.views.qlearn.showing import Showing

MACHINES = (
    *(f"slots.cabinet_{size}" for size in ("medium", "small", "narrow", "tiny", "least")),
    *("casino.machine_slim", "casino.machine_least"),
)
HOME, DOOR = (in_sizes(f"casino.{name}", "medium", "small", "tiny") for name in ("home", "door"))
AWNING, CARPET, PAVEMENT = "#821f3c", "#4a1228", "#3a3f52"


class Plan(NamedTuple):
    """In pixels. From the top: a sign, the bars, their numbers, the things, and the ground."""

    width: int
    height: int
    pitch: int
    """From one machine to the next."""
    things: int
    """Their height."""
    number_rows: int

    @property
    def is_tall(self) -> bool:
        return self.height >= 40

    @property
    def hall(self) -> int:
        """Its width."""
        return len(BETS) * self.pitch + 2

    @property
    def ground(self) -> int:
        return self.height - 2

    @property
    def bars(self) -> tuple[int, int]:
        """Their top and bottom."""
        top = 8 if self.is_tall else 4 if self.height >= 22 else 2
        return top, max(self.ground - self.things - 2 * self.number_rows, top + 2)

    @property
    def lot(self) -> float:
        """The street has three: for the door, the fork and home."""
        return (self.width - self.hall) / 3

    def middle(self, action: int) -> float:
        if action in BETS:
            return 1 + (action - BETS.start + 0.5) * self.pitch
        return self.hall + self.lot * (0.5 if action == LEFT else 2.5)

    @property
    def fork(self) -> float:
        return self.hall + 1.5 * self.lot


def plan_for(columns: int, rows: int, tables: int) -> Plan:
    things = 16 if rows >= 30 else 12 if rows >= 22 else 8 if rows >= 15 else 6 if rows > 10 else 4
    return Plan(columns, 2 * rows, max(columns // 15, 2), things, tables if rows > 10 else 1)


@kept
def draw_street(plan: Plan) -> Picture:
    picture = Picture(plan.width, plan.height // 2)
    hall, ground, things = plan.hall, plan.ground, plan.things
    picture.rect(hall, 0, plan.width, ground, by_theme("#141a30", "#dcebfa"))
    picture.rect(0, 0, hall, ground, by_theme("#241430", "#f6e6ee"))
    picture.rect(0, 0, hall, 2 + 2 * plan.is_tall, AWNING)
    if plan.is_tall:
        _draw_sky(picture, plan)
        picture.dots([(x, 3) for x in range(1, hall, 3)], "#ffe28a")
    for wall in (0, hall - 1):
        picture.rect(wall, 0, 1, ground, AWNING)
    picture.rect(0, ground, hall, 2, CARPET)
    picture.rect(hall, ground, plan.width, 2, PAVEMENT)
    standing = {
        LEFT: finest(DOOR, plan.lot, min(things, 14)),
        RIGHT: finest(HOME, plan.lot, min(things, 14)),
    }
    standing |= dict.fromkeys(BETS, finest(MACHINES, plan.pitch - 1, things))
    for action, thing in standing.items():
        if thing:
            left = int(plan.middle(action) - thing.width / 2 + 0.4)
            picture.sprite(left, ground - thing.height, thing)
    return picture


def _draw_sky(picture: Picture, plan: Plan) -> None:
    """Between the two bars."""
    top, bottom = plan.bars
    picture.centre(plan.fork + 2, top + 2, sprite("casino.moon"))
    stars = ((-0.4, 0.1), (0.45, 0.4), (-0.15, 0.5), (0.2, 0.75), (-0.45, 0.85))
    places = [(plan.fork + across * plan.lot, lerp(top, bottom, down)) for across, down in stars]
    picture.dots(places, by_theme("#4a5580", "#ffffff"))


def draw_robot(picture: Picture, plan: Plan, showing: Showing | None, state: int) -> None:
    """After a trip it is back at the fork, and what the trip paid stays where it was paid."""
    door, last = plan.middle(LEFT), showing.last if showing else None
    x, pose, leftward = door if state == FLOOR else plan.fork, "", False
    if showing and last:
        start, end = door if last.state == FLOOR else plan.fork, plan.middle(last.action)
        share = showing.walked
        if share < 1:
            x, leftward = lerp(start, end, ease(phase(share, 0, 0.6))), end < start
            mood = "_glad" if last.reward > 0 else "_hurt" if last.reward else ""
            pose = "_stepping" if share < 0.5 else mood
    if figure := finest(ROBOTS, plan.lot, min(plan.things, 16), pose):
        figure = facing(figure, flip=leftward)
        picture.sprite(x - figure.width / 2, plan.ground - figure.height, figure)
    if showing and last and last.action != LEFT and showing.walked >= 0.5:
        colour = "bad" if last.reward < 0 else "good" if last.reward else mix("card", "text", 0.7)
        paid = Span(f"{last.reward:+.3g}" if last.reward else " 0 ", f"on:{colour} on_bright bold")
        picture.text(plan.middle(last.action), plan.ground - 2, [paid], "", "^")
