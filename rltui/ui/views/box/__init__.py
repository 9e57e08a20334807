from rltui.labs.box.modes import Crowd, Hand, Watch
from rltui.ui.views.box.crowd import CrowdView
from rltui.ui.views.box.view import HandView, WatchView

VIEWS = {Hand: HandView, Watch: WatchView, Crowd: CrowdView}
