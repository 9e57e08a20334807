"""The last few steps: as a strip of film where there is room, and otherwise as a table."""

from rltui.common.language import tr
from rltui.labs.box.life import ACTIONS, Event, Life
from rltui.rl.box import FED
from rltui.ui.drawing.colours import palette
from rltui.ui.drawing.inks import series_ink
from rltui.ui.drawing.lines import Block, Cells, Line, Span, table
from rltui.ui.drawing.picture import Picture, kept
from rltui.ui.views.box.cage import KNOB, STEEL, wall_colour
from rltui.ui.views.box.rat import SMALL, Eye, Pose, draw_rat
from rltui.ui.views.box.words import reward_span, state_span, what_happened

FRAME = 24
FILM_ROWS = 9


def diary(life: Life, width: int, rows: int) -> Block:
    if rows >= FILM_ROWS and width >= 3 * FRAME - 2:
        return _film(tuple(life.events)[-((width + 1) // (FRAME - 1)) :], life.steps, width, rows)
    entries: list[Cells] = [
        [
            state_span(event.state),
            tr(ACTIONS[event.action]),
            reward_span(event.reward),
            Span(what_happened(event), "dim"),
        ]
        for event in list(life.events)[-max(rows, 1) :]
    ]
    blanks: Block = [[Span("·", "faint")]] * (rows - len(entries))
    return [*table(entries, "<<><", gap=1 if width < 36 else 2), *blanks][: max(rows, 0)]


@kept
def _film(events: tuple[Event, ...], steps: int, width: int, rows: int) -> Block:
    picture, count = Picture(width, rows), (width + 1) // (FRAME - 1)
    pitch, height = (width + 1) // count, picture.height - 4
    for place in range(count):
        left, middle = place * pitch, place * pitch + (pitch - 1) / 2
        number = str(steps - len(events) + place + 1)
        if place >= len(events):
            picture.rect(left, 0, pitch - 1, height, "track")
            picture.text(middle, height // 4 * 2, number, "faint", "^")
            continue
        event = events[place]
        picture.paste(left, 0, _still(event, pitch - 1, height // 2))
        tab = f"on:{series_ink(event.state)} {'on_bright' if palette().dark else '#ffffff'} bold"
        picture.text(left, 0, f" {number} ", tab)
        if _dozes(event):
            picture.text(left + pitch - 2, 0, "z Z", "#ffffff bold", ">")
        choice: Line = [state_span(event.state), " → ", tr(ACTIONS[event.action])]
        outcome: Line = [reward_span(event.reward), " ", Span(what_happened(event), "dim")]
        picture.text(middle, height, choice, align="^")
        picture.text(middle, height + 2, outcome, align="^")
    return picture.block()


def _dozes(event: Event) -> bool:
    return event.state == FED and not (event.pressed or event.buzzed)


@kept
def _still(event: Event, width: int, rows: int) -> Picture:
    picture = Picture(width, rows, wall_colour())
    floor, fed, hurt = picture.height - 1, event.state == FED, event.shocked or event.buzzed
    knob = (width - 4, floor - (2 if event.pressed else 4))
    picture.rect(0, floor, width, 1, series_ink(event.state))
    picture.thick_line([knob, (width, floor - 3)], STEEL)
    eye: Eye = "hurt" if hurt else "shut" if _dozes(event) else "open"
    pose = Pose(
        fed, eye, paw=(knob[0] - 2, knob[1]) if event.pressed else None, shocked=event.shocked
    )
    draw_rat(picture, SMALL, width - SMALL.length - (3 if event.pressed else 6), floor, pose)
    picture.rect(knob[0], knob[1] - 1, 2, 2, KNOB)
    if event.ate:
        picture.sprite(width - 4, 1, SMALL.part("pellet"))
    return picture
