"""One path: what has just happened, as a scene, and the trail of what came before."""

from functools import partial

from rltui.common.language import tr
from rltui.labs.chain.lab import Chain
from rltui.labs.chain.words import shown_names
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.inks import MARKERS, marker
from rltui.ui.drawing.lines import Block, Line, Span, joined, spread, text_width, width_of
from rltui.ui.drawing.picture import Picture
from rltui.ui.views.chain.emblems import World, things_of, world_of
from rltui.ui.views.chain.places import oracle, stones, street
from rltui.ui.views.chain.sky import sky
from rltui.ui.views.chain.symbols import labels, symbol
from rltui.ui.views.chain.temple import temple
from rltui.ui.views.chain.view import ChainView

FRAMES = 18


def path_panel(view: ChainView, width: int, height: int) -> Block:
    now = view.lab.now
    uncounted = view.shows("counted") and len(now.path) > now.counted
    note = tr("start, not counted") if uncounted else ""
    inside = partial(_path, view.lab, view.progress("step"), note)
    return view.card("path", "", inside, width, height)


def _path(lab: Chain, share: float, note: str, width: int, height: int) -> Block:
    """`note` is about the path's first state."""
    seen, count = lab.looks_seen(), len(lab.looks)
    title = tr("This thrower") if world_of(lab.looks) is World.TEMPLE else tr("One path")
    now = labels(lab.looks, max(width - 3, 2))[seen[-1]]
    heading: Line = [Span(now.text, now.ink + " bold")]
    if text_width(title) + width_of(heading) < width:
        heading = spread([Span(title, "dim bold")], heading, width)
    roomy = count <= len(MARKERS) and height >= 8 + 3 * count and width >= 40
    lane = 3 if height >= 16 + 6 * count else 1
    trail = _lanes(lab, note, width, lane) if roomy else _trail(seen, count, note, width)
    rows = height - 1 - len(trail)
    return [heading, *(_scene(lab, share, width, rows) if rows >= 3 else []), *trail][:height]


def _scene(lab: Chain, share: float, width: int, rows: int) -> Block:
    seen, world, things = lab.looks_seen(), world_of(lab.looks), things_of(lab.looks)
    if world is World.TEMPLE and things[seen[-1]]:
        return temple(width, rows, things[seen[-1]], lab.now.step % 2 == 1, _frame(share))
    if world is World.SKY and things[seen[-1]]:
        return sky(width, rows, things[seen[-1]], _frame(share))
    if world is World.STREET:
        return street(width, rows, things, labels(lab.looks), seen, share)
    if world is World.ORACLE:
        return oracle(width, rows, seen[-1], shown_names(lab.looks), share)
    return stones(width, rows, things, shown_names(lab.looks), seen, share)


def _frame(share: float) -> float:
    """There are few enough for each to be remembered."""
    return int(share * FRAMES) / FRAMES


def _trail(seen: list[int], count: int, note: str, width: int) -> Block:
    """A first state that needs a note is shown only for as long as the note fits too."""
    between, each = ("", 1) if count <= len(MARKERS) else (" ", 4)
    start: Line = [symbol(seen[0], count), Span(f" {note} │ ", "dim")] if note else []
    recent = seen[bool(note) :][-max(width // each, 1) :]
    rest = joined(([symbol(look, count)] for look in recent), between)
    return [[*start, *rest] if width_of(start) + width_of(rest) <= width else rest]


def _lanes(lab: Chain, note: str, width: int, rows: int) -> Block:
    """A lane for each look, with time running to the right, so that runs show as long bars."""
    names = labels(lab.looks, 9)
    left = max(text_width(name.text) for name in names) + 1
    pitch, tall = 3 if width - left >= 90 else 2, 2 * rows
    lanes = Picture(width, rows * len(names) + 1)
    seen = lab.looks_seen()[-((width - left) // pitch) :]
    if note and len(seen) == len(lab.now.path):
        lanes.text(left + (pitch > 2), 0, f"↓ {note}", "dim")
    for look, name in enumerate(names):
        y, tint = 2 + tall * look, mix("card", name.ink, 0.35)
        lanes.text(0, y + rows, [name])
        lanes.rect(left, y, width, tall, mix("card", "text", 0.04 * (1 + look % 2)))
        marks = "".join((marker(look) * (each == look)).center(pitch) for each in seen)
        lanes.scatter(left, y + rows, marks, name.ink)
        for place in (place for place, each in enumerate(seen) if each == look):
            lanes.rect(left + place * pitch, y, pitch, tall, tint)
    return lanes.block()
