"""Pyodide's own files, as a site ships them.

On iOS 18.3 to 18.5, WebAssembly's garbage-collected types crash the page (WebKit bug 293113). Pyodide uses them in two
small modules, each with a stand-in in JavaScript. Up to 314.0.7 it chose the stand-ins on iOS; we put that back.
"""

import re

from ..downloads import PINS
from ..errors import BuildError
from ..output import Files

_UNCHANGED = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
#: In each script, the start of the function that makes such a module.
_GUARDED = {
    "pyodide.asm.mjs": rb"(?<=function getPyEMTrampolinePtr\(\)\{)",
    "pyodide.mjs": rb"(?=try\{let \w+=await WebAssembly\.compile\()",
}
#: In a worker an iPad cannot be told from a Mac, so this goes for Apple's WebKit, unless it is Safari 26 or later.
_NOT_ON_IOS = rb"if(/Mac OS X.*AppleWebKit(?!.*(Chrome\/|Version\/[2-9]\d))/.test(globalThis.navigator?.userAgent))return 0;"


def pyodide_files() -> Files:
    """By name, with the guard for iOS in the scripts."""
    folder = PINS["pyodide"].unpacked()
    scripts = {}
    for name, place in _GUARDED.items():
        scripts[name], places = re.subn(place, lambda _: _NOT_ON_IOS, (folder / name).read_bytes())
        if places != 1:
            raise BuildError(f"{name} has no place for the guard that iOS needs.")
    return {**scripts, **{name: folder / name for name in _UNCHANGED}}
