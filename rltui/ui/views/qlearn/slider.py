"""An update as a marker that slides from the old Q toward its target, along a number line."""

from rltui.common.language import tr
from rltui.labs.qlearn.listener import QUpdate
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.lines import Block, Line, Span, number, width_of
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.tweens import ease, lerp
from rltui.ui.views.grid.lettering import TINY

TARGET = "code"
TALLEST = 5
MARKER = 2


def figure(value: float) -> str:
    """News from far away is tiny at first, and mustn't pass for 0."""
    return f"{value:.1e}".replace("e-0", "e-") if 0 < abs(value) < TINY else number(value)


def draw_slider(
    update: QUpdate | None,
    span: tuple[float, float],
    share: float,
    width: int,
    height: int,
    table: str = "Q",
) -> Block:
    """The line covers `span`, so a small change looks small. Before any update, it is empty."""
    rows = min(height, TALLEST)
    picture = Picture(width, rows)
    top, tall = 2 * (rows > 2), 6 if rows == TALLEST else 2
    level = top + tall // 2 - 1
    ends = (*span, update.old, update.target) if update else span
    least, greatest = min(ends), max(ends)
    least, greatest = (least, greatest) if least < greatest else (least - 1, greatest + 1)
    low, high = (number(end, 2, 6) if update else "" for end in (least, greatest))
    left, length = len(low) + 1, width - len(low) - len(high) - 2
    picture.text(0, level, low, "dim")
    picture.text(width, level, high, "dim", ">")
    picture.rect(left, level, length, 2, mix("card", "text", 0.15))
    if update is None:
        return picture.block()

    old, target = (
        left + (value - least) / (greatest - least) * (length - MARKER)
        for value in (update.old, update.target)
    )
    marker, arrived = lerp(old, target, update.alpha * ease(share)), _has_arrived(update)
    if not arrived:
        picture.rect(min(old, marker), level, abs(marker - old), 2, mix("card", "gold", 0.5))
        picture.rect(old, top, MARKER, tall, "faint")
        picture.rect(target, top, MARKER, tall, TARGET)
    picture.rect(marker, top, MARKER, tall, "gold")
    news = tr("no change") if arrived else f"{tr('new {table}', table=table)} {figure(update.new)}"
    if rows > 2:
        _label(picture, marker, 0, [Span(news, "gold bold")])
    if rows > 1:
        named = _ends(update, table, round(abs(target - old)))
        _label(picture, (old + target) / 2, top + tall, named)
    elif not arrived:  # with no row under the line, the names go on it, beside the markers
        named = _ends(update, table, 0)
        if min(old, target) - left > width_of(named):
            picture.text(min(old, target) - 1, level, named, "", ">")
        elif left + length - max(old, target) - MARKER > width_of(named):
            picture.text(max(old, target) + MARKER + 1, level, named)
    if rows <= 2 and arrived:
        x, side = (marker - 1, ">") if marker > width / 2 else (marker + MARKER + 1, "<")
        picture.text(x, level, news, "gold bold", side)
    return picture.block()


def _has_arrived(update: QUpdate) -> bool:
    return figure(update.old) == figure(update.target)


def _ends(update: QUpdate, table: str, apart: int) -> Line:
    """The old Q and the target, in the order of their markers, and about as far apart."""
    old = Span(f"{table} {figure(update.old)}", "dim")
    target = Span(f"{tr('target')} {figure(update.target)}", f"{TARGET} bold")
    if _has_arrived(update):
        return [old, Span(" = ", "dim"), target]
    gap = " " * max(apart + MARKER - width_of([old, target]), 2)
    return [old, gap, target] if update.old < update.target else [target, gap, old]


def _label(picture: Picture, marker: float, y: int, words: Line) -> None:
    half = width_of(words) / 2
    picture.text(min(max(marker + MARKER / 2, half), picture.width - half), y, words, "", "^")
