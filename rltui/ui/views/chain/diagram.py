"""A chain as a box for each state and an arrow for each move."""

from collections.abc import Sequence

from rltui.common.language import tr
from rltui.labs.chain.crowd import in_groups
from rltui.labs.chain.words import shown_names
from rltui.ui.drawing.arrows import Curve, along, draw_solid_arrow, length, middle, pointer
from rltui.ui.drawing.inks import series_ink
from rltui.ui.drawing.lines import Block, Line, Span, cut, spread, text_width
from rltui.ui.drawing.panels import padding
from rltui.ui.drawing.picture import Box, Picture, Point, kept
from rltui.ui.drawing.tweens import lerp, phase
from rltui.ui.views.chain.boxes import WALKER_FROM, State, draw_box, face_room, write_names
from rltui.ui.views.chain.crowd import draw_crowd, yard
from rltui.ui.views.chain.emblems import things_of, walker
from rltui.ui.views.chain.placing import MOST_STATES, Move
from rltui.ui.views.chain.routing import Plan, is_on, label_places, plan
from rltui.ui.views.chain.symbols import brief, labels, on_colour
from rltui.ui.views.chain.view import ChainView

ALL_LABELLED = 14
"""With more moves, only those out of the lit state are bright and have their chances."""
TANGLE = 40
TITLED_FROM, CROWD_TITLED_FROM = 15, 12


class Diagram:
    """`lit` is the state that is framed and marked ▶. States wear `shapes`, if given."""

    def __init__(
        self, view: ChainView, lit: int | None, crowded: bool = False, shapes: Sequence[int] = ()
    ) -> None:
        self.view, self.lab, self.lit = view, view.lab, lit
        self.crowded = crowded and view.shows("crowd")
        self.shapes = shapes or range(len(view.lab.names))

    def panel(self, width: int, height: int) -> Block:
        """Empty if it is hidden, or doesn't fit."""
        lab, titled = self.lab, height >= (CROWD_TITLED_FROM if self.crowded else TITLED_FROM)
        if len(lab.names) > MOST_STATES or not self.view.shows("diagram"):
            return []
        moves = self.view.lab.possible_moves()
        room = width - 1 - 2 * padding(width - 1), 2 * (height - titled)
        if not (found := plan(len(lab.names), moves, *room, 6 if self.crowded else 4)):
            return []
        picture, group = self._picture(found)
        name = "crowd" if self.crowded and self.view.page.pointed_part() == "crowd" else "diagram"
        title = self._title(group, room[0]) if titled else ""
        return self.view.card(name, title, picture.block(), width, height)

    def _title(self, group: int, width: int) -> Line:
        title = Span(cut(tr("States and moves"), width), "dim bold")
        each = tr("a figure is about {count} people", count=group)
        whence = tr(", coloured by where they just were") if self.lab.now.step else ""
        notes = [each + whence, each] if group else []
        fitting = (note for note in notes if text_width(title.text + note) + 2 <= width)
        return (
            spread([title], [Span(note, "dim")], width) if (note := next(fitting, "")) else [title]
        )

    def _picture(self, plan: Plan) -> tuple[Picture, int]:
        lab, share = self.lab, self.view.progress("step")
        names = [label.text for label in labels(lab.names, 40, self.shapes)]
        rows = map(tuple, lab.matrix.tolist())
        states = tuple(
            map(State, shown_names(lab.names), names, self.shapes, things_of(lab.names), rows)
        )
        picture, group = Picture(plan.width, plan.height // 2), 0
        walks = self.lit is not None and not lab.mode.edits
        across, down = int(plan.boxes[0].width), int(plan.boxes[0].height)
        ground = yard(across, down, lab.fullest()) if self.crowded else None
        face = ground.face if ground else face_room(across, down, walks)
        picture.paste(0, 0, _backdrop(plan, states, self.lit, face, framed=not ground))
        if ground:
            draw_crowd(picture, plan, ground, in_groups(lab.flows(), ground.group), share)
            group = ground.group
        elif walks:
            _draw_walker(picture, plan, (lab.now.path[-2:][0], lab.now.path[-1]), share)
        _write_stays(picture, plan, states, self.lit)
        counts = [f"{n:,}" if self.crowded else "" for n in lab.now.crowd.tolist()]
        write_names(picture, plan.boxes, states, counts, self.lit)
        return picture, group


@kept
def _backdrop(
    plan: Plan, states: tuple[State, ...], lit: int | None, face: Box, framed: bool
) -> Picture:
    """All that stays the same while the lit state does."""
    picture, count = Picture(plan.width, plan.height // 2), len(states)
    few = len(plan.arrows) <= ALL_LABELLED
    roomy = few and plan.boxes[0].height >= 20
    bright = _bright(plan, lit)
    if not few:
        picture.paste(0, 0, _faint_arrows(plan))
    for (source, target), way in sorted(plan.arrows, key=lambda arrow: arrow[0][0] == lit):
        if source in bright:
            head = 3 if roomy and source != target and length(way) >= 12 else 2
            draw_solid_arrow(picture, way, series_ink(states[source].shape), head)
    for number, (box, state) in enumerate(zip(plan.boxes, states, strict=True)):
        draw_box(picture, box, state, count, number == lit, face)
        if number == lit and framed and box.height > 10:
            picture.frame(*box, series_ink(state.shape))
    places, ways = label_places(plan, bright), dict(plan.arrows)
    for (source, target), spot in places.items():
        chance, colour = brief(states[source].chances[target]), series_ink(states[source].shape)
        _write_chance(picture, ways[source, target], spot, chance, colour)
    return picture


def _bright(plan: Plan, lit: int | None) -> tuple[int, ...]:
    """The states whose moves are bright and have their chances."""
    return tuple(range(len(plan.boxes))) if len(plan.arrows) <= ALL_LABELLED else (lit or 0,)


def _write_stays(picture: Picture, plan: Plan, states: tuple[State, ...], lit: int | None) -> None:
    """In its box, and over the crowd, for a state whose loop has no room outside."""
    bright = _bright(plan, lit)
    for number in bright:
        box, chance = plan.boxes[number], states[number].chances[number]
        if chance and (number, number) not in label_places(plan, bright):
            ink = f"{series_ink(states[number].shape)} on:card"
            picture.text(box.x + box.width - 1, box.y + 2, f"↺ {brief(chance)}", ink, ">")


def _write_chance(picture: Picture, way: Curve, spot: Point, chance: str, colour: str) -> None:
    """On a tag of its arrow's colour, if the arrow runs through it."""
    left, top, tagged = spot[0] // 1 - len(chance) // 2, spot[1] // 2 * 2, is_on(way, spot)
    picture.rect(left, top, len(chance), 2, colour if tagged else "card")
    picture.text(left, top, chance, f"{on_colour() if tagged else colour} bold")


@kept
def _faint_arrows(plan: Plan) -> Picture:
    picture, tangled = Picture(plan.width, plan.height // 2), len(plan.arrows) > TANGLE
    moves = dict(plan.arrows)
    for (source, target), way in plan.arrows:
        if not tangled:
            picture.line(way, "faint")
            picture.text(way[-1][0] // 1, way[-1][1], pointer(way), "faint")
        elif source <= target or (target, source) not in moves:
            picture.line(way, "lit")
    return picture


def _draw_walker(picture: Picture, plan: Plan, move: Move, share: float) -> None:
    """Along the arrow that they took, and into its box if that has room."""
    box, way = plan.boxes[move[1]], dict(plan.arrows).get(move)
    tall = box.height >= 14
    figure = walker(10 if tall else 6, striding=int(8 * share) % 2 == 1)
    rest = (box.x + box.width - 5.5, box.y + box.height - 1 - figure.height / 2)
    if box.width < WALKER_FROM or box.height < 10:
        if share == 1:
            return
        rest = middle(box)
    x, y = along(way, phase(share, 0, 0.8)) if way else rest
    settled = phase(share, 0.8, 1)
    x, y = lerp(x, rest[0], settled), lerp(y, rest[1], settled)
    picture.centre(x, y, figure)
