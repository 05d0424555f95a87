"""Runs a user's script at each visit, as `panel serve` would. This runs inside Pyodide, as `site_script`."""

import importlib.util
import os
import sys
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

import js
import panel as pn
from panel.io.notifications import NotificationArea
from panel.util import HTML_SANITIZER
from panel.util.parameters import edit_readonly
from panel.viewable import ServableMixin, Viewable

#: A polyfill that Panel names for every custom component. The page stands in for it.
NOT_NEEDED = "es-module-shims"
NO_TEMPLATES = (
    "a template cannot be compiled, since it is a whole page that a server fills in:"
    " lay the app out with pn.Row and pn.Column"
)


def main() -> Any:
    """Run the script, and give a column of all that it called `.servable()` on."""
    state: Any = pn.state
    _take_address(getattr(js, "pageAddress", "http://localhost/"))  # the build has no page
    vars(HTML_SANITIZER)["clean"] = _without_markup
    area: Any = NotificationArea
    area.__css__ = []  # the page has these styles, and Panel would ask another host
    served = _run(Path(__file__).with_name("site_app.pyc"))
    for helper in filter(None, (state.location, state.notifications)):
        state.curdoc.add_root(helper.get_root(state.curdoc))
    return pn.Column(*served, sizing_mode="stretch_width")


def _take_address(address: str) -> None:
    """Give `pn.state` what it would read from a server's request: `session_args`, and the `location`."""
    state: Any = pn.state
    parts = urlsplit(address)
    query = parse_qs(parts.query, keep_blank_values=True)
    arguments = {name: [value.encode() for value in values] for name, values in query.items()}
    type(state).session_args = arguments
    with edit_readonly(state.location):
        state.location.param.update(
            href=address,
            protocol=f"{parts.scheme}:",
            hostname=parts.hostname,
            port=str(parts.port or ""),
            pathname=parts.path,
            search=f"?{parts.query}" if parts.query else "",
            hash=f"#{parts.fragment}" if parts.fragment else "",
        )


def _without_markup(text: str) -> str:
    """Stands in for nh3, which Pyodide lacks. Panel passes even the notifications' position through it."""
    if "<" in text or ">" in text:
        raise ValueError(f"a site cannot sanitise HTML, such as {text[:40]!r}")
    return text


def _run(script: Path) -> list[Viewable]:
    served: list[Viewable] = []

    def servable(self: Any, *_: object, **__: object) -> Any:
        if pn.config.template or not isinstance(self, Viewable):
            raise TypeError(NO_TEMPLATES)
        served.append(self)
        return self

    ServableMixin.servable = servable  # type: ignore[method-assign]
    os.chdir(script.parent)
    # `pn.state.served` knows a script by this name.
    spec: Any = importlib.util.spec_from_file_location("bokeh_app", script)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    if not served:
        raise RuntimeError("the app shows nothing: call .servable() on what it should show")
    return served


def check() -> None:
    """Refuse, when the site is built, a component that would fetch its script from another host."""
    for model in pn.state.curdoc.models:  # type: ignore[union-attr]
        if any(NOT_NEEDED not in script for script in getattr(model, "__javascript_raw__", ())):
            raise RuntimeError(
                f"{type(model).__name__} needs a script from another host, so it cannot be compiled"
            )
