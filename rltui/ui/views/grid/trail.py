"""The steps that a learner has noted, as a trail on the map, and a return flowing back along it."""

from rltui.ui.drawing.colours import Colour, mix
from rltui.ui.drawing.lines import Span
from rltui.ui.drawing.sprites import sprite
from rltui.ui.views.grid.markings import Footprint
from rltui.ui.views.grid.stage import Stage

WAITING, SPENT = "series3", "code"


def trail_colour(spent: bool) -> Colour:
    return SPENT if spent else WAITING


def trail_ink(spent: bool) -> str:
    return f"on:{mix('card', trail_colour(spent), 0.45)}"


def footprint(spent: bool) -> Span:
    """Hollow while the step waits."""
    return Span("●" if spent else "○", f"{trail_colour(spent)} bold")


def draw_trail(stage: Stage) -> None:
    """A long walk covers the same ground many times, and it is drawn once."""
    markings, size = stage.markings, stage.style.size
    steps = {frozenset(step[:2]): step for step in markings.trail}
    for step in steps.values():
        if step.source != step.target:
            _draw_step(stage, step)
    for step in {step.source: step for step in markings.trail}.values():
        _draw_label(stage, step)
    if markings.spark is not None and size.rows > 1:
        spark = sprite("grid.spark_large" if size.rows > 3 else "grid.spark", y=SPENT)
        stage.picture.centre(*stage.centre(markings.spark), spark)


def _draw_label(stage: Stage, step: Footprint) -> None:
    """In the tile's top corner, or else in the gap: neither hides a number."""
    (x, y), size = stage.corner(step.source), stage.style.size
    ink = f"on:{trail_colour(step.spent)} on_bright bold"
    beside = (size.width - (7 if stage.markings.q is not None else 3)) // 2
    if size.rows > 3 and 0 < len(step.label) <= beside:
        stage.picture.text(x + size.width, y, step.label, ink, ">")
    else:
        mark = Span(step.label, ink) if len(step.label) == 1 else footprint(step.spent)
        stage.picture.text(x + size.width, y + 2 * size.foot, [mark])


def _draw_step(stage: Stage, step: Footprint) -> None:
    size, colour = stage.style.size, trail_colour(step.spent)
    (x, y), (to_x, to_y) = stage.centre(step.source), stage.centre(step.target)
    if abs(to_x - x) / size.columns + abs(to_y - y) / (2 * size.rows) > 1:
        if size.rows > 1:
            stage.picture.line([(x, y), (to_x, to_y)], colour, every=3)
        return
    # It keeps to the edges, clear of the numbers and arrows in the middle of each tile.
    shares = (0.3, 0.7) if stage.markings.q is None else (0.45, 0.55)
    ends = [(x + (to_x - x) * share - 0.5, y + (to_y - y) * share - 0.5) for share in shares]
    if size.rows > 1:
        stage.picture.thick_line(ends, colour, 1 + (size.rows > 5))
