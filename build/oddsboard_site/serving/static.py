"""How our own server sends a built site's files."""

import re
from pathlib import Path, PurePath
from typing import Any

from tornado.web import GZipContentEncoding, HTTPError, StaticFileHandler

#: Named here because Windows takes its types from the registry, where scripts are often plain text.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}
NAMED_BY_CONTENT = re.compile(r"\.[0-9a-f]{16}\.\w+$")


class Compression(GZipContentEncoding):
    """Tornado's gzip, for WebAssembly too."""

    CONTENT_TYPES = GZipContentEncoding.CONTENT_TYPES | {TYPES[".wasm"]}


class SiteFiles(StaticFileHandler):
    """The files of a folder that may be built again while it is served. Hidden ones are not given."""

    def validate_absolute_path(self, root: str, absolute_path: str) -> str | None:
        try:
            inside = Path(absolute_path).resolve(strict=True).relative_to(root)
        except (OSError, ValueError):
            raise HTTPError(404) from None
        if any(part.startswith(".") for part in inside.parts):
            raise HTTPError(404)
        return super().validate_absolute_path(root, absolute_path)

    def compute_etag(self) -> str:
        stat = Path(self.absolute_path or "").stat()
        return f'W/"{stat.st_mtime_ns:x}-{stat.st_size:x}"'

    def get_content_type(self) -> str:
        return TYPES.get(PurePath(self.absolute_path or "").suffix) or super().get_content_type()

    def get_cache_time(self, *_: Any, **__: Any) -> int:
        return 0

    def set_extra_headers(self, path: str) -> None:
        is_constant = NAMED_BY_CONTENT.search(path)
        self.set_header("Cache-Control", "max-age=31536000, immutable" if is_constant else "no-cache")

    def log_exception(self, kind: Any, error: BaseException | None, traceback: Any) -> None:
        """A wrong address is no news for a player's terminal."""
        if not isinstance(error, HTTPError):
            super().log_exception(kind, error, traceback)
