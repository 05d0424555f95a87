"""The one Panel component behind every page: it shows markup, plays frames and sends back what people do."""

from collections.abc import Mapping
from typing import Any

import param
from panel.custom import JSComponent
from panel.viewable import Children

from oddsboard_widgets.carriers.script import surface_script


class Surface(JSComponent):
    first = param.Dict(doc="The regions to show until Python answers, and for good where no kernel runs.")
    plots = Children(doc="Bokeh panes. Each goes in the element whose data-plot is its figure's name.")

    _esm = surface_script()
    _render_policy = "manual"

    def send_drawing(self, message: dict[str, Any], plots: Mapping[str, Any]) -> None:
        panes = {pane.object: pane for pane in self.plots}
        if list(panes) != list(plots.values()):
            from panel.pane import Bokeh

            self.plots = [panes[figure] if figure in panes else Bokeh(figure) for figure in plots.values()]
        self._send_msg(message)

    def let_go_of(self, root: Any) -> bool:
        """Forget one view, and say whether any is left."""
        super()._cleanup(root)
        return bool(self._models)
