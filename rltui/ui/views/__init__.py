"""One view per lab. `rltui.ui.views.NAME` exports it as `VIEW`."""
