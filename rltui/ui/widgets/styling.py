"""Giving stock widgets the very colours that the canvas shows, in any theme and terminal."""

from typing import Any

from rich.terminal_theme import TerminalTheme
from textual.app import App

from rltui.ui.drawing.canvas import colouring
from rltui.ui.drawing.depths import SIXTEEN

CSS = """
ScrollView {
    scrollbar-size-vertical: 1;
    scrollbar-background: $panel;
    scrollbar-background-hover: $panel;
    scrollbar-background-active: $panel;
    scrollbar-color: $faint;
    scrollbar-color-hover: $accent;
    scrollbar-color-active: $accent;
}
"""
ANSI_THEME = TerminalTheme(SIXTEEN[0], SIXTEEN[7], [*SIXTEEN[:8]], [*SIXTEEN[8:]])
"""Textual turns numbered colours into these, and the terminal gets the same numbers back."""
COLOURS = {
    "background": "paper",
    "surface": "card",
    "panel": "panel",
    "foreground": "text",
    "accent": "accent",
    "lit": "lit",
    "faint": "faint",
}


def variables(app: App[Any]) -> dict[str, str]:
    shown = colouring(app).shown
    return {name: "#" + bytes(shown(colour)).hex() for name, colour in COLOURS.items()}
