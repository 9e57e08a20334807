from rltui.labs.chain.modes import Diagram, Editor, History, MemoryTest, Throw
from rltui.ui.views.chain.editor import EditorView
from rltui.ui.views.chain.memory import MemoryView
from rltui.ui.views.chain.stepping import DiagramView, HistoryView, ThrowView

VIEWS = {
    Throw: ThrowView,
    Diagram: DiagramView,
    History: HistoryView,
    MemoryTest: MemoryView,
    Editor: EditorView,
}
