from rltui.ui.views.slots.view import SlotsView

VIEW = SlotsView
