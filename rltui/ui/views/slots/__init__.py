from rltui.labs.slots.arena import Arena, Sweep
from rltui.labs.slots.duel import Duel
from rltui.labs.slots.watch import Watch
from rltui.ui.views.slots.arena import ArenaView, SweepView
from rltui.ui.views.slots.duel import DuelView
from rltui.ui.views.slots.watch import WatchView

VIEWS = {Duel: DuelView, Watch: WatchView, Arena: ArenaView, Sweep: SweepView}
