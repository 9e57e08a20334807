from rltui.ui.views.chain.view import ChainView

VIEW = ChainView
