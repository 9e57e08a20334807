"""The colours on a headless screen, and how empty it is."""

from itertools import groupby

from rltui.ui.drawing.lines import text_width


def cells(player):
    """By row and column: the character, its colour and the colour behind it."""
    canvas, rows = player.page.canvas, []
    for y in range(canvas.size.height):
        rows.append([])
        for text, style, _ in canvas.render_line(y):
            colours = [tuple(each.get_truecolor()) for each in (style.color, style.bgcolor)]
            colours = colours[::-1] if style.reverse else colours
            for character in text:
                rows[-1] += [(character, *colours)] * text_width(character)
    return rows


def pixels(player):
    """By pixel row and column: the colours of the pictures, and of whatever is behind text."""
    rows = []
    for row in cells(player):
        rows.append([front if character == "▀" else back for character, front, back in row])
        rows.append([back for _, _, back in row])
    return rows


def emptiest(player):
    """The share of the window in its largest rectangle of one colour, with no text or picture."""
    rows = [
        [
            back if character == " " or "─" <= character <= "╿" else None
            for character, _, back in row
        ]
        for row in cells(player)
    ]
    best, open_spans = 0, {}
    for row in rows:
        runs, left = [], 0
        for colour, run in groupby(row):
            right = left + len(list(run))
            runs += [(left, right, colour)] if colour else []
            left = right
        taller = dict.fromkeys(runs, 1)
        for (left, right, colour), height in open_spans.items():
            for start, end, below in runs:
                shared = (max(left, start), min(right, end), colour)
                if below == colour and shared[0] < shared[1]:
                    taller[shared] = max(taller.get(shared, 0), height + 1)
        open_spans = taller
        best = max(
            [best, *((right - left) * height for (left, right, _), height in taller.items())]
        )
    return best / (len(rows) * len(rows[0]))
