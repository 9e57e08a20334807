"""Changes to a map. Each leaves it whole: a pad whose landing has gone lands on itself."""

from collections.abc import Callable

from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.worlds.maps.layout import Layout
from rltui.worlds.maps.squares import (
    AS_TYPED,
    FLOOR,
    MOST_WIND,
    PADS,
    START,
    Square,
    checked,
    read_square,
    split_cell,
)
from rltui.worlds.maps.writing import MapCells


def painted(layout: Layout, x: int, y: int, cell: str) -> MapCells:
    """What the cell doesn't mention stays, if it can. Plain floor clears everything."""
    cell = cell.translate(AS_TYPED).strip()
    old, new = layout.at(x, y), checked(read_square(cell))
    if new.text == FLOOR:
        return _whole(_put(layout, _without_pads(layout.cells, old.landings), x, y, new))
    if not split_cell(cell)[0]:
        new = checked(new._replace(ground=old.ground))

    def give_way(other: Square) -> Square:
        ground = FLOOR if other.ground == new.ground == START else other.ground
        return other._replace(ground=ground, landings=_less(other.landings, new.landings))

    square = new._replace(
        landings=new.landings + old.landings if new.can_be_stood_on else "",
        wind=(new.wind or old.wind) if new.is_floor else "",
    )
    return _whole(_put(layout, _each(layout.cells, give_way), x, y, square), insist=new.landings)


def resized(layout: Layout, width: int, height: int) -> MapCells:
    rows = (*[()] * height, *layout.cells)[-height:]
    return _whole(tuple((*row, *[FLOOR] * width)[:width] for row in rows))


def with_more_wind(layout: Layout, x: int, y: int, mark: str) -> MapCells:
    """One square stronger that way. Wind that blew the opposite way weakens instead."""
    square = _floor(layout, x, y)
    if square.wind[:1] + mark in ("^v", "v^", "<>", "><"):
        wind = square.wind[1:]
    else:
        wind = mark * min(square.wind.count(mark) + 1, MOST_WIND)
    return _put(layout, layout.cells, x, y, square._replace(wind=wind))


def with_windy_column(layout: Layout, x: int, y: int) -> MapCells:
    """All the floor in that square's column gets its wind, or its calm."""
    wind = _floor(layout, x, y).wind
    column = _each(
        tuple(row[x - 1 : x] for row in layout.cells),
        lambda square: square._replace(wind=wind) if square.is_floor else square,
    )
    return tuple(
        row[: x - 1] + new + row[x:] for row, new in zip(layout.cells, column, strict=True)
    )


def free_letter(layout: Layout) -> str:
    if free := _less(PADS, "".join(square.pad for square in _squares(layout.cells))):
        return free[0]
    raise InputError(tr("A map has at most {most} teleports.", most=len(PADS)))


def picked_up(layout: Layout, letter: str) -> MapCells:
    """With that teleport's landing back on its pad."""
    return _whole(_each(layout.cells, lambda s: s._replace(landings=_less(s.landings, letter))))


def _whole(cells: MapCells, insist: str = "") -> MapCells:
    """Landings without a pad are dropped, but for those in `insist`, which the reader refuses."""
    squares = _squares(cells)
    pads, landings = "".join(s.pad for s in squares), "".join(s.landings for s in squares)
    if stray := _less(landings, pads + insist):
        cells = _each(cells, lambda s: s._replace(landings=_less(s.landings, stray)))
    unlanded = set(_less(pads, landings))

    def landed(cell: str) -> str:
        square = read_square(cell)
        if square.pad not in unlanded:
            return cell
        unlanded.remove(square.pad)
        return square._replace(landings=square.landings + square.pad).text

    return tuple(tuple(map(landed, row)) if unlanded else row for row in cells)


def _floor(layout: Layout, x: int, y: int) -> Square:
    if not (square := layout.at(x, y)).is_floor:
        raise InputError(tr("Only floor has wind, and ({x},{y}) isn't floor.", x=x, y=y))
    return square


def _without_pads(cells: MapCells, letters: str) -> MapCells:
    return _each(cells, lambda s: s._replace(ground=FLOOR) if s.pad and s.pad in letters else s)


def _put(layout: Layout, cells: MapCells, x: int, y: int, square: Square) -> MapCells:
    row, column = layout.place(x, y)
    changed = (*cells[row][:column], square.text, *cells[row][column + 1 :])
    return (*cells[:row], changed, *cells[row + 1 :])


def _each(cells: MapCells, change: Callable[[Square], Square]) -> MapCells:
    changed = {cell: change(read_square(cell)).text for cell in set().union(*cells)}
    if all(before == after for before, after in changed.items()):
        return cells
    return tuple(tuple(map(changed.__getitem__, row)) for row in cells)


def _squares(cells: MapCells) -> list[Square]:
    return [read_square(cell) for cell in set().union(*cells)]


def _less(letters: str, others: str) -> str:
    return "".join(letter for letter in letters if letter not in others)
