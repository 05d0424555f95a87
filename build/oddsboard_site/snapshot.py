"""A snapshot of Python's memory with Panel imported. Restoring it takes a tenth of the time of importing."""

import json
from dataclasses import dataclass
from pathlib import Path

from .cache import digest, layer
from .downloads import PINS
from .library import files_in
from .packs import Tree
from .tools import HERE, run_script


@dataclass(frozen=True)
class Base:
    """What every app starts from: the snapshot, and the library files that are not inside it."""

    key: str
    snapshot: Path
    files: Tree


def make_base(library: Path) -> Base:
    guest = {f"site-packages/site_guest/{file.name}": file for file in sorted((HERE / "guest").glob("*.py"))}
    shared = HERE / "runtime/python.js", HERE / "runtime/layers.js"
    scripts = [*guest.values(), *sorted((HERE / "node").glob("*.mjs")), *shared]
    key = digest(library.name, *(script.read_bytes() for script in scripts))
    files = dict(files_in(library))

    def make(draft: Path) -> None:
        job = {"pyodide": PINS["pyodide"].unpacked(), "files": files | guest, "folder": draft}
        run_script("snapshot.mjs", job, "Importing Panel in Pyodide")

    folder = layer("snapshots", key, make)
    reads = json.loads((folder / "reads.json").read_text(encoding="utf-8"))
    imported = {name for name in reads if name.endswith(".pyc")}
    return Base(key, folder / "memory", {name: file for name, file in files.items() if name not in imported})
