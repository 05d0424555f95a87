"""`notices.html`: the licence of everything in the site that others wrote."""

import re
from collections.abc import Iterable

from ..cache import files_in
from ..downloads import Pin
from ..site import Notice, Site
from .front_door import TEMPLATES

LICENCE_FILE = re.compile(r"^([^/]+\.dist-info/(licenses/.*|(LICEN[CS]E|COPYING)[^/]*)|LICENSE(\.md)?)$")


def notice_of(pin: Pin) -> Notice:
    """The licence texts that a download carries."""
    files = [file for name, file in files_in(pin.unpacked()) if LICENCE_FILE.match(name)]
    if (written := TEMPLATES / f"{pin.name}-notice.txt").is_file():  # its archive has none
        files = [written]
    text = "\n\n".join(file.read_text(encoding="utf-8", errors="replace").strip() for file in files)
    return Notice(f"{pin.name} {pin.version}", pin.licence, text)


def notices_page(site: Site, pins: Iterable[Pin], root: str = "./") -> bytes:
    """The page of the site's own notices and of these pins'. `root` leads from it to the top of the site."""
    from jinja2 import Template

    template = Template((TEMPLATES / "notices.html").read_text(encoding="utf-8"), autoescape=True)
    page: str = template.render(name=site.name, root=root, notices=[*site.notices, *map(notice_of, pins)])
    return page.encode()
