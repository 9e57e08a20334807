"""Colours by name, in the theme on show. Hues follow Okabe and Ito's, for colour-blind eyes.

A colour is `#rrggbb` or a name: `paper`, `card` (a panel's), `panel` (a bar's), `lit`, `flash`,
`text`, `dim`, `faint`, `accent`, `gold`, `good`, `bad`, `code`, `track` (the room that a bar could
fill), `on_bright` (for text on a bright ground), or one from `series_ink` or `heat`.
"""

from functools import lru_cache

from textual.color import Color
from textual.theme import Theme

from rltui.ui.drawing.depths import RGB, Depth, contrast
from rltui.ui.drawing.themes import THEMES

Colour = str
HEAT_LEVELS = 12
# Each table is by whether the theme is dark.
SERIES = {
    True: "#56b4e9 #e69f00 #3fc79a #d98bb8 #f0e442 #ff7a45 #a9a1ff",
    False: "#0062a0 #9c5d00 #007354 #a3427a #2f3640 #c22d1a #5a4fcf",
}
# Rounded to 16 colours, several of those would be alike.
SERIES_OF_SIXTEEN = {
    True: "#55ffff #ffff55 #55ff55 #ff55ff #ffffff #ff5555 #5555ff",
    False: "#0000aa #aa5500 #00aa00 #aa00aa #00aaaa #aa0000 #555555",
}
HEAT_ENDS = {True: ("#2f7fc8", "#c85f24"), False: ("#4aa3f0", "#f58a42")}
# With few colours there is no blending, so the steps of gain and of loss are chosen by eye.
HEAT_STEPS = {
    (Depth.COLOURS_256, True): (
        "#00005f #000087 #0000af #005faf #005fd7 #0087d7",
        "#5f0000 #870000 #af0000 #af5f00 #d75f00",
    ),
    (Depth.COLOURS_256, False): (
        "#d7d7ff #afd7ff #87d7ff #87afff #5fafff",
        "#ffd7d7 #ffd7af #ffaf87 #ffaf5f #ff875f",
    ),
    (Depth.COLOURS_16, True): ("#0000aa #0000aa #5555ff", "#aa0000 #aa0000 #ff5555"),
    (Depth.COLOURS_16, False): ("#55ffff #00aaaa", "#ffff55 #ff5555"),
}


class Palette(dict[Colour, RGB]):
    def __init__(self, theme: Theme, depth: Depth = Depth.TRUE, grey: bool = False) -> None:
        """`grey` is for NO_COLOR."""
        self.dark, self.depth, self.grey = theme.dark, depth, grey
        self.name = (theme.name, depth, grey)
        given, few = theme.to_color_system().generate(), depth is Depth.COLOURS_16
        paper = Color.parse(given["background"]).with_alpha(1)
        names = {"text": "foreground", "card": "surface", "panel": "panel", "accent": "text-accent"}
        self.update({our: (paper + Color.parse(given[its])).rgb for our, its in names.items()})
        self["paper"] = paper.rgb
        # Some themes' own text is too soft to stay legible once dimmed.
        self["text"] = self.between("text", "#ffffff" if self.dark else "#000000", 0.3)
        if contrast(self["card"], self["paper"]) < 1.08:
            self["card"] = self.between("paper", "text", 0.06)
        series = (SERIES_OF_SIXTEEN if few else SERIES)[self.dark].split()
        self.update({f"series{index}": self[colour] for index, colour in enumerate(series)})
        self.update(
            dim=self.between("paper", "text", 0.66),
            faint=self.between("paper", "text", 0.42),
            lit=self.between("panel", "text", 0.2 if few else 0.1),
            on_bright=self["#1a1226"],
            good=self["series0"],
            code=self["series2"],
            bad=self["series5"],
            gold=self["#ffc857" if self.dark else "series1"],
            flash=self.between("paper", "#ffc857", 0.45),
        )
        # In 16 colours, a tint so slight would vanish.
        self["track"] = self["lit"] if few else self.between("card", "text", 0.06)
        self.update({f"heat{n}": self._heat(n) for n in range(-HEAT_LEVELS, HEAT_LEVELS + 1)})

    def __missing__(self, colour: Colour) -> RGB:
        return _parsed(colour)

    def between(self, start: Colour, end: Colour, share: float) -> RGB:
        return blend(self[start], self[end], share)

    def _heat(self, level: int) -> RGB:
        share = abs(level) / HEAT_LEVELS
        if steps := HEAT_STEPS.get((self.depth, self.dark)):
            ramp = ["card", *steps[level < 0].split()]
            return self[ramp[round(share * (len(ramp) - 1) + 0.2)]]
        return self.between("card", HEAT_ENDS[self.dark][level < 0], share)


@lru_cache(maxsize=1024)
def _parsed(colour: Colour) -> RGB:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return red, green, blue


_showing: list[Palette] = []


def palette() -> Palette:
    if not _showing:
        use_palette(Palette(THEMES[0]))
    return _showing[0]


def use_palette(chosen: Palette) -> None:
    _showing[:] = [chosen]


def blend(start: RGB, end: RGB, share: float) -> RGB:
    (r, g, b), (to_r, to_g, to_b) = start, end
    return (
        round(r + (to_r - r) * share),
        round(g + (to_g - g) * share),
        round(b + (to_b - b) * share),
    )


def mix(start: Colour, end: Colour, share: float) -> Colour:
    """The colour that lies `share` of the way from one to the other."""
    return "#" + bytes(palette().between(start, end, min(max(share, 0), 1))).hex()


def by_theme(dark: Colour, light: Colour) -> Colour:
    """For scenery, such as a sky, that should suit the window around it."""
    return dark if palette().dark else light
