"""The kernel's Python packages, as zips that Pyodide loads at its start, and the lock file that lists them."""

import hashlib
import io
import json
import re
import tempfile
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from ..cache import digest, files_in, layer
from ..downloads import MARKDOWN, PINS, Pin, pinned, read_pins
from ..tools import run_script

HERE = Path(__file__).parent
LITE_PINS = read_pins(HERE / "pins.toml")
KERNEL = LITE_PINS["jupyterlite-pyodide-kernel"]

#: The kernel's own wheels, which come inside its extension.
KERNEL_WHEELS = ("ipykernel", "piplite", "pyodide_kernel")
#: Panel's files that a page may ask for, or that Python may read.
PANEL_DIST = r"css/|assets/|bundled/theme/|bundled/reactiveesm/|panel\.min\.js$"
NOT_SHIPPED = re.compile(
    r"(^|/)(tests|__pycache__)/|\.(pxd|ts|tsx|less|map|h|c|a)$|-linux-gnu\.so$|\.data/|/labextension/static/|/nbextension/"
    r"|^(?!jedi/).*\.pyi$|^jedi/third_party/(django-stubs|typeshed/stubs)/"
    r"|\.dist-info/(?!(METADATA|WHEEL)$)|^numpy/(f2py|_pyinstaller|random/_examples)/"
    rf"|^panel/dist/(?!{PANEL_DIST})|^bokeh/(sphinxext|sampledata)/"
    r"|^bokeh/server/static/(?!js/bokeh\.min\.js$)"
)
#: What neither the kernel's start nor a first board imports. Compiling it would only lengthen the build.
KEPT_AS_SOURCE = re.compile(
    r"^(jedi|parso|narwhals|wcwidth|prompt_toolkit|markdown|markdown_it|mdit_py_plugins|linkify_it|segno"
    r"|charset_normalizer"
    r"|pygments/(formatters|lexers|styles)|numpy/(fft|ma|polynomial|testing)|IPython/(sphinxext|testing)"
    r"|bokeh/(client|command|plotting|server)|panel/command)/"
)
#: Bokeh has no settings for the hosts of its scripts and of Panel's, so this is added where it names them.
ADDED = {
    "bokeh/resources.py": b"\nfrom site_kernel import libraries_url as _cdn_base_url\n",
    "bokeh/embed/bundle.py": b"\nimport site_kernel\n_default_cdn_host = URL(site_kernel.libraries_url())\n",
}


def shipped_pins(distributions: Sequence[str]) -> list[Pin]:
    lite = [pin for name, pin in LITE_PINS.items() if not name.startswith(("jupyterlab-", "jupyterlite-"))]
    return [*pinned("wheel", [*distributions, *MARKDOWN]), *lite]


def libraries(distributions: Sequence[str]) -> Path:
    """A folder of zips, one for each library."""
    pins = shipped_pins(distributions)
    scripts = [HERE / "packages.py", HERE.parent / "node/compile.mjs", HERE.parent / "guest/bytecode.py"]
    hashes = (pin.sha256 for pin in (PINS["pyodide"], KERNEL, *pins))
    key = digest(*(script.read_bytes() for script in scripts), *hashes)
    return layer("kernel", key, lambda folder: _write_libraries(pins, folder))


def _write_libraries(pins: Sequence[Pin], folder: Path) -> None:
    trees = {
        (pin.name, pin.version): {
            name: file.read_bytes() + ADDED.get(name, b"")
            for name, file in files_in(pin.unpacked())
            if not NOT_SHIPPED.search(name)
        }
        for pin in pins
    }
    for (name, version), tree in {**_compiled(trees), **_kernel_trees()}.items():
        write_package(folder, name, version, tree)


def _kernel_trees() -> dict[tuple[str, str], dict[str, bytes]]:
    trees = {}
    for wanted in KERNEL_WHEELS:
        (file,) = KERNEL.unpacked().rglob(f"{wanted}-*.whl")
        with zipfile.ZipFile(file) as wheel:
            tree = {name: wheel.read(name) for name in wheel.namelist()}
        trees[wanted.replace("_", "-"), file.name.split("-")[1]] = tree
    return trees


def _compiled(
    trees: Mapping[tuple[str, str], Mapping[str, bytes]],
) -> dict[tuple[str, str], dict[str, bytes]]:
    sources = {
        name: content
        for tree in trees.values()
        for name, content in tree.items()
        if name.endswith(".py") and not KEPT_AS_SOURCE.match(name)
    }
    with tempfile.TemporaryDirectory() as scratch:
        places = {name: Path(scratch, str(number)) for number, name in enumerate(sources)}
        for name, place in places.items():
            place.write_bytes(sources[name])
        modules = [
            {"name": name, "source": place, "target": place, "lean": False} for name, place in places.items()
        ]
        job = {"pyodide": PINS["pyodide"].unpacked(), "modules": modules}
        run_script("compile.mjs", job, "Compiling the notebooks' libraries")
        return {
            package: dict(
                (f"{name}c", places[name].read_bytes()) if name in places else (name, content)
                for name, content in tree.items()
            )
            for package, tree in trees.items()
        }


def write_package(folder: Path, name: str, version: str, tree: Mapping[str, bytes]) -> None:
    """Write `NAME_VERSION.HASH.zip`. The same files always give the same bytes, so browsers keep their copy."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for inner, content in tree.items():
            archive.writestr(zipfile.ZipInfo(inner), content, zipfile.ZIP_DEFLATED)
    (folder / f"{name}_{version}.{digest(packed.getvalue())}.zip").write_bytes(packed.getvalue())


def write_lock(folder: Path) -> list[str]:
    """List the folder's packages in a lock file for the site's Pyodide, and give their names."""
    stock = json.loads((PINS["pyodide"].unpacked() / "pyodide-lock.json").read_bytes())
    packages = {}
    for file in sorted(folder.glob("*.zip")):
        name, _, version = file.name.rsplit(".", 2)[0].rpartition("_")
        packages[name] = {
            "name": name,
            "version": version,
            "file_name": file.name,
            "sha256": hashlib.sha256(file.read_bytes()).hexdigest(),
            "install_dir": "site",
            "package_type": "package",
            "imports": [],
            "depends": [],
        }
    (folder / "pyodide-lock.json").write_text(json.dumps({"info": stock["info"], "packages": packages}))
    return list(packages)
