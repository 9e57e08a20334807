"""The app's own themes. The first is the default."""

from textual.theme import Theme

THEMES = (
    Theme(
        name="rltui",
        primary="#3d9ff0",
        secondary="#3fc79a",
        accent="#ffc857",
        warning="#ffc857",
        error="#ff7a45",
        success="#3fc79a",
        foreground="#d5d9ec",
        background="#0f111a",
        surface="#1b1e2d",
        panel="#282d43",
        variables={"text-accent": "#ffc857"},
    ),
    Theme(
        name="rltui-light",
        primary="#0062a0",
        secondary="#007354",
        accent="#9c5d00",
        warning="#9c5d00",
        error="#c22d1a",
        success="#007354",
        foreground="#2a2e42",
        background="#e9ebf3",
        surface="#fcfcff",
        panel="#d6dae9",
        dark=False,
        variables={"text-accent": "#8a4f00"},
    ),
)
