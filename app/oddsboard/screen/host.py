"""What a screen may ask of the site around it. In a notebook there is no host."""

from typing import Protocol

from oddsboard.game import Game


class Host(Protocol):
    @property
    def notebooks(self) -> bool:
        """Whether this site has notebooks."""

    def save(self) -> None:
        """Store the game now. Each step is stored without asking."""

    def home(self) -> None: ...

    def share(self) -> None: ...

    def export(self) -> None: ...

    def open_in_notebook(self) -> None: ...

    def play_again(self) -> None:
        """Start a new game at the same table."""

    def play(self, game: Game) -> None:
        """Store another game and show it."""
