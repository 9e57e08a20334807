from rltui.labs.neuron.modes import Hinges, Map, Valley
from rltui.ui.views.neuron.view import HingesView, MapView, ValleyView

VIEWS = {Valley: ValleyView, Map: MapView, Hinges: HingesView}
