from rltui.ui.views.grid.view import GridView

VIEW = GridView
