from rltui.labs.blackjack.modes import Design, Learn, Play
from rltui.ui.views.blackjack.design import DesignView
from rltui.ui.views.blackjack.learn import LearnView
from rltui.ui.views.blackjack.play import PlayView

VIEWS = {Play: PlayView, Learn: LearnView, Design: DesignView}
