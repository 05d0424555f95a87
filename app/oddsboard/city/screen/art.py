"""City's drawings that no position changes: the neon signs, the pawns, the skyline and the box's cover."""

from __future__ import annotations

from random import Random
from typing import Any

from oddsboard_widgets.html import Node, asset, h
from oddsboard_widgets.pieces import seat_colour

INK, LAMP, PINK = "#0b0b1c", "#ffd77a", "#ff7ac6"
_TUBE = {"fill": "none", "stroke_width": 1.7, "stroke_linecap": "round", "stroke_linejoin": "round"}


def definitions() -> Any:
    return asset("oddsboard.city.screen", "art.svg")


def sign(name: str, x: float, y: float, size: float, colour: str) -> Node:
    """A drawing of art.svg in glowing tube, about a point."""
    place = {"href": f"#c-{name}", "x": x - size / 2, "y": y - size / 2, "width": size, "height": size}
    halo = h("use", stroke_width=5, opacity=0.2, **place)
    return h("g", halo, h("use", **place), stroke=colour, color=colour, **_TUBE)


def picture(name: str) -> Node:
    """A drawing of art.svg, for use among text."""
    return h("svg", h("use", href=f"#c-{name}"), viewBox="0 0 24 24", class_="icon", aria_hidden=True)


def pawn(seat: int, wanted: bool = False) -> list[Any]:
    """A token in a hat, about the origin. A wanted one wears a red mark."""
    hat = "M-7.5-8l1.5-9 6 1.5 6-1.5 1.5 9q5 0 7-2c-2 6.5-27 6.5-29 0q2 2 7 2z"
    mark = wanted and h(
        "g",
        h("circle", r=7, fill="#d81f2f", stroke="#fff", stroke_width=1.5),
        h("text", "!", y=4.2, font_size=12, fill="#fff"),
        transform="translate(11 8)",
    )
    return [
        h("circle", r=11.5, fill=seat_colour(seat), stroke="#fff", stroke_width=2),
        h("text", seat + 1, y=7, font_size=14, fill=INK),
        h("path", d=hat, fill="#22213a", stroke="#fff", stroke_width=1.3, stroke_linejoin="round"),
        h("path", d="M-7-9.5h14", stroke=seat_colour(seat), stroke_width=2.2),
        mark,
    ]


def skyline(width: int, height: int) -> list[Node]:
    """Towers under the moon, with their lights on."""
    rng = Random(3)
    stars = "".join(f"M{rng.randrange(width)} {rng.randrange(height // 2)}h.1" for _ in range(40))
    moon = {"cx": width * 0.78, "cy": height * 0.24}
    return [
        h("rect", width=width, height=height, fill="url(#c-sky)"),
        h("path", d=stars, stroke="#fff", stroke_width=1.2, stroke_linecap="round", opacity=0.6),
        h("circle", r=58, fill="url(#c-glow)", **moon),
        h("circle", r=19, fill="#fff0cc", **moon),
        *_towers(rng, width, height, height * 0.62, "#2a1c55", 0.25),
        *_towers(rng, width, height, height * 0.42, "#0d0c26", 0.85),
    ]


def _towers(rng: Random, width: int, ground: int, tallest: float, colour: str, glow: float) -> list[Node]:
    walls, windows, x = "", "", 0
    while x < width:
        wide, top = min(rng.randrange(22, 42), width - x), ground - round(tallest * rng.uniform(0.4, 1))
        walls += f"M{x} {ground}V{top}h{wide}V{ground}z"
        if wide > 24 and rng.random() < 0.45:
            walls += f"M{x + 5} {top}v-9h{wide / 2 - 7:g}l2-24 2 24h{wide / 2 - 7:g}v9z"
        lights = [(u, v) for u in range(x + 4, x + wide - 4, 7) for v in range(top + 6, ground - 4, 9)]
        windows += "".join(f"M{u} {v}h3v4h-3z" for u, v in lights if rng.random() < 0.3)
        x += wide + 1
    return [h("path", d=walls, fill=colour), h("path", d=windows, fill=LAMP, opacity=glow)]


def cover() -> Node:
    """The picture on the box."""
    gang = (
        h("g", pawn(seat), transform=f"translate({110 + 60 * seat} {168 - 8 * (seat in (1, 2))}) scale(1.9)")
        for seat in range(4)
    )
    signs = sign("helicopter", 84, 68, 52, "#6fe3ff"), sign("exchange", 200, 84, 68, PINK)
    drawing = definitions(), skyline(400, 240), signs, gang
    return h("svg", drawing, viewBox="0 0 400 240", aria_hidden=True, font_weight=700, text_anchor="middle")
