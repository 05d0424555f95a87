"""An address as a QR code."""

from __future__ import annotations

import re
from itertools import groupby
from typing import Any

from oddsboard_widgets.html import Node, h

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
    side = len(code.matrix) + 2 * QUIET_ZONE
    return h(
        "svg",
        h("rect", width=side, height=side, fill="#fff"),
        h("path", d="".join(_row(row, y) for y, row in enumerate(code.matrix, QUIET_ZONE)), stroke="#000"),
        viewBox=f"0 0 {side} {side}",
        shape_rendering="crispEdges",
        role="img",
        aria_label=label,
        class_="qr",
    )


def _row(squares: bytearray, y: int) -> str:
    runs = (f"h{len(list(run))}" if dark else f"m{len(list(run))} 0" for dark, run in groupby(squares))
    return f"M{QUIET_ZONE} {y}.5{''.join(runs)}"
