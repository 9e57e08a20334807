"""Any world without a map, as a diagram or as a table that can be searched."""

from rltui.ui.views.states.board import Board
from rltui.ui.views.states.depiction import Depiction, Move

__all__ = ["Board", "Depiction", "Move"]
