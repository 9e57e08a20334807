"""What each ink looks like in a theme. Hues follow Okabe and Ito's, for colour-blind eyes."""

from rich.style import Style
from textual.color import Color
from textual.theme import Theme

SERIES_ON_DARK = ("#56b4e9", "#e69f00", "#3fc79a", "#d98bb8", "#f0e442", "#ff7a45", "#a9a1ff")
SERIES_ON_LIGHT = ("#0062a0", "#9c5d00", "#007354", "#a3427a", "#6b6500", "#b84300", "#5a4fcf")
# Rounded to 16 colours, several of those would be alike.
SIXTEEN_ON_DARK = ("#55ffff", "#ffff55", "#55ff55", "#ff55ff", "#ffff55", "#ff5555", "#5555ff")
SIXTEEN_ON_LIGHT = ("#0000aa", "#aa5500", "#00aa00", "#aa00aa", "#00aaaa", "#aa0000", "#555555")
MARKERS = "●■▲◆▼★+"
HOLLOW_MARKERS = "○□△◇▽☆×"
HEAT_LEVELS = 8


def series_ink(index: int) -> str:
    return f"series{index % len(MARKERS)}"


def marker(index: int) -> str:
    """A shape for each series, so that nothing rests on colour alone. Colours repeat sooner."""
    shapes = MARKERS + HOLLOW_MARKERS
    return shapes[index % len(shapes)]


def heat(share: float) -> str:
    """A background: blue toward +1, orange toward −1."""
    level = round(HEAT_LEVELS * min(max(share, -1), 1)) if share == share else 0
    return f"heat{level}"


def signed(value: float) -> str:
    return "good" if value > 0 else "bad" if value < 0 else ""


class Inks(dict[str, Style]):
    def __init__(self, theme: Theme, sixteen_colours: bool = False) -> None:
        colours = theme.to_color_system().generate()
        paper, text = (
            Color.parse(colours[name]).with_alpha(1) for name in ("background", "foreground")
        )
        # Some themes' own text is too soft to stay legible once dimmed.
        text = text.blend(Color.parse("white" if theme.dark else "black"), 0.3)
        series = [Color.parse(c) for c in (SERIES_ON_DARK if theme.dark else SERIES_ON_LIGHT)]
        if sixteen_colours:
            series = [Color.parse(c) for c in (SIXTEEN_ON_DARK if theme.dark else SIXTEEN_ON_LIGHT)]
        accent = paper + Color.parse(colours["text-accent"])

        def ink(colour: Color, bold: bool | None = None) -> Style:
            return Style(color=colour.rich_color, bold=bold)

        def wash(colour: Color, strength: float) -> Style:
            return Style(bgcolor=paper.blend(colour, strength).rich_color)

        self._named = {
            "bold": Style(bold=True),
            "italic": Style(italic=True),
            "underline": Style(underline=True),
            "reverse": Style(reverse=True),
            "dim": ink(paper.blend(text, 0.66)),
            "faint": ink(paper.blend(text, 0.66 if sixteen_colours else 0.42)),
            "accent": ink(accent, bold=True),
            "code": ink(series[2]),
            "good": ink(series[0]),
            "bad": ink(series[5]),
            "gold": ink(series[4 if theme.dark else 1]),
            "panel": wash(text, 0.09),
            "lit": wash(text, 0.2),
            "flash": wash(series[4], 0.4),
        }
        self._named |= {series_ink(index): ink(colour) for index, colour in enumerate(series)}
        for level in range(-HEAT_LEVELS, HEAT_LEVELS + 1):
            tint = Color.parse("#1f8fe0" if level > 0 else "#e06a10")
            self._named[f"heat{level}"] = wash(tint, 0.55 * abs(level) / HEAT_LEVELS)
        self._plain = Style(color=text.rich_color, bgcolor=paper.rich_color)

    def __missing__(self, ink: str) -> Style:
        self[ink] = Style.chain(
            self._plain, *(self._named[n] for n in ink.split() if n in self._named)
        )
        return self[ink]
