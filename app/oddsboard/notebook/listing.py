"""A small table, as aligned text and as HTML that needs no script."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from oddsboard.notebook.preferences import said
from oddsboard.odds.display import NO_TEX, plain_text
from oddsboard.screen.settings import SETTINGS
from oddsboard_widgets.html import Node, h, render

LEFT = "text-align: left; vertical-align: top"


@dataclass(frozen=True)
class Listing:
    """A table whose rows each begin with their label. `pictures` stand above the columns, in HTML only."""

    title: Any
    rows: Sequence[Sequence[Any]]
    columns: Sequence[Any] = ()
    pictures: Sequence[Node] = ()

    def as_text(self) -> str:
        heads = [("", *self.columns)] if self.columns else []
        rows = [[printable(said(cell)) for cell in row] for row in (*heads, *self.rows)]
        return plain_text(printable(said(self.title)), rows)

    def as_html(self) -> str:
        heads = [h("th", label, scope="col", style=LEFT) for label in self.columns]
        rows = [
            self.pictures and h("tr", h("td"), (h("td", picture, style=LEFT) for picture in self.pictures)),
            *(
                h(
                    "tr",
                    h("th", label, scope="row", style=f"{LEFT}; white-space: nowrap"),
                    (h("td", cell, style=LEFT) for cell in cells),
                )
                for label, *cells in self.rows
            ),
        ]
        caption = h("caption", h("b", self.title), style=f"{LEFT}; caption-side: top; color: inherit")
        parts = caption, heads and h("thead", h("tr", h("td"), heads)), h("tbody", rows)
        table = h("table", parts, class_=NO_TEX, style="margin: 0 0 1em; table-layout: auto; min-width: 24em")
        return render(table, SETTINGS.language)


class Listings:
    """Something that shows as its listings, in a terminal, a notebook or a Panel app."""

    def __init__(self, listings: Sequence[Listing]) -> None:
        self._listings = listings

    def __repr__(self) -> str:
        return "\n\n".join(listing.as_text() for listing in self._listings)

    def _repr_html_(self) -> str:
        return "".join(listing.as_html() for listing in self._listings)


def printable(text: str) -> str:
    """One line that cannot steer a terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
