from rltui.labs.deep.hand import ByHand
from rltui.labs.deep.modes import Inside, Updates, Watch
from rltui.ui.views.deep.hand import HandView
from rltui.ui.views.deep.update import UpdateView
from rltui.ui.views.deep.watch import InsideView, WatchView

VIEWS = {ByHand: HandView, Watch: WatchView, Inside: InsideView, Updates: UpdateView}
