from rltui.labs.planning.modes import Plan, QValues, Walking
from rltui.ui.views.mdp.plan import PlanView, QView
from rltui.ui.views.mdp.walk import WalkingView

VIEWS = {Plan: PlanView, QValues: QView, Walking: WalkingView}
