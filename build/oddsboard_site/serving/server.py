"""A Tornado server in the background: on this computer, or for a classroom's network."""

import asyncio
import contextlib
import re
import socket
import threading
import time
import weakref
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from pathlib import Path
from typing import Any, Self
from urllib.parse import quote

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.web import Application, RequestHandler

from ..errors import BuildError
from .network import lan_addresses, listen
from .static import Compression, SiteFiles

Handlers = Mapping[str, tuple[type[RequestHandler], dict[str, Any]]]
"""For a path inside the site, a Tornado handler, such as a WebSocket's, and the arguments of its `initialize`."""

LARGEST_REQUEST = 65536


class Server:
    """A server that runs in a thread of its own until it is closed.

    `lan` opens it to the network, and may be the address by which others should reach it.
    `make_app` is called in that thread, once the port is known.

    Attributes:
        port: The port on which it listens.
        addresses: This computer's addresses for others on the network, the likeliest first. Empty without `lan`.
        url: Its address on this computer.
        lan_url: Its address for others, if it is open to them and there is a network.
    """

    def __init__(
        self, make_app: Callable[[Self], Application], port: int, path: str, lan: bool | str
    ) -> None:
        self.addresses = lan_addresses(lan if isinstance(lan, str) else None) if lan else []
        sockets = listen(port, bool(lan))
        self.port: int = sockets[0].getsockname()[1]
        self.url = f"http://localhost:{self.port}{path}"
        self.lan_url = f"http://{self.addresses[0]}:{self.port}{path}" if self.addresses else None
        started: Future[Callable[[], object]] = Future()
        running = _run(lambda: make_app(self), sockets, started)
        self._thread = threading.Thread(target=asyncio.run, args=(running,), daemon=True)
        self._thread.start()
        self._ask_to_stop = started.result()

    def wait(self) -> None:
        """Serve until Ctrl-C, then close."""
        with self, contextlib.suppress(KeyboardInterrupt):
            while self._thread.is_alive():
                time.sleep(0.2)

    def close(self) -> None:
        """Stop listening, and cut every connection."""
        if self._thread.is_alive():
            self._ask_to_stop()
            self._thread.join()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def serve(
    folder: Path | str,
    port: int = 8000,
    *,
    path: str = "/",
    lan: bool | str = False,
    handlers: Handlers | None = None,
) -> Server:
    """Serve a folder under `path`, to this computer alone unless `lan` is set. Port 0 picks a free one."""
    root = Path(folder).resolve()
    if not root.is_dir():
        raise BuildError(f"There is no folder {folder} to serve.")
    prefix = quote(f"/{path.strip('/')}/".replace("//", "/"))
    files = (
        rf"{re.escape(prefix[:-1])}(?:/|$)(.*)",
        SiteFiles,
        {"path": str(root), "default_filename": "index.html"},
    )

    def make_app(_: Server) -> Application:
        rules = [*routes(handlers, prefix), files]
        return Application(rules, transforms=[Compression], log_function=lambda handler: None)

    return Server(make_app, port, prefix, lan)


def routes(handlers: Handlers | None, prefix: str = "/") -> list[Any]:
    """The handlers as Tornado's rules."""
    return [(re.escape(prefix + path), *handler) for path, handler in (handlers or {}).items()]


class _Listener(HTTPServer):
    """Tornado's server, which also knows the connections that have become WebSockets."""

    def initialize(self, *arguments: Any, **options: Any) -> None:
        super().initialize(*arguments, **options)
        self.streams: weakref.WeakSet[IOStream] = weakref.WeakSet()

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        self.streams.add(stream)
        super().handle_stream(stream, address)


async def _run(
    make_app: Callable[[], Application], sockets: list[socket.socket], started: Future[Callable[[], object]]
) -> None:
    """Serve until asked to stop. `started` gets the function that asks, or else why there is no server."""
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    try:
        listener = _Listener(make_app(), max_body_size=LARGEST_REQUEST)
    except Exception as error:
        for unused in sockets:
            unused.close()
        started.set_exception(error)
        return
    listener.add_sockets(sockets)
    started.set_result(lambda: loop.call_soon_threadsafe(stopping.set))
    await stopping.wait()
    listener.stop()
    for stream in list(listener.streams):
        stream.close()
    await listener.close_all_connections()
    await asyncio.sleep(0.01)  # handlers hear that their connections have closed
