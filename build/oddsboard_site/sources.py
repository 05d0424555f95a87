"""A user's own Python files: what they import, and which of their lines a failure came from."""

import ast
import importlib.util
import re
import sys
import traceback
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

from .downloads import pinned
from .errors import BuildError, FailedLine, MissingImport

#: Modules that only Pyodide has.
OF_PYODIDE = {"js", "pyodide", "pyodide_js"}
#: Standard modules that a browser cannot have, and those of older Pythons that Pyodide's has dropped.
NOT_IN_PYODIDE = (
    "curses dbm ensurepip grp idlelib msvcrt nt pwd pydoc_data readline resource syslog tkinter turtle turtledemo"
    " venv winreg winsound"
    " aifc asynchat asyncore audioop cgi cgitb chunk crypt distutils imghdr imp lib2to3 mailcap msilib nis nntplib"
    " ossaudiodev pipes smtpd sndhdr spwd sunau telnetlib uu xdrlib"
)
#: The wheels whose module has another name.
MODULES = {"pyyaml": "yaml", "markdown-it-py": "markdown_it", "linkify-it-py": "linkify_it"}
_FRAME = re.compile(r'File "([^"]+)", line (\d+)')


def importable(packages: Sequence[str], distributions: Sequence[str]) -> set[str]:
    """The top-level modules of a site with these packages and optional wheels."""
    shipped = {MODULES.get(pin.name, pin.name.replace("-", "_")) for pin in pinned("wheel", distributions)}
    standard = sys.stdlib_module_names.difference(NOT_IN_PYODIDE.split())
    return {*standard, *OF_PYODIDE, *shipped, *packages}


def parse(file: Path) -> ast.Module:
    try:
        return ast.parse(file.read_text(encoding="utf-8-sig"), file)
    except SyntaxError as error:
        raise FailedLine(file, error.lineno or 1, f"SyntaxError: {error.msg}") from None
    except ValueError:
        raise BuildError(f"{file} is not Python in UTF-8.") from None


def neighbours(file: Path, known: Set[str]) -> dict[str, Path]:
    """The modules and packages beside a file that it imports, and theirs, by their names below site-packages.

    An import of anything else that is not `known` is refused, also one that would run only later.
    """
    found: dict[str, Path] = {}
    waiting = [file]
    while waiting:
        importer = waiting.pop()
        for module, line, is_needed in _imports(parse(importer)):
            if module in known:
                continue
            files = _files_of(module, file.parent)
            if is_needed and not files:
                raise MissingImport(importer, line, module)
            waiting += [path for name, path in files.items() if name not in found and path.suffix == ".py"]
            found |= files
    return found


def _files_of(module: str, folder: Path) -> dict[str, Path]:
    is_package = (folder / module / "__init__.py").is_file()
    paths = sorted((folder / module).rglob("*")) if is_package else [folder / f"{module}.py"]
    named = {path.relative_to(folder).as_posix(): path for path in paths if path.is_file()}
    return {name: path for name, path in named.items() if not is_litter(name)}


def is_litter(name: str) -> bool:
    """Whether a relative path is hidden, or Python's cache."""
    return any(part == "__pycache__" or part.startswith(".") for part in name.split("/"))


def _imports(node: ast.AST, is_needed: bool = True) -> Iterator[tuple[str, int, bool]]:
    """Each import's top-level module and line, and whether it is outside any `if` or `try`, which may excuse it."""
    if isinstance(node, ast.Import):
        yield from ((alias.name.partition(".")[0], node.lineno, is_needed) for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.module.partition(".")[0], node.lineno, is_needed
    for child in ast.iter_child_nodes(node):
        yield from _imports(child, is_needed and not isinstance(node, ast.If | ast.Try))


def import_file(name: str, file: Path) -> ModuleType:
    """Import a file into this Python, with its neighbours in reach."""
    if (known := sys.modules.get(name)) and Path(known.__file__ or "").resolve() == file.resolve():
        return known
    spec: Any = importlib.util.spec_from_file_location(name, file.resolve())
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    sys.path.append(folder := str(file.resolve().parent))
    try:
        spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    finally:
        sys.path.remove(folder)
    return module


@contextmanager
def blaming(files: Iterable[Path]) -> Iterator[None]:
    """An error that passes through one of these files becomes one that names its line."""
    try:
        yield
    except (Exception, SystemExit) as error:
        by_path = {str(file.resolve()): file for file in files}
        raise failed_line("".join(traceback.format_exception(error, chain=False)), by_path) or error from None


def failed_line(report: str, files: Mapping[str, Path | bytes]) -> FailedLine | None:
    """The innermost line of these files that a traceback passes through."""
    for name, line in reversed(_FRAME.findall(report)):
        if isinstance(file := files.get(name), Path):
            after_frames = report[report.rindex('File "') :].splitlines()[1:]
            cause = "\n".join(text for text in after_frames if text[:1].strip())
            return FailedLine(file, int(line), cause)
    return None
