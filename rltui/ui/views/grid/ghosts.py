"""Imagined moves, as robots that can be seen through."""

from rltui.ui.drawing.colours import Colour, by_theme, mix
from rltui.ui.drawing.sprites import fitted
from rltui.ui.drawing.tweens import arc, ease, lerp
from rltui.ui.views.grid.markings import Ghost
from rltui.ui.views.grid.robot import FIGURES, room_of
from rltui.ui.views.grid.stage import Stage

GHOST = "series6"
GHOST_EYES = "∘∘"
SHEER, FAINT = 0.75, 0.4
"""The opacity of one that changed a value, and of one that didn't."""


def ghost_tints() -> dict[str, Colour]:
    shell, shade = by_theme("#d9ccff", "#7b5cf0"), by_theme("#a88cff", "#5a3fcf")
    eyes = by_theme("#ffffff", "#f3eeff")
    return dict.fromkeys("wr", shell) | dict.fromkeys("sgky", shade) | {"e": eyes, "f": "#4a2fb0"}


def ghost_ink(useful: bool = True) -> str:
    """With only one row to stand in, a ghost is just a face."""
    return f"on:{mix('card', GHOST, 0.8 if useful else 0.45)} #ffffff bold"


def draw_ghosts(stage: Stage) -> None:
    for ghost in sorted(stage.markings.ghosts, key=lambda ghost: ghost.useful):
        _draw(stage, ghost)


def _draw(stage: Stage, ghost: Ghost) -> None:
    """It flits toward where the model leads, and the square that it leaves lights up."""
    picture, size, flying = stage.picture, stage.style.size, ghost.flight < 1
    box = room_of(stage, ghost.source)
    x, y, opacity = box.x + box.width / 2, box.y + box.height / 2, SHEER if ghost.useful else FAINT
    if flying:
        if ghost.useful:
            glow = 0.3 * ghost.flight
            picture.wash(*stage.corner(ghost.source), size.width, size.height, "good", glow)
        (left, top), (to_x, to_y) = stage.corner(ghost.source), stage.corner(ghost.target)
        x += lerp(0, to_x - left, ease(ghost.flight))
        y += lerp(0, to_y - top, ease(ghost.flight))
        # Only up to a half does it leave the numbers under it in sight.
        opacity = min(opacity * (0.4 + arc(ghost.flight)), 0.5)
    pose = "_stepping" if flying else "_glad" if ghost.useful else ""
    if figure := fitted(FIGURES, box.width, box.height, pose, **ghost_tints()):
        picture.sprite(int(x - figure.width / 2), int(y - figure.height / 2), figure, opacity)
    else:
        picture.text(x, y - 0.5, GHOST_EYES, ghost_ink(ghost.useful), "^")
