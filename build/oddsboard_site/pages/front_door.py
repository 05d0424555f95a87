"""A site's own pages, with what the compiler adds to them."""

import json
import re
from pathlib import Path

from ..site import Site

TEMPLATES = Path(__file__).with_name("templates")
#: A script that stood after a stylesheet would wait for it.
_BEFORE_ANY_FILE = re.compile(rb"(?=<link|<script|</head>)")


def front_door(site: Site, *scripts: str) -> dict[str, bytes]:
    """The pages and the web manifest. `scripts` are the templates that run first in `index.html`.

    The manifest's addresses are relative, so each copy of a site is an app of its own, and name a file, since some
    hosts have no page for a folder.
    """
    manifest = {
        "name": site.name,
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        **site.manifest,
    }
    first = b"".join((TEMPLATES / name).read_bytes() for name in scripts)
    unindented = re.sub(rb"(?m)^ +", b"", first)
    return {
        "manifest.webmanifest": json.dumps(manifest, ensure_ascii=False).encode(),
        **site.pages,
        "index.html": _BEFORE_ANY_FILE.sub(lambda _: unindented, site.pages["index.html"], count=1),
    }
