"""The figures to choose from: down the side of a wide window, or across the top of a narrow one."""

from collections.abc import Callable, Sequence
from functools import partial

from rltui.common.language import localized, tr
from rltui.ui.drawing.lines import Block, Line, Span, cut, fit, inked, text_width, window, wrap
from rltui.ui.drawing.panels import panel
from rltui.ui.gallery.exhibits import Exhibit

LONGEST_TAB = 22
Choose = Callable[[int], object]


def tabs(
    exhibits: Sequence[Exhibit], chosen: int, focused: bool, choose: Choose, width: int
) -> Line:
    names = [f" {cut(each.name, LONGEST_TAB)} " for each in exhibits]
    windows = (window(len(names), room, chosen) for room in range(len(names), 0, -1))
    shown = next(w for w in windows if sum(text_width(names[i]) for i in w) <= width - 4)
    ink = "accent reverse" if focused else "lit bold underline"
    return [
        Span(" ‹", "accent", partial(choose, shown[0] - 1)) if shown[0] else " ",
        *(Span(names[i], ink if i == chosen else "dim", partial(choose, i)) for i in shown),
        Span("› ", "accent", partial(choose, shown.stop)) if shown.stop < len(names) else "",
    ]


def sidebar(
    exhibits: Sequence[Exhibit], chosen: int, focused: bool, choose: Choose, width: int, height: int
) -> Block:
    """Each has its title and its name, and a gap if there is room."""
    rows = min(max((height - 1) // len(exhibits), 2), 3)
    shown = window(len(exhibits), (height - 1) // rows, chosen)
    lines: Block = []
    for place in shown:
        current = place == chosen
        pointer = Span("▶ " if current and focused else "▌ " if current else "  ", "accent")
        exhibit = exhibits[place]
        title = cut(localized(exhibit.title), width - 4)
        entry: Block = [
            [pointer, Span(title, "bold" if current else "")],
            ["  ", Span(cut(exhibit.name, width - 4), "accent" if current else "dim")],
        ]
        ink = "lit" if current else ""
        lines += [inked(fit(line, width - 2), ink, partial(choose, place)) for line in entry]
        lines += [[]] * (rows - 2)
    place_in_all = tr("{number} of {count}", number=chosen + 1, count=len(exhibits))
    return panel("  " + place_in_all * (len(shown) < len(exhibits)), lines, width, height)


def words(exhibit: Exhibit, width: int, most: int, titled: bool) -> Block:
    """What it is about, in at most so many rows."""
    title: Block = [[Span(cut(localized(exhibit.title), width), "accent")]] if titled else []
    text = " ".join(exhibit.about.split())
    about = wrap(text, width) if text else []
    if len(about) > most:
        last = "".join(span.text for span in about[most - 1] if isinstance(span, Span))
        about[most - 1 :] = [[cut(last, width - 1).removesuffix("…") + "…"]]
    return title + about
