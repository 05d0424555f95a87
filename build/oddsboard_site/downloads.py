"""Pinned downloads: fetched by the user's own npm and pip, checked against their hashes, and cached."""

import hashlib
import shutil
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from . import tools
from .cache import digest, layer
from .errors import BuildError

PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"
#: pip's options for a wheel. Any that is left out would come from the Python that runs pip, which may be free-threaded.
WHEEL_ONLY = (
    *("--no-deps", "--only-binary=:all:", "--implementation", "cp"),
    *("--python-version", PYTHON, "--abi", f"cp{PYTHON.replace('.', '')}"),
)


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
        is_npm = self.registry == "npm"

        def unpack(folder: Path) -> None:
            shutil.unpack_archive(self.archive(), folder, "gztar" if is_npm else "zip")

        folder = layer("unpacked", digest(self.sha256), unpack)
        return folder / "package" if is_npm else folder

    def archive(self) -> Path:
        """The archive itself, as its registry names it."""
        return next(layer("archives", digest(self.sha256), self._download).glob("[!.]*"))

    def _download(self, folder: Path) -> None:
        if self.registry == "npm":
            options = ["--ignore-scripts", "--pack-destination", str(folder)]
            command = [*tools.npm(), "pack", *options, f"{self.name}@{self.version}"]
        else:
            options = [*WHEEL_ONLY, "--platform", self.platform, "-d", str(folder)]
            command = [*tools.pip(), "download", *options, f"{self.name}=={self.version}"]
        tools.run(command, f"Downloading {self.name} {self.version}")
        (archive,) = folder.iterdir()
        if (found := hashlib.sha256(archive.read_bytes()).hexdigest()) != self.sha256:
            raise BuildError(f"The download {archive.name} has SHA-256 {found}, but {self.sha256} is pinned.")


def read_pins(file: Path) -> dict[str, Pin]:
    tables = tomllib.loads(file.read_text(encoding="utf-8"))
    return {
        name: Pin(registry, name, **facts) for registry in tables for name, facts in tables[registry].items()
    }


PINS = read_pins(tools.HERE / "pins.toml")
#: The optional wheels that Panel's Markdown pane needs.
MARKDOWN = ("linkify-it-py", "markdown", "markdown-it-py", "mdit-py-plugins", "mdurl")


def pinned(registry: str, optional: Sequence[str]) -> list[Pin]:
    """The pins of one registry that every site needs, and these optional ones."""
    known = {name: pin for name, pin in PINS.items() if pin.registry == registry}
    for name in optional:
        if name not in known:
            raise BuildError(f"{name!r} is not pinned. The {registry} pins are: {', '.join(known)}.")
    return [pin for name, pin in known.items() if not pin.optional or name in optional]
