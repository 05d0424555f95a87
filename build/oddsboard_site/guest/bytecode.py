"""Compiles one module. This runs inside Pyodide, whose bytecode is the only kind that Pyodide loads."""

import marshal
import warnings
from importlib.util import MAGIC_NUMBER


def to_bytecode(source: str, name: str, optimize: int) -> bytes:
    """The content of a `.pyc` file that needs no source beside it, and is the same at every build."""
    with warnings.catch_warnings(action="ignore"):
        code = compile(source.removeprefix("\ufeff"), name, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
