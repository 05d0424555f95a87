"""A small static server for a built site: on this computer, or for a classroom's network."""

import contextlib
import functools
import gzip
import mimetypes
import re
import socket
import sys
import threading
import time
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Self
from urllib.parse import unquote, urlsplit

from .errors import BuildError, PortTaken

#: Named here because Windows takes its types from the registry, where scripts are often plain text.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}
NAMED_BY_CONTENT = re.compile(r"\.[0-9a-f]{16}\.\w+$")


class Server:
    """A server that runs in the background until it is closed.

    Attributes:
        url: Its address on this computer.
        lan_url: Its address for others on the network, if it is open to them and there is a network.
    """

    def __init__(self, port: int, path: str, lan: bool, stop: Callable[[], object]) -> None:
        address = lan_address() if lan else None
        self.url = f"http://localhost:{port}{path}"
        self.lan_url = f"http://{address}:{port}{path}" if address else None
        self._stop: Callable[[], object] | None = stop

    def wait(self) -> None:
        """Serve until Ctrl-C, then close."""
        with self, contextlib.suppress(KeyboardInterrupt):
            while self._stop:
                time.sleep(0.2)

    def close(self) -> None:
        stop, self._stop = self._stop, None
        if stop:
            stop()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def lan_address() -> str | None:
    """This computer's own address on its first network, read from its interfaces."""
    import ifaddr

    addresses = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    reachable = [address for address in addresses if not address.startswith(("127.", "169.254."))]
    # Home and school routers hand out 192.168; 172 is more often a virtual machine's or a container's.
    return min(reachable, key=lambda a: (not a.startswith("192.168."), a.startswith("172.")), default=None)


def serve(folder: Path | str, port: int = 8000, *, path: str = "/", lan: bool = False) -> Server:
    """Serve a folder under `path`, to this computer alone unless `lan` is set. Port 0 picks a free one."""
    root = Path(folder).resolve()
    if not root.is_dir():
        raise BuildError(f"There is no folder {folder} to serve.")
    prefix = f"/{path.strip('/')}/".replace("//", "/")
    try:
        host = _Host(("" if lan else "127.0.0.1", port), functools.partial(_Handler, root, prefix))
    except (OSError, OverflowError) as error:
        raise PortTaken(port, error) from error
    threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
    return Server(host.server_address[1], prefix, lan, host.stop)


class _Host(ThreadingHTTPServer):
    request_queue_size = 256  # a whole class opens the link at once
    allow_reuse_address = sys.platform != "win32"  # there it would let two servers share the port
    is_stopped = False

    def server_bind(self) -> None:
        """Without the usual look-up of this computer's name, which hangs where there is no internet."""
        if self.allow_reuse_address:
            self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self.socket.bind(self.server_address)
        self.server_address = self.socket.getsockname()

    def stop(self) -> None:
        self.is_stopped = True
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Host

    def __init__(self, root: Path, prefix: str, request: socket.socket, address: object, host: _Host) -> None:
        self.root, self.prefix = root, prefix
        with contextlib.suppress(ConnectionError):  # a tab was closed
            super().__init__(request, address, host)

    def do_GET(self) -> None:
        if self.server.is_stopped:  # a connection that a browser kept open
            self.close_connection = True
            return
        path = unquote(urlsplit(self.path).path)
        file = self._find(path)
        if file and file.is_file():
            self._send_file(file)
        elif file and file.is_dir():
            self._send(HTTPStatus.FOUND, {"Location": f"./{urlsplit(self.path).path.rpartition('/')[2]}/"})
        else:
            self._send(HTTPStatus.NOT_FOUND, {"Content-Type": "text/plain"}, b"Not found")

    do_HEAD = do_GET

    def _find(self, path: str) -> Path | None:
        """What a path names, unless that is hidden or outside the folder."""
        if not f"{path}/".startswith(self.prefix):
            return None
        name = path[len(self.prefix) :] + ("index.html" if path.endswith("/") else "")
        if any(part.startswith(".") for part in name.split("/")):
            return None
        try:
            file = (self.root / name).resolve(strict=True)
        except (OSError, ValueError):
            return None
        return file if file.is_relative_to(self.root) else None

    def _send_file(self, file: Path) -> None:
        stat = file.stat()
        tag = f'W/"{stat.st_mtime_ns:x}-{stat.st_size:x}"'
        headers = {
            "Content-Type": TYPES.get(file.suffix)
            or mimetypes.guess_type(file)[0]
            or "application/octet-stream",
            "Cache-Control": "max-age=31536000, immutable"
            if NAMED_BY_CONTENT.search(file.name)
            else "no-cache",
            "ETag": tag,
            "Vary": "Accept-Encoding",
        }
        if self.headers.get("If-None-Match") == tag:
            self._send(HTTPStatus.NOT_MODIFIED, headers)
        elif file.suffix in TYPES and "gzip" in self.headers.get("Accept-Encoding", ""):
            self._send(HTTPStatus.OK, {**headers, "Content-Encoding": "gzip"}, _gzipped(file, tag))
        else:
            self._send(HTTPStatus.OK, headers, file.read_bytes())

    def _send(self, status: HTTPStatus, headers: dict[str, str], body: bytes = b"") -> None:
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """A player's terminal stays quiet."""


@functools.lru_cache(maxsize=256)
def _gzipped(file: Path, tag: str) -> bytes:
    """`tag` changes with the file, and so keeps the cache fresh."""
    return gzip.compress(file.read_bytes(), 6)
