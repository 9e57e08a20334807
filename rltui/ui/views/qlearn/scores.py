"""What the compared learners scored, as a table and as bars."""

from rltui.common.language import tr
from rltui.labs.qlearn.experiment import Results
from rltui.labs.qlearn.learners import LEARNERS
from rltui.labs.qlearn.modes import Compare
from rltui.ui.drawing.bars import Ruler
from rltui.ui.drawing.inks import marker, series_ink
from rltui.ui.drawing.lines import Block, Span, beside, number, stack, table
from rltui.ui.drawing.picture import Picture

UNKNOWN = "·"


def learner_label(index: int, name: str) -> Span:
    return Span(f"{marker(index)} {tr(LEARNERS[name].label)}", series_ink(index))


def draw_scores(mode: Compare, width: int, height: int) -> Block:
    """The table, and its two columns as bars where there is room."""
    written, everyone = score_table(mode), [mode.results.get(name) for name in mode.learners]
    finals = [each.final_return().mean if each and each.episodes else None for each in everyone]
    errors = [each.error() if each else None for each in everyone]
    room, side_by_side = height - len(written) - 1, width >= 80
    across, rows = ((width - 4) // 2, room) if side_by_side else (width, (room - 1) // 2)
    if rows <= len(everyone):
        return written
    bars = [
        _bars(head, numbers, across, rows)
        for head, numbers in zip(_heads(mode), (finals, errors), strict=False)
    ]
    drawn = beside(*bars, gap=4) if side_by_side else stack(*bars, height=room)
    return [*written, [], *drawn]


def _bars(head: str, numbers: list[float | None], width: int, height: int) -> Block:
    """From a line at 0, each in its learner's colour."""
    pitch = min((height - 1) // len(numbers), 3)
    picture = Picture(width, 1 + pitch * len(numbers))
    scale = Ruler.of([value or 0 for value in numbers], width - 2)
    for index, value in enumerate(numbers):
        y, (start, length) = 2 + 2 * pitch * index, scale.reach(value or 0)
        picture.text(0, y, marker(index), series_ink(index))
        picture.rect(2, y, width - 2, 2 * pitch - 1, "track")
        picture.rect(2 + start, y, length, 2 * pitch - 1, series_ink(index))
    zero = 2 + min(scale.zero, width - 3)
    picture.rect(zero, 2, 1, picture.height - 3, "dim")
    picture.text(zero, 0, "0", "dim")
    heading = (0, "<") if zero > width / 2 else (width, ">")
    picture.text(heading[0], 0, head, "dim", heading[1])
    return picture.block()


def _heads(mode: Compare) -> list[str]:
    final = tr("final cost") if mode.lab.world.seeks_least else tr("final return")
    return [final, tr("value error"), tr("cut short")]


def score_table(mode: Compare) -> Block:
    """Its numbers sharpen as the runs come in."""
    rows: list[list[Span | str]] = [[Span(head, "dim") for head in ("", *_heads(mode))]]
    for index, name in enumerate(mode.learners):
        results = mode.results.get(name)
        rows.append(
            [learner_label(index, name), *(_figures(results) if results else [UNKNOWN] * 3)]
        )
    columns = 4 if any(each.share_cut_short >= 0.01 for each in mode.results.values()) else 3
    return table([row[:columns] for row in rows], "<>>>"[:columns])


def _figures(results: Results) -> list[Span | str]:
    error = results.error()
    final = results.final_return().text(2) if results.episodes else UNKNOWN
    return [
        Span(final, "bold" if results.done else "dim"),
        UNKNOWN if error is None else Span(number(error), "" if results.done else "dim"),
        f"{results.share_cut_short:.0%}",
    ]
