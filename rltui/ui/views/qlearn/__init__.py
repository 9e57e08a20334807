from rltui.labs.qlearn.modes import Compare, Curves, Edit, Learn
from rltui.ui.views.grid.editor import EditorView
from rltui.ui.views.qlearn.compare import CompareView
from rltui.ui.views.qlearn.curves import CurvesView
from rltui.ui.views.qlearn.learn import LearnView

VIEWS = {Learn: LearnView, Curves: CurvesView, Compare: CompareView, Edit: EditorView}
