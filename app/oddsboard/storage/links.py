"""A save inside an address: `#/open/1/DATA`, or `#/turn/1/DATA` in play by link. docs/formats.md describes it.

A finished game is a challenge as `#/challenge/1/DATA`, and an edition travels as `#/edition/1/DATA`.

DATA is base 32, which survives a change of letter case, holds nothing that a chat app takes for markup, and
makes a smaller QR code than base 64 does.
"""

from __future__ import annotations

import base64
import json
import re
import string
import zlib
from urllib.parse import unquote

from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.match import Match
from oddsboard.engine.spec import Setup
from oddsboard.engine.text import Text
from oddsboard.engine.words import NEWER_VERSION
from oddsboard.storage import files, saves

NOT_A_LINK = Text("This is not a link to an Oddsboard game.", "오즈보드 게임 링크가 아닙니다.")
NOT_A_SITE = Text(
    'Give the address of the site, such as "https://example.org/oddsboard/", not {value}.',
    '"https://example.org/oddsboard/" 같은 사이트 주소를 주세요. 받은 값: {value}',
)
LINK_TO_EDITION = Text(
    "This link holds an edition, and no game. Give it as edition= to a new game.",
    "게임이 아니라 에디션이 담긴 링크입니다. 새 게임을 만들 때 edition=으로 주세요.",
)
LINK_CUT_SHORT = Text(
    "This link is cut short. Copy the whole of it, or ask for the game as a file.",
    "링크가 중간에 잘렸습니다. 끝까지 다시 복사하거나, 게임을 파일로 받으세요.",
)
LINK_DAMAGED = Text(
    "This link is damaged: some of its letters were changed. Copy it again, or ask for the game as a file.",
    "링크의 글자 일부가 바뀌어 읽을 수 없습니다. 다시 복사하거나, 게임을 파일로 받으세요.",
)

LINK_FORMAT = 1

_BASE_32 = string.ascii_letters + "234567"
_MEANT_AS_LINK = re.compile(
    r"""[<"'(]?https?://|([^#{=]*|[^#{=]*://[^#]*)#/?(open|turn|challenge|edition)/""", re.IGNORECASE
)
_LINK = re.compile(
    r"(?:^|#/?)(open|turn|challenge|edition)/([0-9]{0,6})/?([a-z2-7]*)(.?)", re.IGNORECASE | re.ASCII
)
_WRAPPING = re.compile(r"[\s>\u00ad\u200b-\u200d\u2060\ufeff]")
"""What mail and chat programs put into a long line."""


def route(match: Match, *, seconds: float = 0, seat: int | None = None) -> str:
    """What follows `#/` in a link to this game. Given a seat, the receiver plays that one alone."""
    save = saves.save_text(match, seconds=seconds, seat=seat)
    return _route("open" if seat is None else "turn", _without_spaces(save))


def challenge_route(match: Match) -> str:
    """What follows `#/` in a link that deals this finished game again, to be compared with it."""
    return _route("challenge", _without_spaces(saves.save_text(match)))


def _without_spaces(save: str) -> str:
    return json.dumps(json.loads(save), ensure_ascii=False, separators=(",", ":"))


def edition_route(setup: Setup) -> str:
    """What follows `#/` in a link to the set-up screen, with this table's edition chosen."""
    return _route("edition", files.edition_text(setup.spec.rules.name, setup.keys))


def _route(kind: str, text: str) -> str:
    return f"{kind}/{LINK_FORMAT}/{pack(text)}"


def pack(text: str) -> str:
    """A text as the DATA of a link."""
    return base64.b32encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def address(site: object, route: str) -> str:
    """The link to a route, in the site at an address that a user gave."""
    if not isinstance(site, str) or not re.match(r"https?://[^\s/?#]+\S*$", site.strip(), re.IGNORECASE):
        raise OddsboardError(NOT_A_SITE(value=brief(site)))
    return f"{site.strip().partition('#')[0]}#/{route}"


def is_link(text: str) -> bool:
    """Whether this is meant as a link, sound or not, and not as a path, a save or an edition."""
    return bool(_MEANT_AS_LINK.match(_tidy(text[:4000])))


def kind_of(link: str) -> str:
    """The first word of its route."""
    return _parts(link)[1].lower()


def is_edition(link: str) -> bool:
    return kind_of(link) == "edition"


def save_in(link: str) -> str:
    """The text of the save that a link holds, still to be checked."""
    if is_edition(link):
        raise OddsboardError(LINK_TO_EDITION)
    return text_in(link)


def text_in(link: str) -> str:
    """The save or the edition file that a link holds."""
    _, version, data, next_letter = _parts(link).groups()
    if not data:
        raise OddsboardError(LINK_DAMAGED if next_letter else LINK_CUT_SHORT)
    if int(version or 0) != LINK_FORMAT:
        raise OddsboardError(NEWER_VERSION if int(version or 0) > LINK_FORMAT else LINK_DAMAGED)
    return unpack(data + next_letter)


def unpack(data: str) -> str:
    """The text that `pack` was given. Whatever follows its DATA, such as a full stop, is passed over."""
    following = data.lstrip(_BASE_32)
    data = data.removesuffix(following)
    packed = base64.b32decode(data + "A" * (-len(data) % 8), casefold=True)[: len(data) * 5 // 8]
    inflater = zlib.decompressobj()
    try:
        raw = inflater.decompress(packed, files.LARGEST_FILE + 1)
    except zlib.error:
        raise OddsboardError(LINK_DAMAGED) from None
    if not inflater.eof and len(raw) <= files.LARGEST_FILE:
        raise OddsboardError(LINK_DAMAGED if following[:1].isalnum() else LINK_CUT_SHORT)
    files.check_size(raw)
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise OddsboardError(LINK_DAMAGED) from None


def _parts(link: str) -> re.Match[str]:
    files.check_size(link)
    found = _LINK.search(_tidy(link))
    if not found:
        raise OddsboardError(NOT_A_LINK)
    return found


def _tidy(link: str) -> str:
    return _WRAPPING.sub("", unquote(link))
