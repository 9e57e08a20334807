"""What the map says of a square, from one character up to a sentence."""

import math

from rltui.common.language import tr
from rltui.ui.drawing.lines import text_width
from rltui.worlds.maps.layout import Layout
from rltui.worlds.maps.squares import BACK, FLOOR, START, WALL, WINDS, Square
from rltui.worlds.maps.world import ARROWS


def short_mark(square: Square, room: int) -> str:
    """Without any reward. In one column, a landing is its pad's letter in lower case."""
    if square.sends_back:
        return BACK * min(room, 2)
    ground = square.pad or (START if square.ground == START else "")
    if not square.is_special:
        return ground or ("" if square.ground == FLOOR else _ground(square)[0])
    full = ground + _landings(square) + _wind(square)
    if len(full) <= room:
        return full
    return (ground + square.landings.lower() + _wind(square, longest=2))[:room]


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
    return square.ground[0] + format(square.reward, "g" if square.is_floor else "+g")


def _ground_in_words(square: Square) -> str:
    if square.is_exit:
        return f"{tr('exit')} {_ground(square)}"
    if square.pad:
        return f"{square.pad}→{square.pad}′ {_ground(square)[1:]}".rstrip()
    return tr("start") if square.ground == START else _ground(square)


def _landings(square: Square) -> str:
    return "".join(f"{letter}′" for letter in square.landings)


def _wind(square: Square, longest: int = 3) -> str:
    wind = square.wind
    return wind if len(wind) <= longest else f"{wind[0]}{len(wind)}"
