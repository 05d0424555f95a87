"""An address as a QR code."""

from __future__ import annotations

import re
from typing import Any

from oddsboard_widgets.html import Markup, Node, h

LARGEST_VERSION = 30
"""137 squares a side. A denser code is too fine for a phone's screen to show."""
QUIET_ZONE = 4

_CAPITAL_TAIL = re.compile(r"(?<![A-Z0-9])[A-Z0-9]{40,}$")


def qr_code(address: str, label: Any) -> Node | None:
    """The code, black on white in any theme, or None if the address is too long for one."""
    import segno

    tail = _CAPITAL_TAIL.search(address)  # capitals and digits pack closer in a segment of their own
    segments: Any = [address[: tail.start()], tail[0]] if tail and tail.start() else address
    try:
        # Trying all eight masks takes a second in a browser.
        code = segno.make_qr(segments, error="L", mask=0)
    except segno.DataOverflowError:
        return None
    if int(code.version) > LARGEST_VERSION:
        return None
    drawing = code.svg_inline(light="#fff", border=QUIET_ZONE, omitsize=True, svgclass=None, lineclass=None)
    side, _ = code.symbol_size(border=QUIET_ZONE)
    look = {"viewBox": f"0 0 {side} {side}", "shape_rendering": "crispEdges", "class_": "qr"}
    return h("svg", Markup(drawing), role="img", aria_label=label, **look)
