"""Pinned downloads: fetched by the user's own npm and pip, checked against their hashes, and cached."""

import hashlib
import tarfile
import tempfile
import tomllib
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from . import tools
from .cache import digest, layer
from .errors import BuildError

PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"


@dataclass(frozen=True)
class Pin:
    """One exact archive, from npm or from the Python package index."""

    registry: str
    name: str
    version: str
    licence: str
    sha256: str
    platform: str = PLATFORM
    optional: bool = False

    def unpacked(self) -> Path:
        """The folder that holds the archive's files, downloading it the first time."""
        return layer("downloads", digest(self.sha256), self._unpack)

    def archive(self) -> Path:
        """The archive itself, as its registry names it."""
        return next(layer("archives", digest(self.sha256), self._fetch).iterdir())

    def _unpack(self, folder: Path) -> None:
        members = _tar_members if self.registry == "npm" else _zip_members
        for name, content in members(self.archive()):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)

    def _fetch(self, folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            tools.run(self._command(scratch), f"Downloading {self.name} {self.version}")
            (archive,) = Path(scratch).iterdir()
            content = archive.read_bytes()
        found = hashlib.sha256(content).hexdigest()
        if found != self.sha256:
            raise BuildError(f"The download {archive.name} has SHA-256 {found}, but {self.sha256} is pinned.")
        (folder / archive.name).write_bytes(content)

    def _command(self, folder: str) -> list[str]:
        if self.registry == "npm":
            wanted = f"{self.name}@{self.version}"
            return [*tools.npm(), "pack", wanted, "--ignore-scripts", "--pack-destination", folder]
        wheel = ["--only-binary=:all:", "--python-version", PYTHON, "--platform", self.platform]
        return [*tools.pip(), "download", "--no-deps", *wheel, "-d", folder, f"{self.name}=={self.version}"]


def _tar_members(archive: Path) -> Iterator[tuple[str, bytes]]:
    with tarfile.open(archive) as tar:
        for member in tar:
            if member.isfile() and (file := tar.extractfile(member)):
                yield member.name.partition("/")[2], file.read()


def _zip_members(archive: Path) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(archive) as wheel:
        for member in wheel.infolist():
            if not member.is_dir():
                yield member.filename, wheel.read(member)


def read_pins(file: Path) -> dict[str, Pin]:
    tables = tomllib.loads(file.read_text(encoding="utf-8"))
    return {
        name: Pin(registry, name, **facts) for registry in tables for name, facts in tables[registry].items()
    }


PINS = read_pins(tools.HERE / "pins.toml")


def wheels(distributions: Sequence[str]) -> list[Pin]:
    """Panel's wheels, and the optional ones that a site asks for."""
    known = {name: pin for name, pin in PINS.items() if pin.registry == "wheel"}
    for name in distributions:
        if name not in known:
            raise BuildError(f"{name!r} is not pinned. The pinned wheels are: {', '.join(known)}.")
    return [pin for name, pin in known.items() if not pin.optional or name in distributions]
