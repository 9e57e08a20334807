"""A moon block, modelled in the round so that it can tumble, at any size."""

from functools import lru_cache

import numpy as np
from PIL import Image

from rltui.rl.arrays import Floats
from rltui.ui.drawing.sprites import Sprite

ROUND_UP, FLAT_UP = 0, 180
LANDINGS = {
    "holy": (FLAT_UP, ROUND_UP),
    "laughing": (FLAT_UP, FLAT_UP),
    "angry": (ROUND_UP, ROUND_UP),
}
LACQUER = ("#650c14", "#96141d", "#b3181f", "#cd2a2a", "#ffd9cc")
"""From shadow to gloss."""
SHADES = (0.15, 0.55, 0.86, 0.975)
FACE, RIM = "#f87c62", "#d92f2a"
LIGHT = np.array([-0.3, 0.42, 0.856])
TILT = 38
"""Degrees between our line of sight and straight down."""


@lru_cache(maxsize=256)
def moon_block(length: int, roll: int, spin: int) -> Sprite:
    """`roll` turns it over about its length, and `spin` turns it on the floor, in degrees."""
    points, normals, paint = _surface(length)
    turn = _about(0, -TILT) @ _about(2, spin) @ _about(0, roll)
    x, y, nearness = turn @ points * length / 2
    face_shows = turn[2, 2] < 0
    tones = np.where(paint, paint * face_shows, np.searchsorted(SHADES, LIGHT @ turn @ normals))
    colours = [bytes.fromhex(colour[1:] + "ff") for colour in (*LACQUER, FACE, RIM)]
    columns, rows = (x - x.min()).astype(int), (y.max() - y).astype(int)
    pixels = np.zeros((rows.max() + 1, columns.max() + 1), np.uint32)
    order = np.argsort(nearness)
    pixels[rows[order], columns[order]] = np.frombuffer(b"".join(colours), np.uint32)[tones[order]]
    return Image.frombytes("RGBA", pixels.shape[::-1], pixels.tobytes())


@lru_cache(maxsize=4)
def _surface(length: int) -> tuple[Floats, Floats, Floats]:
    """Points on the dome and then on the face, their normals, and any tone that is fixed."""
    grid = np.meshgrid(np.linspace(-1, 1, 2 * length + 8), np.linspace(-1, 1, length + 4))
    along, across = grid[0].ravel(), np.sin(grid[1].ravel() * np.pi / 2)
    girth, angle = 0.46 * (1 - along**2) ** 0.85, 1.05 * along
    up, sin, cos = np.sqrt(1 - across**2), np.sin(angle), np.cos(angle)
    radius = 1.1 + girth * across
    x, y = radius * sin, radius * cos - 1
    dome, face = np.array([x, y, 1.1 * girth * up]), np.array([x, y, np.full_like(x, -0.02)])
    slope = 0.7 * along**3
    normals = np.array([across * sin + slope * cos, across * cos - slope * sin, up])
    normals /= np.linalg.norm(normals, axis=0)
    at_rim = (length >= 20) & (girth * (1 - abs(across)) * length < 0.9)
    paint = np.concatenate([np.zeros(len(x), int), len(LACQUER) + at_rim])
    return np.hstack([dome, face]), np.hstack([normals, normals]), paint


def _about(axis: int, degrees: float) -> Floats:
    sin, cos = np.sin(np.radians(degrees)), np.cos(np.radians(degrees))
    about_x = np.array([[1, 0, 0], [0, cos, -sin], [0, sin, cos]])
    return np.roll(about_x, axis, (0, 1))
