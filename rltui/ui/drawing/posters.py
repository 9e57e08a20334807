"""The home screen's small pictures. They are decoration: no lab draws from them."""

from rltui.ui.drawing.lines import Block, Line, Span

LOGO = (
    "┏━┓╻  ╺┳╸╻ ╻╻",
    "┣┳┛┃   ┃ ┃ ┃┃",
    "╹┗╸┗━╸ ╹ ┗━┛╹",
)
_POSTERS = {
    "box": (
        "series1",
        ("   ()_()        ║", "   (o.o)    ●━━━╢", '~~(  "  )       ║', "╧╧╧╧╧╧╧╧╧╧╧╧╧╧╧╧╝"),
    ),
    "slots": ("gold", ("╭───╮●╭───╮●╭───╮", "│ $3├╯│ $9├╯│ ? │", "╰───╯ ╰───╯ ╰───╯")),
    "ads": ("series2", ("  ○──╮ ╭─○─╮ ╭──○", "  ●──┼─┼─○─┼─┼──●", "  ○──╯ ╰─○─╯ ╰──○")),
    "chain": ("series5", ("", " ▄███▄   ▄▄▄▄▄▄▄", "▀▀▀▀▀▀▀   ▀███▀")),
    "grid": ("series0", ("  →   →   →   +1", "  ↑  ███  ↑   -1", "  ↑   →   ↑   ←")),
    "mdp": (
        "series6",
        ("╭────╮      ╭───╮", "│high├─●─┬─▶│low│", "╰─▲──╯   │  ╰───╯", "  ╰──────╯"),
    ),
    "qlearn": ("series3", ("  ?   ?   →   +1", "  ?  ███  ↑   ?", "  @   ?   ?   ?")),
}


def poster(lab: str) -> Block:
    ink, rows = _POSTERS.get(lab, ("", ()))
    return [[Span(row, ink)] for row in rows]


def stars(won: int, helped: int = 0) -> Line:
    """Stars won after the solution was shown have a shape of their own."""
    return [Span("★" * won, "gold"), Span("✦" * helped), Span("☆" * (3 - won - helped), "dim")]
