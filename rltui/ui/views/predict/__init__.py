from rltui.labs.predict.modes import Credit, Race
from rltui.ui.views.predict.credit import CreditView
from rltui.ui.views.predict.race import RaceView

VIEWS = {Credit: CreditView, Race: RaceView}
