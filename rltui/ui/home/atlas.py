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
        self, plots: tuple[Plot, ...], width: int, rows: int, show: Sequence[int], chosen: bool
    ) -> Block:
        """`show` is lessons to bring into sight. If they lie too far apart, the last is shown.

        `chosen` is whether the cursor is on that one.
        """
        count, stops = plots[-1].row + 1, [plot for plot in plots if plot.place.lesson >= 0]
        in_sight = min(max(rows // FEWEST_ROWS, 1), count)
        each = min(max(rows // in_sight, FEWEST_ROWS), MOST_ROWS)
        ahead = in_sight > 3 or not chosen
        for row in (stops[lesson].row for lesson in show):
            self._first = min(max(self._first, row + 1 + ahead - in_sight), row)
            ahead = False
        self._first = max(min(self._first, count - in_sight), 0)
        ground = Ground(width, each, max(rows - count * each, 0) // 2 * 2 - 2 * self._first * each)
        seen = range(self._first, self._first + in_sight)

        picture = Picture(width, rows)
        picture.paste(0, 0, _world(plots, ground, rows, seen))
        for plot in stops:
            if plot.row in seen:
                y, click = ground.road(plot), partial(self._open_lesson, plot.place.lesson)
                picture.clickable(plot.left, y - 4, plot.right - plot.left, 10, click)
                if chosen and plot.place.lesson == show[-1]:
                    _cursor(picture, plot, y)
        if before := [plot for plot in stops if plot.row < seen.start]:
            sign = self._sign("▲ " + tr("{count} more", count=len(before)), before[-1])
            picture.text(_clear_spot(plots, seen.start, width), 0, sign, PLATE, "^")
        if after := [plot for plot in stops if plot.row >= seen.stop]:
            sign = self._sign("▼ " + tr("{count} more", count=len(after)), after[0])
            picture.text(_clear_spot(plots, seen[-1], width), picture.height - 2, sign, PLATE, "^")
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
def _world(plots: tuple[Plot, ...], ground: Ground, rows: int, seen: range) -> Picture:
    """Only the rows of the road that are `seen` have anything on them, so no name is cut."""
    picture = Picture(ground.width, rows, sea_colour())
    draw_sea(picture, ground.road(plots[-1]) - 2)
    _sailors(picture, plots[-1], ground)
    draw_islands(picture, plots, ground, seen)
    draw_road(picture, plots, ground)
    buildings = landmarks([plot.place.lab for plot in plots if plot.place.kind == "landmark"])
    in_sight = [plot for plot in plots if plot.row in seen]
    for plot in in_sight:
        y, place = ground.road(plot), plot.place
        if place.kind in ("landmark", "end"):
            building = sprite(buildings[place.chapter] if place.kind != "end" else "home.castle")
            if ground.rows == FEWEST_ROWS:  # or its roof would touch what lies above the map
                building = building.crop((0, 0, building.width, building.height - 1))
            picture.sprite(plot.middle - building.width // 2, y + 4 - building.height, building)
            _name(picture, plot, y + 4, f"{PLATE} bold", plate=True)
        else:
            _stop(picture, plot, y)
    for plot in in_sight:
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
        picture.sprite(plot.mark - 3, y - 4, sprite(f"home.{chest}"))
    elif place.done or place.begun:
        picture.sprite(plot.mark, y - 4, sprite("home.flag" if place.done else "home.flag_begun"))
    picture.text(plot.mark + 0.5, y, [" ", *_mark(plot), " "], PLATE, "^")
    _name(picture, plot, y + 2, "gold bold" if place.here else "")


def _mark(plot: Plot) -> Line:
    place = plot.place
    if place.kind == "challenge":
        return stars(*place.stars)
    return [Span("●", "good") if place.done else Span("◐", "gold") if place.begun else Span("○")]


def _robot(picture: Picture, plot: Plot, ground: Ground) -> None:
    size = "medium" if ground.rows >= MOST_ROWS and plot.room >= 19 else "small"
    robot = sprite(f"robot.{size}_glad" if plot.place.kind == "end" else f"robot.{size}")
    clear = {"lesson": 2, "challenge": 4}.get(plot.place.kind, 8)
    x = plot.mark - plot.way * (clear + robot.width // 2) - robot.width // 2
    picture.sprite(x, ground.road(plot) + 2 - robot.height, robot)


def _cursor(picture: Picture, plot: Plot, y: int) -> None:
    picture.text(
        plot.mark + 0.5, y, [Span("[", CHOSEN), *_mark(plot), Span("]", CHOSEN)], PLATE, "^"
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
