"""The peer of the app benchmark: the least that a Textual app can be. Right updates one line."""

from textual.app import App, ComposeResult
from textual.widgets import Static


class Bare(App[None]):
    presses = 0

    def compose(self) -> ComposeResult:
        yield Static("press 0 quit")

    def key_right(self) -> None:
        self.presses += 1
        self.query_one(Static).update(f"press {self.presses} quit", layout=False)


if __name__ == "__main__":
    Bare().run()
