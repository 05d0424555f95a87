"""Puts a site together from its layers."""

import base64
import hashlib
import json
import re
import tempfile
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from . import tools
from .cache import digest, files_in, forget_unused
from .downloads import PINS, pinned
from .output import Files, check_folder, content_of, write_site
from .packs import Packed, as_xz, as_xz_of_words, compress
from .pages.bokeh_scripts import bokeh_scripts
from .pages.bundles import bundled
from .pages.fonts import font_files
from .pages.front_door import front_door
from .pages.notices import notices_page
from .pages.stamps import stamped
from .python.program import Program, compile_program
from .python.pyodide import pyodide_files
from .python.snapshot import Base, make_base
from .python.tree_packs import pack_python
from .serving.static import TYPES
from .site import Site
from .tools import HERE

#: The styles of Panel's core, and those of all its plain widgets and panes.
CORE_STYLES = re.compile(r"css/(loading|listpanel)\.css|bundled/theme/(default|native)\.css")
STOCK_STYLES = re.compile(r"css/(?!chat_).*\.css|assets/\w+\.svg|bundled/theme/(default|dark|native)\.css")


def build(site: Site, out: Path | str, progress: Callable[[str], object] | None = None) -> None:
    """Write the site into `out`, which must be new, empty, or an earlier build.

    `progress` is told each stage as it begins: "download", "compile", "warm-up", "fonts", "add-ons" and "write".
    """
    begin = progress or (lambda stage: None)
    check_folder(Path(out))
    tools.node()
    tools.need_lzma()
    begin("download")
    wheels = pinned("wheel", site.distributions)
    in_bundles = [name for bundle in site.bundles.values() for name in bundle.packages]
    pins = [*pinned("npm", in_bundles), *wheels]
    for pin in pins:
        pin.unpacked()
    begin("compile")
    bundles = {path: bundled(bundle) for path, bundle in site.bundles.items()}
    base = make_base(wheels)
    begin("warm-up")
    program = compile_program(site, base)
    begin("fonts")
    fonts = _below("runtime", font_files(site))
    with tempfile.TemporaryDirectory() as scratch:
        if site.add_ons:
            begin("add-ons")
        on_demand = _on_demand(site, Path(scratch))
        begin("write")
        runtime, release = _runtime(site, base, program)
        pages = front_door(site, "early-worker.html", "guard.html")
        core = {**runtime, **fonts, **bundles, "notices.html": notices_page(site, pins), **pages}
        write_site(_released(core, on_demand, release), Path(out))
    for kind in ("packs", "programs", "bytecode", "fonts", "library", "snapshots", "bundles"):
        forget_unused(kind)


def _runtime(site: Site, base: Base, program: Program) -> tuple[Files, dict[str, object]]:
    """The files of `runtime/`, and what `boot.js` must know about them."""
    pyodide = pyodide_files()
    tree = pack_python(base.files, program)
    python = {
        "files": tree.first,
        "index": tree.index,
        "loader": compress("loader", content_of(pyodide["pyodide.mjs"])),
        "core": compress("core", content_of(pyodide["pyodide.asm.mjs"]), as_xz),
        "wasm": compress("wasm", content_of(pyodide["pyodide.asm.wasm"]), as_xz),
        "gunzip": compress("gunzip", (PINS["fflate"].unpacked() / "esm/browser.js").read_bytes()),
        "unxz": compress("unxz", _xz_decoder()),
        "snapshot": compress("snapshot", base.snapshot.read_bytes(), as_xz_of_words),
        "imports": compress("imports", program.shared.memory.read_bytes(), as_xz_of_words),
    }
    openings = {
        name: compress("opening", visit.memory.read_bytes(), as_xz_of_words)
        for name, visit in program.openings.items()
    }
    first_script, second_script = bokeh_scripts()
    scripts, models = compress("scripts", first_script, as_xz), compress("models", second_script)
    packs = (*tree.late, *python.values(), *openings.values(), scripts, models)
    files = {pack.url: pack.file for pack in packs}
    panel = PINS["panel"]
    styles = STOCK_STYLES if site.stock_styles else CORE_STYLES
    for name, file in files_in(panel.unpacked() / "panel/dist"):
        if styles.fullmatch(name):
            files[f"panel/{panel.version}/dist/{name}"] = file
    files |= {name: file for name, file in files_in(HERE / "runtime") if file.suffix in (".js", ".css")}
    return _below("runtime", files), {
        "entry": site.entry,
        "scripts": scripts.describe(),
        "models": models.describe(),
        "needsModels": site.stock_styles,
        "python": {role: pack.describe() for role, pack in python.items()},
        "openings": {name: pack.describe() for name, pack in openings.items()},
    }


def _xz_decoder() -> bytes:
    """The library as a module. It was written for Node's `require`."""
    script = (PINS["xz-decompress"].unpacked() / "dist/package/xz-decompress.min.js").read_bytes()
    surroundings = b"const exports = {}, module = {}, require = () => self;\n"
    return surroundings + script + b"\nexport const { XzReadableStream } = module.exports;\n"


def _on_demand(site: Site, scratch: Path) -> Files:
    """The add-ons, and a stock Pyodide for them to share."""
    for name, fill in site.add_ons.items():
        (scratch / name).mkdir(parents=True)
        fill(scratch / name)
    return {**_below("pyodide", pyodide_files()), **dict(files_in(scratch))}


def _released(core: Files, on_demand: Files, release: dict[str, object]) -> Files:
    """All the files, with the two that name the version. The service worker comes last, once all is in place."""
    worker = (HERE / "service-worker/sw.js").read_bytes()
    version = digest(json.dumps([_hashes(core), _hashes(on_demand), release]), worker)
    script = f"export const release = {json.dumps({**release, 'version': version})};\n"
    core = stamped({"runtime/release.js": script.encode(), **core}, version)
    spare, places = _spare_copy(core)
    facts = {"version": version, "core": _hashes(core), "onDemand": _hashes(on_demand)}
    facts_of_spare = {"path": f"runtime/{spare.file.name}", "files": places}
    header = f"const SITE = {json.dumps({**facts, 'spare': facts_of_spare})};\n"
    last: Files = {f"runtime/{spare.file.name}": spare.file, "sw.js": header.encode() + worker}
    return {".nojekyll": b"", **on_demand, **core, **last}


def _spare_copy(core: Files) -> tuple[Packed, dict[str, object]]:
    """The files that a host might rewrite, end to end in one that it will not; and each one's type and place."""
    content = b""
    places: dict[str, object] = {}
    for name, file in core.items():
        if (kind := TYPES.get(PurePosixPath(name).suffix)) and not name.endswith(".json"):
            start, content = len(content), content + content_of(file)
            places[name] = {"type": kind, "start": start, "end": len(content)}
    return compress("spare", content), places


def _hashes(files: Files) -> dict[str, str]:
    return {
        name: base64.b64encode(hashlib.sha256(content_of(file)).digest()).decode()
        for name, file in files.items()
    }


def _below(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": file for name, file in files.items()}
