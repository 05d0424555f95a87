"""Cuts Pretendard into slices, so that a page downloads only the letters that it shows.

Its licence reserves the name for the unchanged font, so the slices have a name of their own.
"""

import functools
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from ..cache import digest, layer
from ..downloads import PINS
from ..site import Site
from .front_door import TEMPLATES

FAMILY = "Oddsboard Sans"
#: Each weight of the font, and the CSS weights that it stands for.
WEIGHTS = {400: "100 500", 700: "501 900"}
LATIN = {*range(0x20, 0x7F), *range(0xA0, 0x100)}
HANGUL = range(0xAC00, 0xD7A4)
JAMO = set(range(0x3131, 0x3164))  # what a Korean keyboard shows while a syllable is being typed
NAME_SLICES = 4


def font_files(site: Site) -> dict[str, bytes | Path]:
    """`font.css` and its fonts, by their paths below `runtime/`."""
    face = (TEMPLATES / "font-face.css").read_text(encoding="utf-8")
    files: dict[str, bytes | Path] = {}
    css = ""
    for letters, ranges in _slices(site):
        for weight, weights in WEIGHTS.items():
            font = _cut(weight, letters)
            files[f"fonts/{font.name}"] = font
            rule = face.replace("FILE", font.name).replace("WEIGHTS", weights).replace("RANGES", ranges)
            css += " ".join(rule.split()) + "\n"
    return {**files, "font.css": css.encode()}


def _slices(site: Site) -> Iterator[tuple[set[int], str]]:
    """Letters and their CSS ranges. Where ranges overlap, the later slice is used."""
    common = [code for code in HANGUL if len(chr(code).encode("euc-kr")) == 2]  # the 2,350 of KS X 1001
    length = -(-len(common) // NAME_SLICES)
    for start in range(0, len(common), length):
        part = common[start : start + length]
        yield set(part), f"U+{part[0]:X}-{part[-1]:X}"
    door = {ord(letter) for page in site.pages.values() for letter in _text_of(page)}
    words = {ord(letter) for letter in site.text}
    signs = {code for code in door | words if code > 0xFF and code not in HANGUL} - JAMO
    for letters in (JAMO, (words - door) & set(HANGUL), door & set(HANGUL), signs, LATIN):
        if letters:
            yield letters, _ranges(letters)


def _text_of(page: bytes) -> str:
    try:
        return page.decode()
    except UnicodeDecodeError:
        return ""  # a picture


def _ranges(letters: set[int]) -> str:
    runs = [
        [code for _, code in run] for _, run in groupby(enumerate(sorted(letters)), lambda p: p[1] - p[0])
    ]
    return ",".join(f"U+{run[0]:X}" + (f"-{run[-1]:X}" if run[1:] else "") for run in runs)


def _cut(weight: int, letters: set[int]) -> Path:
    pin = PINS["@fontsource/pretendard"]
    key = digest(pin.sha256, FAMILY, str(weight), str(sorted(letters)))
    source = (
        pin.unpacked() / f"files/pretendard-latin-{weight}-normal.woff"
    )  # despite its name, the whole font
    name = f"sans-{weight}.{key}.woff2"
    return layer("fonts", key, functools.partial(_subset, source, letters, name)) / name


def _subset(source: Path, letters: set[int], name: str, folder: Path) -> None:
    from fontTools import subset

    options = subset.Options(
        flavor="woff2", hinting=False, desubroutinize=True, name_IDs=[0, 1, 2, 4, 6, 13, 14]
    )
    options.layout_features = ["kern", "tnum", "ccmp", "locl", "mark"]
    font = subset.load_font(source, options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=letters)
    subsetter.subset(font)
    for record in font["name"].names:
        if record.nameID in (1, 4, 6):
            record.string = FAMILY.replace(" ", "") if record.nameID == 6 else FAMILY
    if "CFF " in font:
        font["CFF "].cff.fontNames = [FAMILY.replace(" ", "")]
    subset.save_font(font, folder / name, options)
