"""A snapshot of Python's memory with Panel imported. Restoring it takes a tenth of the time of importing."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..cache import digest, files_in, layer
from ..downloads import PINS, Pin
from ..tools import HERE, run_script
from .library import Tree, library

#: Modules in the snapshot whose files are still needed: Markdown runs a copy of this one.
READ_AGAIN = {"html/parser.pyc"}


@dataclass(frozen=True)
class Base:
    """What every app starts from: the snapshot, and the library files that are not inside it."""

    key: str
    snapshot: Path
    files: Tree


def make_base(wheels: Sequence[Pin]) -> Base:
    """Optional wheels are no part of the snapshot, so that all sites share one."""
    base = _with_panel(library([pin for pin in wheels if not pin.optional], standard=True))
    if optional := [pin for pin in wheels if pin.optional]:
        more = library(optional)
        return Base(digest(base.key, more.name), base.snapshot, {**base.files, **dict(files_in(more))})
    return base


def _with_panel(tree: Path) -> Base:
    guest = {f"site-packages/site_guest/{file.name}": file for file in sorted((HERE / "guest").glob("*.py"))}
    shared = HERE / "runtime/python.js", HERE / "runtime/layers.js"
    scripts = [*guest.values(), *sorted((HERE / "node").glob("*.mjs")), *shared]
    key = digest(tree.name, *(script.read_bytes() for script in scripts))
    files = dict(files_in(tree))

    def make(draft: Path) -> None:
        job = {"pyodide": PINS["pyodide"].unpacked(), "files": files | guest, "folder": draft}
        run_script("snapshot.mjs", job, "Importing Panel in Pyodide")

    folder = layer("snapshots", key, make)
    reads = json.loads((folder / "reads.json").read_text(encoding="utf-8"))
    imported = {name for name in reads if name.endswith(".pyc")} - READ_AGAIN
    return Base(key, folder / "memory", {name: file for name, file in files.items() if name not in imported})
