"""The build cache: folders named by what they were made from, which several builds can share at once."""

import contextlib
import hashlib
import json
import os
import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path

KEPT_SECONDS = 14 * 24 * 3600


def cache_folder() -> Path:
    """`ODDSBOARD_CACHE` if set, else the platform's usual place."""
    if named := os.environ.get("ODDSBOARD_CACHE"):
        return Path(named).resolve() / "site"
    if sys.platform == "win32":
        base = Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local")
    elif sys.platform == "darwin":
        base = Path.home() / "Library" / "Caches"
    else:
        base = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return base / "oddsboard" / "site"


def digest(*parts: str | bytes) -> str:
    """A short name that changes whenever one of the parts does."""
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()[:16]


def files_in(folder: Path) -> list[tuple[str, Path]]:
    """Every file below a folder, with its relative name, in a fixed order."""
    return sorted((file.relative_to(folder).as_posix(), file) for file in folder.rglob("*") if file.is_file())


def layer(kind: str, key: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills for this key. It is made once, and again if a file of it is lost or cut."""
    from filelock import FileLock

    folder = cache_folder() / kind / key
    if not kept_layer(kind, key):
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.parent / ".lock"):
            if not kept_layer(kind, key):
                _make(folder, make)
    return folder


def kept_layer(kind: str, key: str) -> Path | None:
    """The layer's folder, if it is there with each file at the size that it was made with."""
    folder = cache_folder() / kind / key
    try:
        if json.loads(_list_of(folder).read_bytes()) != _sizes(folder):
            return None
        os.utime(folder)
    except (OSError, ValueError):
        return None
    return folder


def _list_of(folder: Path) -> Path:
    return folder.with_suffix(".json")


def _sizes(folder: Path | str) -> dict[str, object]:
    """The size of each file, folder by folder. Hidden ones, which file managers leave about, do not count."""
    with os.scandir(folder) as entries:
        return {
            entry.name: _sizes(entry.path) if entry.is_dir() else entry.stat().st_size
            for entry in entries
            if not entry.name.startswith(".")
        }


def _make(folder: Path, make: Callable[[Path], object]) -> None:
    draft = folder.parent / ".draft"
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    try:
        make(draft)
        _drop(folder)
        _list_of(folder).write_text(json.dumps(_sizes(draft)), encoding="utf-8")
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _drop(folder: Path) -> None:
    _list_of(folder).unlink(missing_ok=True)
    shutil.rmtree(folder, ignore_errors=True)


def forget_unused(kind: str) -> None:
    """Drop the layers of one kind that no build has wanted for two weeks."""
    for folder in (cache_folder() / kind).glob("[0-9a-f]" * 16):
        with contextlib.suppress(FileNotFoundError):  # another build dropped it first
            if time.time() - folder.stat().st_mtime > KEPT_SECONDS:
                _drop(folder)
