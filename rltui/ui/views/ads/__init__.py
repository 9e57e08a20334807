from rltui.labs.ads.modes import Beliefs, ByHand, Compare, Microscope, Train
from rltui.ui.views.ads.beliefs import BeliefsView
from rltui.ui.views.ads.compare import CompareView
from rltui.ui.views.ads.hand import HandView
from rltui.ui.views.ads.microscope import MicroscopeView
from rltui.ui.views.ads.train import TrainView

VIEWS = {
    Train: TrainView,
    Beliefs: BeliefsView,
    Microscope: MicroscopeView,
    ByHand: HandView,
    Compare: CompareView,
}
