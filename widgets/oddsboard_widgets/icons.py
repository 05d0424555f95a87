"""Small line icons, drawn on a 24 by 24 grid in the colour of the text around them."""

from functools import cache

from oddsboard_widgets.html import Node, h

_RING = "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18"
_PATHS = {
    "back": "M15 5l-7 7 7 7",
    "book": "M12 6.5c-2-1.6-5-2-8.5-1.5v13c3.5-.5 6.5-.1 8.5 1.5 2-1.6 5-2 8.5-1.5v-13c-3.5-.5-6.5-.1-8.5 1.5v13",
    "bulb": "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
    "chart": "M4 4v16h16M8.5 16v-4M13 16V7M17.5 16v-6",
    "check": "M5 12.5l4.5 4.5L19 7.5",
    "clock": _RING + "M12 7.5V12l3 2",
    "close": "M6 6l12 12M18 6L6 18",
    "contrast": _RING + "M12 3v18M12 8h8M12 12h9M12 16h8",
    "copy": "M9 9h11v11H9zM5 15H4V4h11v1",
    "die": "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.01M12 12h.01M15.5 15.5h.01",
    "download": "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14",
    "first": "M6 5v14M18 5l-8 7 8 7z",
    "forward": "M9 5l7 7-7 7",
    "globe": _RING + "M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
    "home": "M3.5 11.5L12 4l8.5 7.5M6 10v10h4.5v-5h3v5H18V10",
    "info": _RING + "M12 11v5.5M12 7.7h.01",
    "last": "M18 5v14M6 5l8 7-8 7z",
    "menu": "M4 7h16M4 12h16M4 17h16",
    "moon": "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5",
    "notebook": "M6 3.5h13v17H6zM3.5 8h4M3.5 12h4M3.5 16h4M11 8.5h5",
    "pause": "M8.5 5v14M15.5 5v14",
    "person": "M12 4a4 4 0 1 0 0 8 4 4 0 1 0 0-8M4.5 20.5c1-7 14-7 15 0",
    "play": "M7 4.5v15L19.5 12z",
    "plus": "M12 5v14M5 12h14",
    "print": "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
    "replay": "M4.5 12a7.5 7.5 0 1 0 2.5-5.6L4.5 8.5M4.5 4v4.5H9M12 8.5V12l2.5 1.5",
    "robot": "M5 8.5h14v11H5zM12 8.5v-4M9 13h.01M15 13h.01M9.5 16.5h5M2.5 12.5v3M21.5 12.5v3",
    "share": "M12 15V4M8 7.5l4-4 4 4M7.5 11H5v9.5h14V11h-2.5",
    "shuffle": "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
    "skip": "M4 6l7 6-7 6zM13 6l7 6-7 6z",
    "sun": "M12 8a4 4 0 1 0 0 8 4 4 0 1 0 0-8M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5",
    "trash": "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
    "undo": "M8.5 4.5L4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H10",
    "up": "M5 15l7-7 7 7",
    "upload": "M12 15V4M7.5 8.5L12 4l4.5 4.5M5 20h14",
    "warning": "M12 4l9.5 16h-19zM12 10v4.5M12 17.3h.01",
}


@cache
def icon(name: str) -> Node:
    """An icon says nothing to a screen reader: give its button a label."""
    return h("svg", h("path", d=_PATHS[name]), viewBox="0 0 24 24", class_="icon", aria_hidden=True)
