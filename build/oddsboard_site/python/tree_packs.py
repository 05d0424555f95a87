"""Python's tree in packs: the files that every visit reads, those of each opening, and the rest."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from ..packs import Packed, compress
from .library import Tree
from .program import Program

#: Small enough that a late import waits for little, large enough to compress well.
LATE_PACK_BYTES = 1_000_000


@dataclass(frozen=True)
class PythonPacks:
    """`index` lists the files of `first` and of each of `late`, and says which of those an opening reads.

    It also holds the app's document, if that was made ahead.
    """

    first: Packed
    late: list[Packed]
    index: Packed


def pack_python(library: Tree, program: Program) -> PythonPacks:
    shared = program.shared
    files = {name: file for name, file in {**program.files, **library}.items() if name not in shared.imported}
    first = {name: file for name, file in files.items() if name in shared.read}
    rest = {name: file for name, file in files.items() if name not in first}
    late = [tree for tree in _late_trees(library, program, rest) if tree]

    def packs_with(names: frozenset[str]) -> list[int]:
        return [number for number, tree in enumerate(late) if not names.isdisjoint(tree)]

    openings = {
        name: {
            "modules": [module for module in visit.modules if module not in shared.modules],
            "withLayer": packs_with(visit.read - visit.imported),
            "withoutLayer": packs_with(visit.read),
        }
        for name, visit in program.openings.items()
    }
    first_pack, late_packs = _pack("files", first), [_pack("late", tree) for tree in late]
    index = {
        "first": _entry(first_pack, first),
        "late": [*map(_entry, late_packs, late)],
        "openings": openings,
        "document": program.document,
    }
    return PythonPacks(first_pack, late_packs, compress("index", json.dumps(index).encode()))


def _late_trees(library: Tree, program: Program, files: Tree) -> Iterator[Tree]:
    """In the order in which they are fetched. Files share a pack if the same openings need them in the same way."""
    visits = program.openings.values()
    by_need: dict[object, list[str]] = defaultdict(list)
    for name in files:
        if any(name in visit.read for visit in visits):
            by_need[tuple((name in visit.read, name in visit.imported) for visit in visits)].append(name)
    left = files.keys() - {name for names in by_need.values() for name in names}
    runs = ([name for name in run if name in left] for run in (*_runs(program.files), *_runs(library)))
    return ({name: files[name] for name in names} for names in (*by_need.values(), *runs))


def _runs(tree: Tree) -> Iterator[list[str]]:
    """Neighbouring files. The library's runs do not depend on the app, so an update leaves most packs alone."""
    run: list[str] = []
    size = 0
    for name, file in tree.items():
        run.append(name)
        size += file.stat().st_size
        if size >= LATE_PACK_BYTES:
            yield run
            run, size = [], 0
    yield run


def _pack(label: str, tree: Tree) -> Packed:
    return compress(label, b"".join(file.read_bytes() for file in tree.values()))


def _entry(pack: Packed, tree: Tree) -> dict[str, object]:
    return {**pack.describe(), "files": [(name, file.stat().st_size) for name, file in tree.items()]}
