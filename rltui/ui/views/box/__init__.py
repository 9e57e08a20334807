from rltui.labs.box.modes import Hand, Watch
from rltui.ui.views.box.view import HandView, WatchView

VIEWS = {Hand: HandView, Watch: WatchView}
