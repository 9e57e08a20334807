"""What the views of `grid` and `mdp` share. Each lab adds its own picture of the world."""

from rltui.ui.views.planning.sweeps import SweepView
from rltui.ui.views.planning.walk import WalkView

__all__ = ["SweepView", "WalkView"]
