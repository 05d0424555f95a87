"""Gzipped files named by their content, and Python's tree split into the first download and the rest."""

import gzip
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from .cache import digest, layer

#: Small enough that a late import waits for little, large enough to compress well.
LATE_PACK_BYTES = 1_000_000

Tree = Mapping[str, Path]


@dataclass(frozen=True)
class Packed:
    """A gzipped file in the cache. It ends in `.bin`, since some hosts unpack a `.gz` on the way."""

    file: Path

    @property
    def url(self) -> str:
        """Relative to `runtime/`."""
        return f"packs/{self.file.name}"

    def describe(self) -> dict[str, object]:
        return {"url": self.url, "bytes": self.file.stat().st_size}


def compress(label: str, content: bytes) -> Packed:
    key = digest(label, content)
    name = f"{label}.{key}.bin"
    folder = layer("packs", key, lambda draft: (draft / name).write_bytes(gzip.compress(content, mtime=0)))
    return Packed(folder / name)


def pack_python(library: Tree, first: set[str], app: Tree) -> tuple[dict[str, Packed], list[Packed]]:
    """The parts of the first download by their role, and the packs that follow."""
    early = {"library": {name: file for name, file in library.items() if name in first}, "app": app}
    late = [rest for group in _groups(library) if (rest := {n: library[n] for n in group if n not in first})]
    parts = {label: _pack(label, tree) for label, tree in early.items()}
    late_packs = [_pack("late", tree) for tree in late]
    index = {
        "first": [_entry(parts[label], tree) for label, tree in early.items()],
        "late": [_entry(pack, tree) for pack, tree in zip(late_packs, late, strict=True)],
    }
    return {**parts, "index": compress("index", json.dumps(index).encode())}, late_packs


def _groups(library: Tree) -> Iterator[list[str]]:
    """Runs of neighbouring files. They do not depend on the app, so an update leaves most packs as they are."""
    group: list[str] = []
    size = 0
    for name, file in library.items():
        group.append(name)
        size += file.stat().st_size
        if size >= LATE_PACK_BYTES:
            yield group
            group, size = [], 0
    yield group


def _pack(label: str, tree: Tree) -> Packed:
    return compress(label, b"".join(file.read_bytes() for file in tree.values()))


def _entry(pack: Packed, tree: Tree) -> dict[str, object]:
    return {**pack.describe(), "files": [(name, file.stat().st_size) for name, file in tree.items()]}
