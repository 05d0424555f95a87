"""Show something in a notebook, live where a kernel runs and as a picture elsewhere, with no set-up call.

The output holds only the picture and a short script. In JupyterLab that script asks the kernel for a Panel view,
which lasts until the output goes away. So a saved notebook stays small and holds no secret, and a notebook that
is run without a browser never imports Panel.
"""

from __future__ import annotations

import asyncio
import base64
import sys
import threading
import uuid
from collections.abc import Callable
from typing import Any
from weakref import WeakValueDictionary

from oddsboard_widgets.html import Markup, asset, h, render

COMM_TARGET = "oddsboard.cell"
PANEL_MIME = "application/vnd.holoviews_exec.v0+json"
"""Panel's JupyterLab extension runs the script of such an output, and lends it the kernel."""
MOST_UNCLAIMED = 200

_subjects: WeakValueDictionary[str, Any] = WeakValueDictionary()
_unclaimed: dict[str, object] = {}
"""Keeps what has no other owner until a browser asks for it."""
_loop: asyncio.AbstractEventLoop | None = None

Bundle = tuple[dict[str, str], dict[str, Any]]


def bundle(subject: object, text: str, *, svg: str = "", html: str = "") -> Bundle:
    """What `_repr_mimebundle_` returns for anything that `pn.panel` can show, given its words and a still of it."""
    formats = {"text/plain": text, **({"image/svg+xml": svg} if svg else {"text/html": html})}
    if not _listen():
        return formats, {}
    name = uuid.uuid4().hex
    _subjects[name] = _unclaimed[name] = subject
    if len(_unclaimed) > MOST_UNCLAIMED:
        del _unclaimed[next(iter(_unclaimed))]
    script = h("script", Markup(asset("oddsboard_widgets", "js/cell.js")), type="module")
    still = h("div", picture(svg, text) if svg else Markup(html))
    markup = render(h("div", h("div", still, data_cell=name), script), "en")
    return formats | {"text/html": markup, PANEL_MIME: ""}, {PANEL_MIME: {"id": name}}


def picture(svg: str, words: str, **attributes: Any) -> Any:
    """An SVG as an image. Notebook viewers strip one that is inline, and typeset dollar signs in it."""
    source = "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()
    return h("img", src=source, alt=words, style="max-width: 100%", **attributes)


def _listen() -> bool:
    """Be ready for browsers' calls, if this is a kernel."""
    global _loop
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    comms = getattr(getattr(shell, "kernel", None), "comm_manager", None)
    if comms is None:
        return False
    comms.register_target(COMM_TARGET, _called)
    if threading.current_thread() is threading.main_thread():
        _loop = asyncio._get_running_loop()
    return True


def _called(comm: Any, message: dict[str, Any]) -> None:
    asked = message["content"]["data"]
    subject = _subjects.get(asked["name"])
    _unclaimed.pop(asked["name"], None)
    if subject is None:
        comm.close()
        return
    from oddsboard_widgets.link import Link

    comm.send({"coming": True})
    link = Link(comm.send)

    def receive(message: dict[str, Any]) -> None:
        data = message["content"]["data"]
        if "patch" in data:
            _between_cells(link.receive, data["patch"])
        else:
            _between_cells(link.close)
            _between_cells(comm.close)

    comm.on_msg(receive)
    comm.on_close(lambda _: _between_cells(link.close))
    _between_cells(link.open, subject, asked["scripts"])


def _between_cells(function: Callable[..., object], *arguments: object) -> None:
    """A kernel may take a click on another thread while a cell runs, and that cell may be changing the same game."""
    if _loop is None or threading.current_thread() is threading.main_thread():
        function(*arguments)
    else:
        _loop.call_soon_threadsafe(function, *arguments)
