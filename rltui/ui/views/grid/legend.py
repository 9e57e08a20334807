"""What the map says of a square, from one character up to a sentence."""

import math

from rltui.common.language import tr
from rltui.labs.planning.landmarks import traps_below
from rltui.ui.drawing.lines import Block, Line, Span, text_width, width_of
from rltui.worlds.maps.layout import Layout
from rltui.worlds.maps.squares import BACK, FLOOR, START, WALL, WINDS, Square
from rltui.worlds.maps.world import ARROWS

EXIT, TRAP = "◎", "▲"


def short_mark(square: Square, room: int) -> str:
    """Without any reward. In one column, a landing is its pad's letter in lower case."""
    if square.sends_back:
        return BACK * min(room, 2)
    ground = square.pad or (START if square.ground == START else "")
    if not square.is_special:
        return ground or (_ground(square) if square.is_exit else square.ground.strip(FLOOR))[:1]
    full = ground + _landings(square) + _wind(square)
    if len(full) <= room:
        return full
    return (ground + square.landings.lower() + _wind(square, longest=2))[:room]


def compact_mark(square: Square, room: int) -> str:
    """With no rule between squares, ^^ would read as two winds, so its strength is a digit."""
    mark = short_mark(square, room)
    if len(square.wind) > 1 and mark[0] in WINDS:
        return _wind(square, longest=1)[-room:]
    return mark


def legend(layout: Layout, width: int, square_width: int, most_tied: int = 0) -> Block:
    """What the marks on small squares stand for, of those that this map has."""
    compact = square_width <= 2
    entries = [(EXIT, tr("exit"))] if compact and layout.exits.any() else []
    if compact and (layout.rewards[layout.exits] < traps_below(layout)).any():
        entries.append((TRAP, tr("trap")))
    if len(pads := layout.places[layout.landing >= 0]):
        pad = layout.cells[pads[0][0]][pads[0][1]][0].upper()
        landing = f"{pad}′ ({pad.lower()})" if square_width <= 6 else f"{pad}′"
        entries.append((pad, tr("teleport to {landing}", landing=landing)))
    if strongest := int(layout.wind.max()):
        way = WINDS[layout.wind_way.flat[layout.wind.argmax()]]
        entries.append((way, tr("wind")))
        if compact and strongest > 1:
            entries.append((str(strongest), tr("wind of {count}", count=strongest)))
    if layout.sends_back.any():
        entries.append((BACK, tr("back to start")))
    if entries and most_tied > 1 and square_width < 10:
        if most_tied == len(ARROWS):
            entries.append(("*", tr("all moves tie")))
        entries.append(("↘", tr("↓ and → tie")))
    lines: Block = []
    for mark, words in entries:
        entry: Line = [Span(mark, "bold"), Span(f" {words}", "dim")]
        if lines and width_of([*lines[-1], "  ", *entry]) <= width:
            entry = [*lines.pop(), "  ", *entry]
        lines.append(entry)
    return lines


def caption(square: Square, room: int, wordy: bool = True) -> str:
    """As much as fits: in words, or as the map writes it, or as a mark."""
    plain = [_ground(square), _landings(square), _wind(square)]
    choices = [" ".join(filter(None, plain)), "".join(plain)]
    if wordy:
        wind = square.wind and f"{tr('wind')} {_wind(square)}"
        choices.insert(0, " ".join(filter(None, (_ground_in_words(square), plain[1], wind))))
    if fitting := [choice for choice in choices if text_width(choice) <= room]:
        return fitting[0]
    return choices[-1] if square.is_exit else short_mark(square, max(room, 1))


def described(layout: Layout, x: int, y: int) -> str:
    square, sentences = layout.at(x, y), []
    if square.pad:
        landing = layout.name(layout.landing[layout.state(x, y)])
        sentences.append(
            tr("Any move from here leads to {pad}′, at {square}.", pad=square.pad, square=landing)
        )
    if square.sends_back:
        sentences.append(tr("A move that ends here goes back to the start, and the walk goes on."))
    if square.landings:
        sentences.append(tr("Teleport {pad} lands here.", pad=", ".join(square.landings)))
    if square.wind:
        way = ARROWS[WINDS.index(square.wind[0])]
        sentences.append(
            tr("Wind pushes a move from here {way} by {count}.", way=way, count=len(square.wind))
        )
    return " ".join(sentences)


def _ground(square: Square) -> str:
    if math.isnan(square.reward):
        return "" if square.ground in (FLOOR, WALL) else square.ground
    if square.is_exit:
        return f"{square.reward:+g}" if square.reward else "0"
    return f"{square.pad}{square.reward:+g}"


def _ground_in_words(square: Square) -> str:
    if square.is_exit:
        return f"{tr('exit')} {_ground(square)}"
    if square.pad:
        return f"{square.pad}→{square.pad}′ {_ground(square)[1:]}".rstrip()
    if square.is_floor and square.reward < 0:
        return f"{tr('mud')} {_ground(square)}"
    return tr("start") if square.ground == START else _ground(square)


def _landings(square: Square) -> str:
    return "".join(f"{letter}′" for letter in square.landings)


def _wind(square: Square, longest: int = 3) -> str:
    wind = square.wind
    return wind if len(wind) <= longest else f"{wind[0]}{len(wind)}"
