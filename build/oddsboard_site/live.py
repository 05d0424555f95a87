"""The same front door on a local Panel server, for a computer that lacks the tools to build the site."""

import asyncio
import contextlib
import importlib
import pkgutil
import threading
from concurrent.futures import Future
from pathlib import PurePosixPath
from typing import Any

from .compiler import BOKEH_SCRIPTS, front_door
from .errors import PortTaken
from .library import files_in
from .notices import notices_page
from .program import source_files
from .server import TYPES, Server, lan_address
from .site import Site
from .tools import HERE

APP = "/live"
PANEL_FILES = "static/extensions/panel/"


def serve_live(site: Site, port: int = 8000, *, lan: bool = False) -> Server:
    """Serve the site with Python running in this process. It needs no download, and has no offline mode."""
    _import_components(site)
    started: Future[Any] = Future()
    thread = threading.Thread(target=lambda: asyncio.run(_run(site, port, lan, started)), daemon=True)
    thread.start()
    try:
        bound, ask_to_stop = started.result()
    except (OSError, OverflowError) as error:
        raise PortTaken(port, error) from error

    def stop() -> None:
        ask_to_stop()
        thread.join()

    return Server(bound, "/", lan, stop)


def _import_components(site: Site) -> None:
    """A Bokeh server describes custom components to a page only once, so all must be known from the start."""
    for name, _ in source_files(site):
        path = PurePosixPath(name)
        if path.suffix == ".py" and path.stem != "__main__":
            with contextlib.suppress(ImportError):  # it needs an optional extra
                importlib.import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))


async def _run(site: Site, port: int, lan: bool, started: Future[Any]) -> None:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    try:
        server = _panel_server(site, port, lan)
        server.start()
    except Exception as error:
        started.set_exception(error)
        return
    started.set_result((server.port, lambda: loop.call_soon_threadsafe(stopping.set)))
    await stopping.wait()
    server.unlisten()


def _panel_server(site: Site, port: int, lan: bool) -> Any:
    from bokeh.util.token import generate_jwt_token, generate_session_id
    from panel.io.server import get_server
    from panel.io.state import state
    from tornado.ioloop import IOLoop
    from tornado.web import HTTPError, RequestHandler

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

    server = get_server(
        {APP: app},
        port=port,
        address=None if lan else "127.0.0.1",
        loop=IOLoop.current(),
        location=False,
        extra_patterns=[(r"/((?!live/|static/|components/).*)", FrontDoor)],
    )
    # Bokeh talks only to pages from localhost, until it is told this computer's other addresses.
    addresses = filter(None, ("127.0.0.1", lan and lan_address()))
    server._tornado.websocket_origins.update(f"{address}:{server.port}" for address in addresses)
    return server


def _live_files(site: Site) -> dict[str, bytes]:
    """The front door, with a runtime that speaks to this server. The system's own fonts stand in for ours."""
    scripts = dict(files_in(HERE / "runtime")) | dict(files_in(HERE / "live-runtime"))
    runtime = {f"runtime/{name}": file.read_bytes() for name, file in scripts.items()}
    return {**runtime, "runtime/font.css": b"", "notices.html": notices_page(site, []), **front_door(site)}
