"""The app's own code: compiled, and run once at build time to learn what a first visit imports and reads."""

import functools
import importlib.util
import json
import shutil
import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..cache import digest, files_in, kept_layer, layer
from ..downloads import PINS
from ..errors import BuildError, ToolFailed
from ..output import content_of
from ..site import Site
from ..sources import failed_line, is_litter
from ..tools import HERE, run_script
from .library import Tree
from .snapshot import Base

BYTECODE = HERE / "guest/bytecode.py"


@dataclass(frozen=True)
class Rehearsal:
    """What a first visit needs of Python.

    Attributes:
        read: The names of the files that it reads, the app's and the library's.
        modules: The app's modules that it imports.
        memory: The layer of the snapshot in which they are imported.
        imported: The names of the files that went into that layer.
    """

    read: frozenset[str]
    modules: Sequence[str]
    memory: Path
    imported: frozenset[str]


@dataclass(frozen=True)
class Program:
    """The app, ready to pack: its part of Python's tree, what every visit needs, and what each opening adds.

    `document` is its Bokeh document as JSON, if the snapshot has the app open.
    """

    files: Tree
    shared: Rehearsal
    openings: Mapping[str, Rehearsal]
    document: str | None


def compile_program(site: Site, base: Base) -> Program:
    sources = dict(source_files(site))
    plan = json.dumps([site.entry, site.warm_up, site.openings, list(site.files)])
    key = digest(base.key, plan, *sources, *sources.values())
    try:
        folder = layer("programs", key, lambda draft: _rehearse(site, sources, base, draft))
    except ToolFailed as error:
        raise failed_line(error.complaint, site.files) or error from None
    made = json.loads((folder / "layers.json").read_text(encoding="utf-8"))
    if obstacle := next((each["obstacle"] for each in made if "obstacle" in each), None):
        warnings.warn(
            f"The site will start slowly, with the app outside its snapshot: {obstacle}", stacklevel=3
        )
    shared, *others = (
        Rehearsal(
            frozenset(each["read"]), each["modules"], folder / f"layer-{number}", frozenset(each["imported"])
        )
        for number, each in enumerate(made)
    )
    openings = dict(zip(site.openings, others, strict=True))
    return Program(dict(files_in(folder / "tree")), shared, openings, made[0].get("document"))


def source_files(site: Site) -> Iterator[tuple[str, bytes]]:
    """The files to ship, by their names below site-packages."""
    left_out = [name.replace(".", "/") for name in site.exclude]
    for package in site.packages:
        for inner, file in files_in(_folder_of(package)):
            name = f"{package.replace('.', '/')}/{inner}"
            if not is_litter(inner) and not any(
                name == f"{out}.py" or name.startswith(f"{out}/") for out in left_out
            ):
                yield name, file.read_bytes()
    yield from ((name, content_of(file)) for name, file in site.files.items())


def _folder_of(package: str) -> Path:
    spec = importlib.util.find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise BuildError(f"There is no package named {package!r} to ship.")
    return Path(next(iter(spec.submodule_search_locations)))


def _rehearse(site: Site, sources: dict[str, bytes], base: Base, folder: Path) -> None:
    """Only changed modules are compiled: each one's bytecode is a layer of its own. A user's keep their assertions."""
    scratch = folder / "scratch"
    scratch.mkdir()
    app, modules, compiled = {}, [], {}
    for name, content in sources.items():
        lean = name not in site.files
        key = digest(PINS["pyodide"].sha256, BYTECODE.read_bytes(), name, content, str(lean))
        file = scratch / key
        file.write_bytes(content)
        if not name.endswith(".py"):
            app[f"site-packages/{name}"] = file
        elif kept := kept_layer("bytecode", key):
            app[f"site-packages/{name}c"] = kept / "module"
        else:
            app[f"site-packages/{name}c"] = compiled[key] = file
            modules.append({"name": name, "source": file, "target": file, "lean": lean})
    job = {
        "pyodide": PINS["pyodide"].unpacked(),
        "library": base.files,
        "snapshot": base.snapshot,
        "modules": modules,
        "app": app,
        "entry": site.entry,
        "warmUp": site.warm_up,
        "openings": site.openings,
        "packages": site.packages,
        "folder": folder,
    }
    run_script("warm-up.mjs", job, "Running the app in Pyodide")
    for key, file in compiled.items():
        layer("bytecode", key, functools.partial(_keep_bytecode, file))
    for name, file in app.items():
        (folder / "tree" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, folder / "tree" / name)
    shutil.rmtree(scratch)


def _keep_bytecode(file: Path, folder: Path) -> None:
    shutil.copyfile(file, folder / "module")
