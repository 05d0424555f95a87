"""What a messenger shows for a link to the site: a title, a description and a picture.

A messenger sees only the address before the `#`, and runs no script. So every link has one card, in both languages.
"""

from __future__ import annotations

from io import BytesIO
from math import cos, sin
from random import Random
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.text import LANGUAGES, Text
from oddsboard.shell.door import icon, words
from oddsboard_widgets.html import Node, h

if TYPE_CHECKING:
    from PIL.ImageDraw import ImageDraw

PICTURE = "door/invitation.png"
WIDTH, HEIGHT = 1200, 630

NOT_AN_ADDRESS = Text(
    "--url needs the site's whole address, such as https://example.org/games/, and not {address}.",
    "--url에는 https://example.org/games/ 같은 사이트의 전체 주소가 필요합니다. 받은 값: {address}",
)

_SEAT_COLOURS = ("#f2715e", "#5db2f5", "#f5c93f", "#c79bf2")


def tags(address: str | None) -> list[Node]:
    """Open Graph's tags. Many messengers fetch the picture only by its whole address, which needs the site's."""
    card = {
        "type": "website",
        "site_name": words.NAME.en,
        "title": _side_by_side(words.INVITATION),
        "description": _side_by_side(words.ABOUT_INVITATION),
        "image": ("" if address is None else _folder(address)) + PICTURE,
        "image:width": WIDTH,
        "image:height": HEIGHT,
        "image:alt": words.INVITATION_PICTURE.en,
    }
    # With an og:url, some messengers would open that in place of the link, and lose the game after the `#`.
    return [
        *(h("meta", property=f"og:{name}", content=value) for name, value in card.items()),
        h("meta", name="twitter:card", content="summary_large_image"),
    ]


def _side_by_side(text: Text) -> str:
    return " · ".join(text.say(language) for language in LANGUAGES)


def _folder(address: str) -> str:
    try:
        parts = urlsplit(address)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.netloc:
        raise OddsboardError(NOT_AN_ADDRESS(address=address))
    return f"{parts.scheme}://{parts.netloc}{parts.path.removesuffix('index.html').rstrip('/')}/"


def picture() -> bytes:
    """The die between a jungle trail and a skyline at night. It keeps to the middle, which a square crop leaves."""
    from PIL import Image, ImageDraw

    # Pillow draws hard edges, so draw large and shrink.
    image = Image.new("RGB", (2 * WIDTH, 2 * HEIGHT), "#0d3a29")
    pen = ImageDraw.Draw(image)
    _jungle(pen, Random(1))
    _skyline(pen, Random(3))
    _disc(pen, WIDTH, HEIGHT, 470, "#f2b94b")
    _disc(pen, WIDTH, HEIGHT, 452, icon.GROUND)
    icon.draw_die(pen, WIDTH - 500, HEIGHT - 500, 1000)
    file = BytesIO()
    image.reduce(2).quantize(64).save(file, "PNG", optimize=True)
    return file.getvalue()


def _disc(pen: ImageDraw, x: float, y: float, radius: float, colour: str) -> None:
    pen.ellipse((x - radius, y - radius, x + radius, y + radius), fill=colour)


def _jungle(pen: ImageDraw, rng: Random) -> None:
    for _ in range(90):
        x, y = rng.uniform(0, WIDTH), rng.uniform(0, 2 * HEIGHT)
        _disc(pen, x, y, rng.uniform(50, 120), rng.choice(("#0a2f21", "#12503c", "#17603f")))
    for seat, colour in enumerate(_SEAT_COLOURS):
        trail = [
            (x, 190 + 290 * seat + 70 * sin(x / 130 + seat) * cos(x / 900)) for x in range(-40, WIDTH, 4)
        ]
        for x, y in trail:
            _disc(pen, x, y, 52, "#5b3d1c")
        for number, (x, y) in enumerate(trail[::26]):
            _disc(pen, x, y, 39, colour)
            _disc(pen, x, y, 0 if number == 2 + seat else 30, "#fff3d1")


def _skyline(pen: ImageDraw, rng: Random) -> None:
    pen.rectangle((WIDTH, 0, 2 * WIDTH, 2 * HEIGHT), fill="#1c1747")
    _disc(pen, 2 * WIDTH - 260, 220, 110, "#fff3d1")
    for left in range(WIDTH, 2 * WIDTH, 150):
        top = rng.randrange(400, 860, 60)
        pen.rectangle((left, top, left + 138, 2 * HEIGHT), fill="#0b0b22")
        pen.rectangle((left, top, left + 138, top + 10), fill="#ff7ac6")
        for y in range(top + 44, 2 * HEIGHT, 60):
            for x in range(left + 18, left + 120, 38):
                pen.rectangle((x, y, x + 22, y + 32), fill=rng.choice(("#ffd77a", "#23204f", "#23204f")))
