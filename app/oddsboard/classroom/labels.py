"""How a lesson is labelled: its emblem, and its codes in the curricula."""

from oddsboard.engine.text import Text
from oddsboard_widgets.html import Node, h

CCSS = Text("CCSS {codes}", "미국 CCSS {codes}")
KOREA = Text("Korea 2022: {codes}", "2022 개정 {codes}")
STANDARDS = Text("{ccss} · {korea}", "{korea} · {ccss}")


def emblem(signs: str) -> Node:
    """A few signs as tiles. One that ends in ! is picked out."""
    tiles = (
        h("span", sign.rstrip("!"), class_=["sign" if sign in "+:" else "tile", sign.endswith("!") and "lit"])
        for sign in signs.split()
    )
    return h("div", tiles, aria_hidden=True, class_="emblem")


def standards(codes: tuple[str, str]) -> Text:
    return STANDARDS(ccss=CCSS(codes=codes[0]), korea=KOREA(codes=codes[1]))
