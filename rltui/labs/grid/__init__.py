from rltui.labs.grid.lab import Grid

LAB = Grid
