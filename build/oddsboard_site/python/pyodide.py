"""Pyodide's own files, as a site ships them."""

from ..downloads import PINS
from ..errors import BuildError
from ..output import Files

_UNCHANGED = ("pyodide.mjs", "pyodide.js", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
_CORE = "pyodide.asm.mjs"
_MAKES_TRAMPOLINE = b"function getPyEMTrampolinePtr(){"
#: On iOS 18.3 to 18.5, Python's WebAssembly trampoline crashes (WebKit bug 293113). Given 0, Python uses JavaScript.
#: In a worker an iPad cannot be told from a Mac, so this goes for Apple's WebKit, unless it is Safari 26 or later.
_NOT_ON_IOS = rb"if(/Mac OS X.*AppleWebKit(?!.*(Chrome\/|Version\/[2-9]\d))/.test(globalThis.navigator?.userAgent))return 0;"


def pyodide_files() -> Files:
    """By name. The core script gets back the guard for iOS that Pyodide had until 314.0.7."""
    folder = PINS["pyodide"].unpacked()
    core = (folder / _CORE).read_bytes()
    if core.count(_MAKES_TRAMPOLINE) != 1:
        raise BuildError(f"{_CORE} has no place for the guard that iOS needs.")
    guarded = core.replace(_MAKES_TRAMPOLINE, _MAKES_TRAMPOLINE + _NOT_ON_IOS)
    return {_CORE: guarded, **{name: folder / name for name in _UNCHANGED}}
