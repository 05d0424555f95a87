"""The kernel's end of a notebook's live output, over anywidget. output.js is the other end.

A widget's state may be saved with the notebook, so it holds only the still. All else travels as messages.
"""

from __future__ import annotations

import asyncio
import json
import threading
import traceback
import weakref
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, ExitStack, suppress
from typing import Any, cast
from zlib import crc32

from anywidget import AnyWidget
from traitlets import Unicode

from oddsboard_widgets.html import asset
from oddsboard_widgets.page import Page
from oddsboard_widgets.script import surface_script

MOST_OUTPUTS = 200
"""Older ones turn back into stills. A browser that dies never says that its views have gone."""
LAYOUT = ("width", "height", "sizing_mode", "visible")
"""The parameters of Panel's that an output follows, if its subject has them."""

_outputs: list[Output] = []


class Output(AnyWidget):
    """One output of a cell: its subject's page or, with no `page_of`, a Bokeh figure.

    It keeps a page's subject until a browser has shown it, and then only while one does.
    """

    _esm = str(asset("oddsboard_widgets.notebook", "output.js"))
    still = Unicode().tag(sync=True)

    def __init__(
        self, subject: Any, page_of: Callable[[Any], AbstractContextManager[Page]] | None, still: str
    ) -> None:
        super().__init__(still=still)
        self._subject, self._unseen, self._page_of = weakref.ref(subject), subject, page_of
        self._connections: dict[str, _Connection] = {}
        self._between_cells = _scheduler()
        self.on_msg(lambda _, envelope, buffers: self._between_cells(self._receive, envelope))
        _outputs.append(self)
        for old in [*_outputs[:-MOST_OUTPUTS], *(one for one in _outputs if one._subject() is None)]:
            old.close()

    def bundle(self) -> tuple[dict[str, Any], dict[str, Any]]:
        return cast("tuple[dict[str, Any], dict[str, Any]]", self._repr_mimebundle_())

    def close(self) -> None:
        if self in _outputs:
            _outputs.remove(self)
            while self._connections:
                self._connections.popitem()[1].close()
            self._unseen = None
            self.layout.close()
        super().close()

    def _receive(self, envelope: dict[str, str]) -> None:
        """Every view of a widget gets all its messages, so each names the view that it is for.

        The rest is JSON text, as JupyterLite's kernel would lose each None.
        """
        name, message = envelope["view"], json.loads(envelope["json"])

        def send(content: dict[str, Any]) -> None:
            self.send({"view": name, "json": json.dumps(content)})

        try:
            if "open" in message and (subject := self._subject()) is not None:
                if self._page_of is None:
                    send(_plot_message(subject, message["open"]))
                else:
                    self._unseen = None
                    send({"surface": _script(surface_script(), message["open"])})
                    self._connections[name] = _Connection(subject, self._page_of(subject), send)
            elif "close" in message and name in self._connections:
                self._connections.pop(name).close()
            elif name in self._connections:
                self._connections[name].page.receive(*message["message"])
        except Exception:  # no cell is running, so an error in a user's watcher would be seen by nobody
            send({"error": traceback.format_exc(limit=-3)})


class _Connection:
    """The carrier of a page to one place in one browser."""

    def __init__(
        self,
        subject: Any,
        page: AbstractContextManager[Page],
        send: Callable[[dict[str, Any]], None],
    ) -> None:
        self._subject, self._send = subject, send
        self._styles: object = ()
        self._ending = ending = ExitStack()
        self.page = ending.enter_context(page)
        self.page.attach(self)
        ending.callback(self.page.detach, self)
        if all(name in getattr(subject, "param", ()) for name in LAYOUT):
            ending.callback(subject.param.unwatch, subject.param.watch(self._lay_out, LAYOUT))
            self._lay_out()

    def send_drawing(self, message: dict[str, Any]) -> None:
        if self.page.styles != self._styles:  # they change when a widget turns to another game
            self._styles = self.page.styles
            self._send({"styles": "\n".join(asset(*sheet) for sheet in self.page.styles)})
        self._send({"drawing": message})

    def close(self) -> None:
        self._ending.close()

    def _lay_out(self, *_: object) -> None:
        self._send({"layout": {name: getattr(self._subject, name) for name in LAYOUT}})


def _script(text: str, loaded: Iterable[str]) -> dict[str, str]:
    """A script for the browser: only its key, if that is among those that it has loaded."""
    key = f"{len(text)} {crc32(text.encode())}"
    return {"key": key} if key in loaded else {"key": key, "text": text}


def _plot_message(figure: Any, loaded: Iterable[str]) -> dict[str, Any]:
    """As a module of its own, BokehJS leaves the page's global Bokeh to pn.extension()."""
    from bokeh.embed import json_item

    library = asset("bokeh", "server/static/js/bokeh.min.js")
    module = f"const scope = {{}};\n(function () {{\n{library}\n}}).call(scope);\nexport default scope.Bokeh;"
    return {"bokeh": _script(module, loaded), "plot": json_item(figure)}


def _scheduler() -> Callable[[Callable[[Any], None], Any], None]:
    """A way to call a function on the thread that runs this cell.

    A kernel may take a click on another thread while a cell runs, and that cell may be changing the same game.
    """
    thread, loop = threading.current_thread(), None
    with suppress(RuntimeError):
        loop = asyncio.get_running_loop()

    def call(function: Callable[[Any], None], argument: Any) -> None:
        if loop is None or loop.is_closed() or threading.current_thread() is thread:
            function(argument)
        else:
            loop.call_soon_threadsafe(function, argument)

    return call
