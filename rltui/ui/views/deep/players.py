"""Who is in a picture of the game, and what has just happened to them."""

from collections.abc import Sequence
from typing import NamedTuple

from rltui.labs.deep.tries import Frame, Try
from rltui.ui.drawing.colours import Colour, mix
from rltui.ui.drawing.lines import Line, Span, text_width
from rltui.ui.drawing.picture import kept
from rltui.ui.drawing.sprites import Sprite, facing, sprite

# The skies are dark in every theme, so these are the dark theme's colours for the chart's lines.
AGENT, YOU, FIRST = "#56b4e9", "#f5a623", "#b9b4d6"
GOLD, DANGER, NIGHT = "#ffd65c", "#ff5a52", "#14162b"
GHOSTLY = 0.5
FALL = 7
"""Moves that a crash takes to play out."""
KNOCK = 9
"""Moves for which a shove is on show."""


class Player(NamedTuple):
    played: Try
    clock: int
    """Moves since the start. It runs on after the try has ended."""
    name: str
    colour: Colour

    @property
    def now(self) -> Frame:
        return self.played.at(self.clock)

    @property
    def moves(self) -> int:
        return min(self.clock, self.played.moves)

    @property
    def crashed(self) -> bool:
        return self.played.over and self.clock >= self.played.moves and not self.played.perfect

    @property
    def fallen(self) -> float:
        """From 0 at the moment of a crash, to 1 when all is still."""
        return min((self.clock - self.played.moves) / FALL, 1) if self.crashed else 0

    def tag(self, room: int) -> Line:
        """Its name and score, or as much as fits."""
        score = f"{'✗' if self.crashed else ''}{self.now.score}"
        fitting = (text for text in (f"{self.name} {score}", self.name) if text_width(text) <= room)
        return [Span(next(fitting, score), f"{self.colour} bold")]


class Cast(NamedTuple):
    star: Player
    ghosts: Sequence[Player | None] = ()
    """Of the first try, and of the record. One that is still to come keeps its place."""
    record: Player | None = None
    """The try whose score is marked, as the one to beat."""
    knock: tuple[float, int] | None = None
    """How far a shove has played out, from 0 to 1, and its direction."""
    crowned: bool = False


@kept
def dressed(name: str, colour: Colour, opacity: float, flip: bool, turn: int = 0) -> Sprite:
    art = sprite(f"deep.{name}", c=colour, d=mix(colour, NIGHT, 0.35))
    art = facing(art, flip=flip, turn=turn).copy()
    art.putalpha(art.getchannel("A").point(lambda alpha: int(alpha * opacity)))
    return art
