"""The kernel's end of one live output: a Panel view, its Bokeh document, and their changes as messages.

Panel's own notebook link needs `pn.extension()`, fetches from other hosts, holds each tap back for 50 ms, and
never hears that an output has gone.
"""

from __future__ import annotations

import json
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib import resources
from typing import Any, cast

from oddsboard_widgets.html import asset

BROWSER: Any = "browser"  # marks the changes that came from there, which need not go back

_SCRIPTS = {
    "bokeh": [
        *(("bokeh", f"server/static/js/bokeh{part}.min.js") for part in ("", "-widgets", "-tables")),
        ("panel", "dist/panel.min.js"),
    ],
    "shims": [("panel", "dist/bundled/reactiveesm/es-module-shims@^1.10.0/dist/es-module-shims.min.js")],
}


class Link:
    """Panel is imported in `open`, which runs between cells."""

    def __init__(self, send: Callable[[dict[str, Any]], object]) -> None:
        self._send = send
        self._root: Any = None

    def open(self, subject: object, scripts: Sequence[str]) -> None:
        """Send the whole document, after the scripts that the page lacks."""
        with self._reporting():
            import panel
            from bokeh.document import Document

            self._document = Document()
            self._view = cast(Any, panel.panel(subject))
            self._root = self._view.get_root(self._document)
            self._document.add_root(self._root)
            texts = {name: "\n;".join(_read(*file) for file in _SCRIPTS[name]) for name in scripts}
            self._send({"document": _dumps(self._document.to_json(deferred=False)), "scripts": texts})
            self._document.on_change(self._changed)

    def receive(self, patch: str) -> None:
        if self._root is not None:
            with self._reporting():
                self._document.apply_json_patch(json.loads(patch), setter=BROWSER)

    def close(self) -> None:
        root, self._root = self._root, None
        if root is not None:
            from panel.io.state import state

            self._document.remove_on_change(self._changed)
            self._view._cleanup(root)
            state._views.pop(root.ref["id"], None)
            self._document.clear()
            del self._document, self._view

    def _changed(self, event: Any) -> None:
        from bokeh.core.serialization import Serializer
        from bokeh.document.events import DocumentPatchedEvent

        if event.setter is not BROWSER and isinstance(event, DocumentPatchedEvent):
            models = self._document.models
            serializer = Serializer(references=models.synced_references, deferred=False)
            events = [serializer.encode(event)]
            models.flush_synced(lambda model: not serializer.has_ref(model))
            self._send({"patch": _dumps({"events": events})})

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        """No cell is running, so an error in a user's watcher would be seen by nobody."""
        try:
            yield
        except Exception:
            self._send({"error": traceback.format_exc(limit=-3)})


def _read(package: str, name: str) -> str:
    return resources.files(package).joinpath(name).read_text("utf-8")


def _dumps(data: object) -> str:
    return json.dumps(_own_styles(data))


def _own_styles(data: Any) -> Any:
    """The same, with the style sheets that Panel would fetch from its host written out."""
    if isinstance(data, list | tuple):
        return [_own_styles(part) for part in data]
    if not isinstance(data, dict):
        return data
    if data.get("name") == "ImportedStyleSheet":
        from panel.io.resources import CDN_DIST

        if (url := data["attributes"]["url"]).startswith(CDN_DIST):
            css = asset("panel", "dist/" + url.removeprefix(CDN_DIST).partition("?")[0])
            return {**data, "name": "InlineStyleSheet", "attributes": {"css": css}}
    return {key: _own_styles(value) for key, value in data.items()}
