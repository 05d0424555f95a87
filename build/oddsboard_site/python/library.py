"""The standard library and the wheels as bytecode: the tree that a browser sees as /lib/python3.14."""

import re
import shutil
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from ..cache import digest, files_in, layer
from ..downloads import PINS, Pin
from ..tools import HERE, run_script

#: What no running program reads: tests, type stubs, C headers, scripts for the page, other platforms' code.
NEVER_READ = re.compile(
    r"(^|/)(tests|__pycache__)/|\.(pyi|pxd|ts|tsx|less|map|h|c|a|typed)$|-linux-gnu\.so$|\.data/"
    r"|\.dist-info/(?!METADATA$)|^panel/dist/(?!css/|bundled/theme/)|/labextension/static/"
    r"|^bokeh/(server/static|sphinxext|sampledata)/|^numpy/(f2py|_pyinstaller|random/_examples)/"
)

Tree = Mapping[str, Path]
"""Files by their names in Python's tree."""


def library(wheels: Sequence[Pin], *, standard: bool = False) -> Path:
    """The compiled tree of these wheels, and with `standard` of the standard library.

    Pyodide compiles it, so the bytecode is right whatever Python runs the build.
    """
    recipe = [
        (HERE / name).read_bytes() for name in ("python/library.py", "node/compile.mjs", "guest/bytecode.py")
    ]
    key = digest(*recipe, str(standard), *(pin.sha256 for pin in (PINS["pyodide"], *wheels)))
    return layer("library", key, lambda folder: _compile(wheels, standard, folder))


def _compile(wheels: Sequence[Pin], standard: bool, folder: Path) -> None:
    pyodide = PINS["pyodide"].unpacked()
    with tempfile.TemporaryDirectory() as scratch:
        if standard:
            shutil.unpack_archive(pyodide / "python_stdlib.zip", scratch)
        modules = []
        for name, source in (*files_in(Path(scratch)), *_wheel_files(wheels)):
            target = folder / name
            target.parent.mkdir(parents=True, exist_ok=True)
            if source.suffix == ".py":
                compiled = target.with_suffix(".pyc")
                modules.append({"name": name, "source": source, "target": compiled, "lean": True})
            elif source.name == "METADATA":
                # The first lines, which name the wheel and its version, are all that a program asks for.
                target.write_bytes(b"".join(source.read_bytes().splitlines(keepends=True)[:3]))
            else:
                shutil.copyfile(source, target)
        run_script("compile.mjs", {"pyodide": pyodide, "modules": modules}, "Compiling the libraries")


def _wheel_files(wheels: Sequence[Pin]) -> Iterator[tuple[str, Path]]:
    for pin in wheels:
        for name, file in files_in(pin.unpacked()):
            if not NEVER_READ.search(name):
                yield f"site-packages/{name}", file
