"""Oddsboard as the site compiler sees it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from types import ModuleType

import oddsboard
import oddsboard_site
import oddsboard_widgets
from oddsboard import games
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.text import Text
from oddsboard.shell import contents
from oddsboard.shell.door import icon, index, live, words
from oddsboard.shell.notebooks import examples, with_notebooks
from oddsboard.shell.warm_up import lesson_openings
from oddsboard_site import Site, cache
from oddsboard_site.script import script_site
from oddsboard_site.sources import importable

NO_PLACE_FOR_NOTEBOOKS = Text(
    "A notebook cannot be added to a site with --no-notebooks.",
    "--no-notebooks로 만드는 사이트에는 노트북을 더할 수 없습니다.",
)
_PACKAGES = ("oddsboard", "oddsboard_widgets")
_WHEELS = ("charset-normalizer", "segno", "tqdm")
_WHEELS_FOR_WORKBOOKS = ("et-xmlfile", "openpyxl")
"""Only the classroom needs these, so the notebooks and a user's app go without."""
_ENTRY_WITH_ADDED = """from oddsboard.shell import added
from oddsboard.shell.app import main

added.take(*{modules!r})
"""
_NOT_FOR_A_BROWSER = (
    "oddsboard.__main__",
    "oddsboard.cli",
    *(f"oddsboard.shell.{name}" for name in ("contents", "door", "examples", "notebooks", "site")),
)


def make_site(
    names: Sequence[str],
    *,
    notebooks: bool = True,
    added: Sequence[Path] = (),
    address: str | None = None,
    relays: Sequence[str] = live.PUBLIC_RELAYS,
) -> Site:
    """The site with these games, and with what the user's files add. Any other game's package stays out.

    With no relays it has no live play.
    """
    code = "".join(file.read_text("utf-8") for file in _files(oddsboard) if file.suffix in (".py", ".toml"))
    live_pages = live.pages(relays, cache.digest(code)) if relays else {}
    included = [name for name in games.names() if name in names]
    own = contents.read(added, included, importable(_PACKAGES, _WHEELS))
    if own.notebooks and not notebooks:
        raise OddsboardError(NO_PLACE_FOR_NOTEBOOKS)
    left_out = [f"oddsboard.{name}" for name in games.names() if name not in included]
    site = Site(
        name=words.NAME.en,
        entry="oddsboard.shell.app:main",
        packages=_PACKAGES,
        pages=index.pages(own, notebooks=notebooks, live=bool(relays), address=address) | live_pages,
        bundles=live.BUNDLES if relays else {},
        exclude=(*_NOT_FOR_A_BROWSER, *left_out),
        distributions=_WHEELS,
        warm_up="oddsboard.shell.warm_up:first_visit",
        openings=[*own.games, *dict.fromkeys(lesson_openings(own.games).values())],
        manifest=_manifest(),
        text=code,
    )
    if own.modules:
        entry = {"site_added.py": _ENTRY_WITH_ADDED.format(modules=own.modules).encode()}
        their_words = "".join(
            file.read_text("utf-8", "ignore") for file in own.files.values() if file.suffix == ".py"
        )
        site = replace(
            site, entry="site_added:main", files={**own.files, **entry}, text=site.text + their_words
        )
    if notebooks:
        site = with_notebooks(site, included, own.notebooks)
    return replace(site, distributions=(*_WHEELS, *_WHEELS_FOR_WORKBOOKS))


def app_site(script: Path, names: Sequence[str], beside: Sequence[Path]) -> Site:
    """A user's Panel app, which may use our widgets and these games, with data files beside it."""
    ours = make_site(names, notebooks=False, relays=())
    exclude = (*ours.exclude, "oddsboard.classroom", "oddsboard.shell")
    libraries = replace(ours, exclude=exclude, distributions=_WHEELS)
    return script_site(script, libraries, beside)


def up_to_date_folder(progress: Callable[[str], object]) -> Path:
    """The whole site, for a server with its own relay. It is built only if this code has not been built yet."""
    code = (file.read_bytes() for file in _files(oddsboard, oddsboard_widgets, oddsboard_site))
    key = cache.digest(*code, *examples(games.names()).values())

    def build(out: Path) -> None:
        oddsboard_site.build(make_site(games.names(), relays=[live.OWN_RELAY]), out, progress)

    folder = cache.layer("sites", key, build)
    cache.forget_unused("sites")
    return folder


def _manifest() -> dict[str, object]:
    icons = [
        {"src": f"door/icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
        for side in index.ICON_SIDES
        for purpose in ("any", "maskable")
    ]
    return {
        "short_name": words.NAME.en,
        "description": words.TAGLINE.en,
        "categories": ["games", "education"],
        "theme_color": icon.GROUND,
        "background_color": icon.GROUND,
        "icons": icons,
    }


def _files(*packages: ModuleType) -> Iterator[Path]:
    for package in packages:
        found = sorted(Path(package.__path__[0]).rglob("*"))
        yield from (file for file in found if file.is_file() and "__pycache__" not in file.parts)
