"""Puts the version into the addresses by which pages and scripts name each other.

A browser may keep a file for as long as its host allows. Without the stamps, a new page could get an old script.
"""

import posixpath
import re
from collections.abc import Iterator

from ..output import Files, content_of

_PATH = r"""(?P<path>[\w./-]+\.(?:js|css))(?=["'])"""
_NAMED = {
    ".html": re.compile(rf"""(?P<how>\b(?:src=|href=|new Worker\()["']){_PATH}"""),
    ".js": re.compile(rf"""(?P<how>(?:\bfrom |\bimport[ (]|\bnew URL\()["']){_PATH}"""),
}
_COMMENT = re.compile(r"/\*\*.*?\*/", re.DOTALL)


def stamped(files: Files, version: str) -> Files:
    """The same files. Each page also asks for all its modules at once, and not one import after another."""
    return {name: _stamp(name, files, version) if _kind(name) in _NAMED else files[name] for name in files}


def _kind(name: str) -> str:
    return posixpath.splitext(name)[1]


def _target(name: str, reference: re.Match[str]) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), reference["path"]))


def _stamp(name: str, files: Files, version: str) -> bytes:
    text = content_of(files[name]).decode()
    if _kind(name) == ".html":
        paths = [
            posixpath.relpath(module, posixpath.dirname(name) or ".")
            for module in _modules(name, files, set())
        ]
        links = "".join(f'<link rel="modulepreload" href="{path}">' for path in paths)
        text = text.replace("</head>", f"{links}</head>", 1)
    return (
        _NAMED[_kind(name)]
        .sub(lambda found: found[0] + f"?v={version}" * (_target(name, found) in files), text)
        .encode()
    )


def _modules(name: str, files: Files, seen: set[str]) -> Iterator[str]:
    """The modules that a file imports as it loads, and theirs."""
    text = _COMMENT.sub("", content_of(files[name]).decode())
    for reference in _NAMED[_kind(name)].finditer(text):
        target = _target(name, reference)
        if "(" not in reference["how"] and _kind(target) == ".js" and target in files and target not in seen:
            seen.add(target)
            if _kind(name) == ".js":
                yield target
            yield from _modules(target, files, seen)
