"""One path: what has just happened, as a scene, and the trail of what came before."""

from functools import partial

from rltui.common.language import tr
from rltui.labs.chain.lab import Chain
from rltui.labs.chain.words import shown_names
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.inks import MARKERS, series_ink
from rltui.ui.drawing.lines import Block, Line, Span, joined, spread, text_width, width_of
from rltui.ui.drawing.picture import Picture
from rltui.ui.views.chain.emblems import World, things_of, world_of
from rltui.ui.views.chain.places import draw_oracle, draw_stones, draw_street
from rltui.ui.views.chain.sky import draw_sky
from rltui.ui.views.chain.symbols import labels, symbol
from rltui.ui.views.chain.temple import draw_temple
from rltui.ui.views.chain.view import ChainView


def path_panel(view: ChainView, width: int, height: int) -> Block:
    return view.card("path", "", partial(_path, view.lab, view.progress("step")), width, height)


def _path(lab: Chain, share: float, width: int, height: int) -> Block:
    seen, count = lab.looks_seen(), len(lab.looks)
    title = tr("This thrower") if world_of(lab.looks) is World.TEMPLE else tr("One path")
    now = labels(lab.looks, max(width - 3, 2))[seen[-1]]
    heading: Line = [Span(now.text, now.ink + " bold")]
    if text_width(title) + width_of(heading) < width:
        heading = spread([Span(title, "dim bold")], heading, width)
    roomy = count <= len(MARKERS) and height >= 8 + 3 * count and width >= 40
    lane = 3 if height >= 16 + 6 * count else 1
    trail = _lanes(lab, width, lane) if roomy else _trail(seen, count, width)
    rows = height - 1 - len(trail)
    return [heading, *(_scene(lab, share, width, rows) if rows >= 3 else []), *trail][:height]


def _scene(lab: Chain, share: float, width: int, rows: int) -> Block:
    picture, seen = Picture(width, rows), lab.looks_seen()
    world, things = world_of(lab.looks), things_of(lab.looks)
    if world is World.TEMPLE and things[seen[-1]]:
        draw_temple(picture, things[seen[-1]], lab.now.step, share)
    elif world is World.SKY and things[seen[-1]]:
        draw_sky(picture, things[seen[-1]], share)
    elif world is World.STREET:
        draw_street(picture, things, labels(lab.looks), seen, share)
    elif world is World.ORACLE:
        draw_oracle(picture, seen[-1], shown_names(lab.looks), share)
    else:
        draw_stones(picture, things, seen, share)
    return picture.block()


def _trail(seen: list[int], count: int, width: int) -> Block:
    between, each = ("", 1) if count <= len(MARKERS) else (" ", 4)
    return [joined(([symbol(look, count)] for look in seen[-max(width // each, 1) :]), between)]


def _lanes(lab: Chain, width: int, rows: int) -> Block:
    """A lane for each look, with time running to the right, so that runs show as long bars."""
    names = labels(lab.looks, 9)
    left = max(text_width(name.text) for name in names) + 1
    pitch, tall = 3 if width - left >= 90 else 2, 2 * rows
    lanes = Picture(width, rows * len(names) + 1)
    for look, name in enumerate(names):
        lanes.text(0, 2 + tall * look + rows, [name])
        lanes.rect(left, 2 + tall * look, width, tall, mix("card", "text", 0.04 * (1 + look % 2)))
    for place, look in enumerate(lab.looks_seen()[-((width - left) // pitch) :]):
        x, y = left + place * pitch, 2 + tall * look
        lanes.rect(x, y, pitch, tall, mix("card", series_ink(look), 0.35))
        lanes.text(x + pitch // 3, y + rows, [symbol(look, len(names))])
    return lanes.block()
