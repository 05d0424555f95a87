"""The JavaScript that shows a page, for any carrier."""

import re

from oddsboard_widgets.html import asset

_MODULES = ("morph", "sound", "cues", "hop", "search", "taps", "input", "player", "surface")


def surface_script() -> str:
    """Our scripts as a single module. Panel and a notebook's output each take one text."""
    scripts = "\n".join(asset("oddsboard_widgets", f"js/{name}.js") for name in _MODULES)
    return re.sub(r'^import .* from "\./\w+\.js";$', "", scripts, flags=re.MULTILINE)
