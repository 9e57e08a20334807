from rltui.ui.views.ads.view import AdsView

VIEW = AdsView
