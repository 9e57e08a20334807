"""Figures: small files that name a lab, each line's settings, and what goes on each axis."""

from rltui.labs.figures.experiment import Experiment
from rltui.labs.figures.figure import Figure, open_figure
from rltui.labs.figures.files import bundled_figures

__all__ = ["Experiment", "Figure", "bundled_figures", "open_figure"]
