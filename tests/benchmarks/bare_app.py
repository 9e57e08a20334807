"""The baseline for screens: one Static and a Footer."""

from typing import ClassVar

from textual.app import App
from textual.widgets import Footer, Static


class Bare(App):
    BINDINGS: ClassVar = [("space", "count", "count")]
    presses = 0

    def compose(self):
        yield Static("pressed 0")
        yield Footer()

    def action_count(self):
        self.presses += 1
        self.query_one(Static).update(f"pressed {self.presses}")


if __name__ == "__main__":
    Bare().run()
