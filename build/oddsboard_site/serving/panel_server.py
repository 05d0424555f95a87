"""The same front door on a local Panel server, for a computer that lacks the tools to build the site."""

import contextlib
import importlib
import pkgutil
from pathlib import PurePosixPath
from typing import Any

from tornado.ioloop import IOLoop
from tornado.web import Application, HTTPError, RequestHandler

from ..cache import files_in
from ..pages.bokeh_scripts import BOKEH_SCRIPTS
from ..pages.front_door import front_door
from ..pages.notices import notices_page
from ..python.program import source_files
from ..site import Site
from ..tools import HERE
from .server import Handlers, Server, routes
from .static import TYPES

APP = "/live"
PANEL_FILES = "static/extensions/panel/"


def serve_live(
    site: Site, port: int = 8000, *, lan: bool | str = False, handlers: Handlers | None = None
) -> Server:
    """Serve the site with Python running in this process. It needs no download, and has no offline mode."""
    _import_components(site)
    return Server(lambda server: _panel_app(site, server, handlers), port, "/", lan)


def _import_components(site: Site) -> None:
    """Import the whole app, since a Bokeh server describes custom components to a page only once."""
    for name, _ in source_files(site):
        path = PurePosixPath(name)
        if path.suffix == ".py" and path.stem != "__main__":
            with contextlib.suppress(ImportError):  # it needs an optional extra
                importlib.import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))


def _panel_app(site: Site, server: Server, handlers: Handlers | None) -> Application:
    from bokeh.util.token import generate_jwt_token, generate_session_id
    from panel.io.server import get_server
    from panel.io.state import state

    files = _live_files(site)

    class FrontDoor(RequestHandler):
        def get(self, path: str) -> None:
            name = path or "index.html"
            self.set_header("Cache-Control", "no-cache")
            if name == "runtime/session.json":
                scripts = [f"static/js/{script}" for script in BOKEH_SCRIPTS]
                token = generate_jwt_token(generate_session_id())
                self.write({"token": token, "scripts": [*scripts, f"{PANEL_FILES}panel.min.js"]})
            elif name in files:
                self.set_header(
                    "Content-Type", TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
                )
                self.write(files[name])
            else:
                raise HTTPError(404)

    def app() -> Any:
        # Panel's own page would set this. Without it, components take their styles from Panel's public host.
        state.curdoc.template_variables["dist_url"] = PANEL_FILES  # type: ignore[union-attr]
        return pkgutil.resolve_name(site.entry)()

    panel_server: Any = get_server(
        {APP: app},
        port=0,
        address="127.0.0.1",
        websocket_origin=[f"{name}:{server.port}" for name in ("localhost", "127.0.0.1", *server.addresses)],
        loop=IOLoop.current(),
        location=False,
        extra_patterns=[*routes(handlers), (r"/((?!live/|static/|components/).*)", FrontDoor)],
    )
    panel_server.start()
    panel_server.unlisten()  # Panel cannot be given sockets, so its application is moved to ours
    application: Application = panel_server._tornado
    return application


def _live_files(site: Site) -> dict[str, bytes]:
    """The front door, with a runtime that speaks to this server. The system's own fonts stand in for ours."""
    scripts = dict(files_in(HERE / "runtime")) | dict(files_in(HERE / "live-runtime"))
    runtime = {f"runtime/{name}": file.read_bytes() for name, file in scripts.items()}
    pages = front_door(site, "guard.html")
    return {**runtime, "runtime/font.css": b"", "notices.html": notices_page(site, []), **pages}
