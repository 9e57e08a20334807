"""The map of the course."""

from collections.abc import Callable, Sequence
from functools import partial

from rltui.common.language import tr
from rltui.ui.drawing.lines import Block, Line, Span, cut, spans, text_width, wrap
from rltui.ui.drawing.picture import Picture, kept
from rltui.ui.drawing.posters import landmarks, stars
from rltui.ui.drawing.sprites import sprite
from rltui.ui.home.land import GOLD, Ground, draw_islands, draw_road, draw_sea, sea_colour
from rltui.ui.home.route import Plot

FEWEST_ROWS, MOST_ROWS = 7, 9
"""To each row of the road."""
PLATE = "on:#1c1f33 #f6f1ea"
CHOSEN = f"on:{GOLD} #1c1f33 bold"


class Atlas:
    """It scrolls by whole rows of the road, and only when it must."""

    def __init__(
        self, open_lesson: Callable[[int], object], choose: Callable[[int], object]
    ) -> None:
        self._open_lesson, self._choose, self._first = open_lesson, choose, 0

    def draw(
        self, plots: tuple[Plot, ...], width: int, rows: int, show: int | None, chosen: bool
    ) -> Block:
        """`show` is a lesson to bring into sight, and `chosen` whether the cursor is on it."""
        count = plots[-1].row + 1
        each = min(rows // count, MOST_ROWS)
        each = each if each >= FEWEST_ROWS else FEWEST_ROWS + (rows >= 24)
        ground = Ground(width, each, max(rows - count * each, 0) // 2 * 2)
        stops = [plot for plot in plots if plot.place.lesson >= 0]
        in_sight = max(rows // ground.rows, 1)
        if show is not None:
            ahead = in_sight > 3 or not chosen
            row = stops[show].row
            self._first = min(max(self._first, row + 1 + ahead - in_sight), row)
        self._first = max(min(self._first, count - in_sight), 0)
        top = 2 * self._first * ground.rows

        picture = Picture(width, rows, sea_colour())
        picture.paste(0, -top, _world(plots, ground, rows))
        for plot in stops:
            y = ground.road(plot) - top
            if 0 <= y < picture.height:
                click = partial(self._open_lesson, plot.place.lesson)
                picture.clickable(plot.left, y - 4, plot.right - plot.left, 10, click)
            if chosen and plot.place.lesson == show:
                _cursor(picture, plot, y)
        if before := [plot for plot in stops if plot.row < self._first]:
            sign = self._sign("▲ " + tr("{count} more", count=len(before)), before[-1])
            picture.text(_clear_spot(plots, self._first, width), 0, sign, PLATE, "^")
        if after := [plot for plot in stops if ground.road(plot) - top + 4 > picture.height]:
            x = _clear_spot(plots, self._first + (rows - 1) // each, width)
            sign = self._sign("▼ " + tr("{count} more", count=len(after)), after[0])
            if rows % each >= each - 2:  # the last row holds names, so it keeps to the margin
                x, sign = width - 3, self._sign(f"▼{len(after)}", after[0])
            picture.text(x, picture.height - 2, sign, PLATE, "^")
        return picture.block()

    def _sign(self, words: str, nearest: Plot) -> Line:
        """It points to lessons that are out of sight. A click goes to the nearest."""
        return [Span(f" {words} ", click=partial(self._choose, nearest.place.lesson))]


def _clear_spot(plots: Sequence[Plot], row: int, width: int) -> int:
    """A column for a sign, near the middle but away from that row's landmarks and the robot."""
    taken = [p.middle for p in plots if p.row == row and (p.place.here or p.place.lesson < 0)]
    columns = sorted(range(8, width - 7, 2), key=lambda x: abs(x - width / 2))
    return next((x for x in columns if all(abs(x - each) > 15 for each in taken)), width // 2)


@kept
def _world(plots: tuple[Plot, ...], ground: Ground, spare: int) -> Picture:
    """All of it, with so many rows of sea to spare."""
    rows = (plots[-1].row + 1) * ground.rows
    picture = Picture(ground.width, rows + spare, sea_colour())
    draw_sea(picture)
    _sailors(picture, plots[-1], ground)
    draw_islands(picture, plots, ground)
    draw_road(picture, plots, ground)
    buildings = landmarks([plot.place.lab for plot in plots if plot.place.kind == "landmark"])
    for plot in plots:
        y, place = ground.road(plot), plot.place
        if place.kind in ("landmark", "end"):
            building = sprite(buildings[place.chapter] if place.kind != "end" else "home.castle")
            picture.sprite(plot.middle - building.width // 2, y + 4 - building.height, building)
            _name(picture, plot, y + 4, f"{PLATE} bold", plate=True)
        else:
            _stop(picture, plot, y)
    for plot in plots:
        if plot.place.here:
            _robot(picture, plot, ground)
    return picture


def _sailors(picture: Picture, last: Plot, ground: Ground) -> None:
    """In the open sea beyond the end of the road."""
    edge = last.right if last.way > 0 else last.left
    for distance, name, down in ((14, "boat", -3), (36, "whale", 1)):
        x = edge + last.way * distance
        if 8 < x < ground.width - 12:
            picture.sprite(x - 4, ground.road(last) + down, sprite(f"home.{name}"))


def _stop(picture: Picture, plot: Plot, y: int) -> None:
    place = plot.place
    if place.kind == "challenge":
        chest = "chest_open" if any(place.stars) else "chest"
        picture.sprite(plot.middle - 3, y - 4, sprite(f"home.{chest}"))
    elif place.done or place.begun:
        picture.sprite(plot.middle, y - 4, sprite("home.flag" if place.done else "home.flag_begun"))
    picture.text(plot.middle + 0.5, y, [" ", *_mark(plot), " "], PLATE, "^")
    _name(picture, plot, y + 2, "gold bold" if place.here else "")


def _mark(plot: Plot) -> Line:
    place = plot.place
    if place.kind == "challenge":
        return stars(*place.stars)
    return [Span("●", "good") if place.done else Span("◐", "gold") if place.begun else Span("○")]


def _robot(picture: Picture, plot: Plot, ground: Ground) -> None:
    size = "medium" if ground.rows >= MOST_ROWS and plot.room >= 17 else "small"
    robot = sprite(f"robot.{size}_glad" if plot.place.kind == "end" else f"robot.{size}")
    clear = {"lesson": 2, "challenge": 4}.get(plot.place.kind, 8)
    x = plot.middle - plot.way * (clear + robot.width // 2) - robot.width // 2
    picture.sprite(x, ground.road(plot) + 2 - robot.height, robot)


def _cursor(picture: Picture, plot: Plot, y: int) -> None:
    picture.text(
        plot.middle + 0.5, y, [Span("[", CHOSEN), *_mark(plot), Span("]", CHOSEN)], PLATE, "^"
    )
    _name(picture, plot, y + 2, CHOSEN, plate=True)


def _name(picture: Picture, plot: Plot, y: int, ink: str, plate: bool = False) -> None:
    lines = _two_lines(plot.place.name, plot.room)
    across = max(map(text_width, lines))
    across += 2 * (across + 1 <= plot.room)
    for number, line in enumerate(lines):
        if plate:
            picture.text(plot.middle + 0.5, y + 2 * number, " " * across, ink, "^")
        picture.text(plot.middle + 0.5, y + 2 * number, line, ink, "^")


def _two_lines(name: str, room: int) -> Sequence[str]:
    """Narrower than the room if it can be, and with no Chinese character left alone."""
    if (size := text_width(name)) < room:
        return [name]
    halves = [(size + 3) // 4 * 2] if size > len(name) and room <= size <= 2 * room - 2 else []
    for width in (*halves, room - 1, room):
        lines = wrap(cut(name, 3 * room), width)
        if len(lines) <= 2:
            break
    texts = ["".join(span.text for span in spans(line)) for line in lines]
    return [texts[0], cut(" ".join(texts[1:]), room)] if len(texts) > 1 else texts
