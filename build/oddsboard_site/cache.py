"""The build cache: folders named by what they were made from, which several builds can share at once."""

import hashlib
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


def layer(kind: str, key: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills for this key. It is made once, and appears whole or not at all."""
    from filelock import FileLock

    folder = cache_folder() / kind / key
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.parent / ".lock"):
            if not folder.is_dir():
                _make(folder, make)
    os.utime(folder)
    return folder


def _make(folder: Path, make: Callable[[Path], object]) -> None:
    draft = folder.parent / ".draft"
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    make(draft)
    draft.rename(folder)


def forget_unused(kind: str) -> None:
    """Drop the layers of one kind that no build has wanted for two weeks."""
    for folder in (cache_folder() / kind).glob("[0-9a-f]" * 16):
        try:
            if time.time() - folder.stat().st_mtime > KEPT_SECONDS:
                shutil.rmtree(folder.rename(folder.with_suffix(".old")))
        except FileNotFoundError:
            continue  # another build dropped it first
