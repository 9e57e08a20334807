"""The box, with the rat in it."""

from rltui.common.language import tr
from rltui.labs.box.life import Life
from rltui.rl.box import FED, PRESS
from rltui.ui.drawing.lines import Block
from rltui.ui.drawing.sheet import Sheet

BIG_FROM = 14
"""The rows that the big rat needs."""
SMALL_RAT = ("    ()_()", "    ({eyes})", "~~{belly}")
BIG_RAT = (
    "       _     _",
    "      ( \\___/ )",
    "       ( {eyes} )",
    "       ==\\o/==",
    "  ___ {belly}",
    "~/   \\ (_) (_)",
)


def picture(life: Life, width: int, height: int, frame: int) -> Block:
    """While `frame` counts down, the rat runs to the lever and a pellet falls."""
    sheet, event, floor, big = Sheet(width, height), life.last, height - 1, height >= BIG_FROM
    pressed = event is not None and event.action == PRESS
    hurt = event is not None and event.reward == -1
    sheet.put(0, 0, "╔" + "═" * (width - 2) + "╗", "dim")
    for y in range(1, floor):
        sheet.put(0, y, "║" + " " * (width - 2) + "║", "dim")
    sheet.put(0, floor, "╚" + "╧" * (width - 2) + "╝", "dim")
    sheet.put(width - 8, floor - (2 if pressed else 3), "●━━━━━━╢", "gold")
    sheet.put(width - 6, floor - 1, "╰───╯", "dim")
    sheet.put(width - 5, 1, "╲ ╱", "dim")
    if event and event.ate:
        sheet.put(width - 4, max(floor - 1 - 2 * frame, 2), "◆", "good bold")
    if event and hurt:
        noise = "ϟ ϟ ϟ ϟ" if event.lever == "shock" else "((( ♪ )))"
        sheet.put(width // 2 - 4 + frame % 2, 2, noise, "bad bold")
    fed = life.state == FED
    art = _rat(big, fed, hurt)
    left = width - (25 if big else 19) - 2 * frame if pressed else 3
    for y, row in enumerate(art, floor - len(art)):
        sheet.put(left, y, row, "series1 bold")
    mood = tr("I'm fed.") if fed else tr("I'm hungry!")
    sheet.put(left + 3, floor - len(art) - (1 if height < 9 else 2), mood, "bold")
    return sheet.block()


def _rat(big: bool, fed: bool, hurt: bool) -> list[str]:
    eyes = "x.x" if hurt else "^.^" if fed else "o.o"
    belly = ("(       )" if fed else "  )   (") if big else ('(   "   )' if fed else '  ( " )')
    return [row.format(eyes=eyes, belly=belly) for row in (BIG_RAT if big else SMALL_RAT)]
