"""The bird and its gates. All players fly the same course, so the ghosts share the sky.

The drawn bird is larger than the real one, and the gates make way for it: they touch in the
picture just when they touch in the game.
"""

from rltui.labs.deep.orders import Sample
from rltui.ui.drawing.colours import Colour
from rltui.ui.drawing.lines import text_width
from rltui.ui.drawing.picture import Picture, Point
from rltui.ui.drawing.sprites import facing, sprite
from rltui.ui.drawing.tweens import lerp
from rltui.ui.views.deep.players import AGENT, GHOSTLY, GOLD, Cast, Player, dressed
from rltui.ui.views.deep.scenery import GROUND
from rltui.worlds import flap

BAMBOO, SHINE, JOINT = "#3f9e5a", "#8fd97c", "#25663d"
CEILING = 2
"""The top row is the scoreboard's."""


class Sky:
    def __init__(self, picture: Picture) -> None:
        self.picture, width, rows = picture, picture.width, picture.height // 2
        self._ground = self.picture.height - GROUND
        roomy, cramped = rows >= 18 and width >= 96, rows < 10 or width < 30
        self._size = "large" if roomy else "small" if cramped else "medium"
        self._wide, self._tall = sprite(f"deep.bird.{self._size}").size
        self._named: set[int] = set()
        self.stride = 3 if roomy else 2 if width >= 44 else 1
        """Pixels to a move."""
        self.x = round(0.28 * width) if width >= 44 else self._wide // 2 + 2

    def y(self, height: float) -> float:
        share = (height - flap.BIRD) / (1 - 2 * flap.BIRD)
        return lerp(self._ground - self._tall / 2, CEILING + self._tall / 2, share)

    def gate(self, ahead: float, middle: float, label: str = "", ink: str = "") -> None:
        """`ahead` is in moves, until the bird is past it."""
        thick = max(self.stride * (flap.THICKNESS + 1) - round(0.75 * self._wide), 2)
        centre = self.x + self.stride * (ahead - (flap.THICKNESS + 1) / 2)
        left, clear = round(centre - thick / 2), flap.OPENING / 2 - flap.BIRD
        top = round(self.y(middle + clear) - self._tall / 2)
        bottom = round(self.y(middle - clear) + self._tall / 2)
        for start, end, lip in ((0, top, top - 1), (bottom, self._ground, bottom)):
            self.picture.rect(left, start, thick, end - start, BAMBOO)
            self.picture.rect(left + (thick > 3), start, 1, end - start, SHINE)
            for joint in range(start + (lip - start) % 6, end, 6):
                self.picture.rect(left, joint, thick, 1, JOINT)
            self.picture.rect(left, lip, thick, 1, ink or SHINE)
        self.picture.text(left + thick / 2, self._ground + 1, label, ink or "#7fae8c", "^")

    def bird(self, at: Point, climb: float, colour: Colour, opacity: float, dead: bool) -> None:
        pose = "_flapping" if climb > flap.LIFT / 2 else ""
        self.picture.centre(
            *at, dressed(f"bird.{self._size}{pose}", colour, opacity, dead, 180 * dead)
        )

    def player(self, player: Player, camera: int, opacity: float = 1) -> Point:
        height, climb = player.now.seen[:2].tolist()
        x, y = self.x + self.stride * (player.moves - camera), self.y(height)
        if player.crashed and opacity == 1:
            self.picture.centre(x + self._wide / 2, y, sprite("deep.bang"))
        y = lerp(y, self.y(flap.BIRD), player.fallen**2)
        self.bird((x, y), climb, player.colour, opacity, player.fallen > 0)
        return x, y

    def ornaments(self, cast: Cast, x: float, y: float) -> None:
        size = "large" if self._size == "large" else "small"
        if cast.crowned and not cast.star.crashed:
            crown = sprite(f"deep.crown.{size}")
            self.picture.centre(x, y - (self._tall + crown.height) / 2, crown)
        if cast.knock:
            share, way = cast.knock
            glove = facing(sprite(f"deep.glove.{size}"), turn=90 * way)
            away = self._tall / 2 + glove.height * (0.5 + 2 * share**2)
            self.picture.centre(x, y + way * away, glove)

    def name(self, player: Player, x: float, y: float) -> None:
        """Behind the bird, in the nearest row that no other name has."""
        rows = (int(y // 2) + shift for shift in (0, -1, 1, -2, 2))
        row = next((r for r in rows if r not in self._named and 0 < 2 * r < self._ground), 0)
        if row and (right := x - self._wide / 2 - 1) >= text_width(player.name):
            self._named.add(row)
            self.picture.text(right, 2 * row, player.name, player.colour, ">")


def draw_cast(picture: Picture, cast: Cast) -> None:
    sky, star, width = Sky(picture), cast.star, picture.width
    first = max(star.moves - sky.x // sky.stride, 0) // flap.SPACING
    last = min((star.moves + width // sky.stride) // flap.SPACING, flap.MOST_GATES - 1)
    for gate in range(first, last + 1):
        beats = cast.record is not None and gate == cast.record.played.score
        ahead, middle = (gate + 1) * flap.SPACING - star.moves, float(star.played.env.gaps[gate])
        sky.gate(ahead, middle, f"{'★' if beats else ''}{gate + 1}", GOLD if beats else "")
    ghosts = [(each, sky.player(each, star.moves, GHOSTLY)) for each in cast.ghosts if each]
    at = sky.player(star, star.moves)
    sky.ornaments(cast, *at)
    for player, place in [(star, at), *ghosts] if cast.ghosts else ():
        sky.name(player, *place)


def draw_move(picture: Picture, move: Sample, share: float) -> None:
    sky, width = Sky(picture), picture.width
    height, climb, ahead, above = move.seen.tolist()
    sky.stride = max(min(sky.stride, int((width - sky.x) / max(ahead, 1))), 1)
    sky.gate(ahead, height + above)
    sky.bird((sky.x, sky.y(height)), climb, AGENT, GHOSTLY, False)
    at = sky.x + share * sky.stride, sky.y(lerp(height, float(move.next_seen[0]), share))
    if move.terminated and share == 1:
        picture.centre(at[0] + 3, at[1], sprite("deep.bang"))
    sky.bird(at, float(move.next_seen[1]), AGENT, 1, False)
