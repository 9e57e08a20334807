"""A picture of either game, under its scoreboard."""

from collections.abc import Callable
from functools import partial

from rltui.labs.deep.orders import Sample
from rltui.labs.deep.worlds import World
from rltui.ui.drawing.lines import text_width
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.sprites import figures
from rltui.ui.views.deep import bird, pole
from rltui.ui.views.deep.players import NIGHT, Cast
from rltui.ui.views.deep.scenery import dusk, grove

NARROWEST_BOARD = 30


def draw_game(
    cast: Cast, width: int, rows: int, behind: Callable[[Picture], None] | None = None
) -> Picture:
    """`behind` draws between the scenery and the players."""
    world = cast.star.played.world
    picture = _backdrop(world, width, rows)
    if behind:
        behind(picture)
    (bird.draw_cast if world.name == "flap" else pole.draw_cast)(picture, cast)
    return picture


def draw_move(world: World, move: Sample, share: float, width: int, rows: int) -> Picture:
    """It goes from where it was, which stays as a ghost, to where the move left it."""
    picture = _backdrop(world, width, rows)
    (bird.draw_move if world.name == "flap" else pole.draw_move)(picture, move, share)
    return picture


def _backdrop(world: World, width: int, rows: int) -> Picture:
    picture = Picture(width, rows)
    picture.paste(0, 0, (grove if world.name == "flap" else dusk)(width, rows))
    return picture


def draw_scoreboard(picture: Picture, cast: Cast) -> None:
    """The score is a bar, which creeps up on the record's mark."""
    star, world, score = cast.star, cast.star.played.world, cast.star.now.score
    record = cast.record.played.score if cast.record else 0
    picture.rect(0, 0, picture.width, 2, NIGHT)
    picture.text(1, 0, f"{score:>3}", f"{star.colour} bold")
    left, length = 5, picture.width - 6
    most = min(max(1.4 * record, 1.1 * score, world.perfect / 10), world.perfect)
    picture.rect(left, 0, length, 2, "#262a4a")
    picture.rect(left, 0, length * score / most, 2, star.colour)
    if cast.record:
        x, label = left + round((length - 1) * record / most), f"{cast.record.name} {record}"
        picture.rect(x, 0, 1, 2, "#ffffff")
        if picture.width >= NARROWEST_BOARD:
            after = x + text_width(label) + 3 <= picture.width
            at, align = (x + 2, "<") if after else (x - 1, ">")
            picture.text(at, 0, label, f"{cast.record.colour} bold", align)
    if picture.height >= 30 and picture.width >= 60:
        picture.sprite(3, 4, figures(str(score), star.colour, 1 + (picture.height >= 50)))


def split_clicks(picture: Picture, ways: tuple[str, str], act: Callable[[str], None]) -> None:
    """Each half of the picture stands for one of two keys."""
    width, height = picture.width, picture.height
    second = (width // 2, 0) if ways[0] == "left" else (0, height // 2)
    picture.clickable(0, 0, width, height, partial(act, ways[0]))
    picture.clickable(*second, width, height, partial(act, ways[1]))
