"""The one Panel component behind every page: it shows markup, plays frames and sends back what people do."""

import re

import param
from panel.custom import JSComponent
from panel.viewable import Children

from oddsboard_widgets.html import asset

_MODULES = ("morph", "sound", "cues", "search", "input", "player", "surface")


def _one_module() -> str:
    """Our scripts as a single module. Panel takes one text, and a path would fail in some notebooks."""
    scripts = "\n".join(asset("oddsboard_widgets", f"js/{name}.js") for name in _MODULES)
    return re.sub(r'^import .* from "\./\w+\.js";$', "", scripts, flags=re.MULTILINE)


class Surface(JSComponent):
    first = param.Dict(doc="The regions to show until Python answers, and for good where no kernel runs.")
    plots = Children(doc="Bokeh panes. Each goes in the element whose data-plot is its figure's name.")

    _esm = _one_module()
    _render_policy = "manual"
