from rltui.labs.grid.game import Edit
from rltui.labs.planning.modes import Plan, QValues, Walking
from rltui.ui.views.grid.view import GridEditor, GridPlan, GridQValues, GridWalk

VIEWS = {Plan: GridPlan, QValues: GridQValues, Walking: GridWalk, Edit: GridEditor}
