"""The one Panel component behind every page: it shows markup, plays frames and sends back what people do."""

from typing import Any

import param
from panel.custom import JSComponent

from oddsboard_widgets.script import surface_script


class Surface(JSComponent):
    first = param.Dict(doc="The regions to show until Python answers, and for good where no kernel runs.")

    _esm = surface_script()
    _render_policy = "manual"

    def send_drawing(self, message: dict[str, Any]) -> None:
        self._send_msg(message)

    def let_go_of(self, root: Any) -> bool:
        """Forget one view, and say whether any is left."""
        super()._cleanup(root)
        return bool(self._models)
