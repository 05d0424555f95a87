"""Makes one small script of the parts of npm packages that a page uses."""

import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from .. import tools
from ..cache import digest, layer
from ..downloads import PINS, Pin
from ..site import Bundle

_OPTIONS = ("--bundle", "--minify", "--format=esm", "--target=es2022", "--legal-comments=none")


def bundled(bundle: Bundle) -> Path:
    """The script, in the build cache. The packages' licences go into `notices.html`, and not into it."""
    pins, esbuild = [PINS[name] for name in bundle.packages], PINS["esbuild-wasm"]
    key = digest(bundle.source, *_OPTIONS, *(pin.sha256 for pin in (esbuild, *pins)))
    return layer("bundles", key, lambda folder: _make(bundle.source, pins, esbuild, folder)) / "bundle.js"


def _make(source: str, pins: Sequence[Pin], esbuild: Pin, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for pin in pins:
            shutil.copytree(pin.unpacked(), Path(scratch, "node_modules", pin.name))
        entry, out = Path(scratch, "entry.js"), folder / "bundle.js"
        entry.write_text(source, encoding="utf-8")
        program = [*tools.node(), str(esbuild.unpacked() / "bin/esbuild")]
        tools.run([*program, str(entry), *_OPTIONS, f"--outfile={out}"], "Bundling a script")
