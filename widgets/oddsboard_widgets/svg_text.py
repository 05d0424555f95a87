"""Lines of text for a picture or a terminal, which cannot lay out their own."""

from collections.abc import Iterator, Sequence
from unicodedata import east_asian_width


def wrapped(text: str, letters: int) -> Iterator[str]:
    """Lines of at most so many letters of the narrow kind. A word that is longer is broken.

    >>> list(wrapped("a short line of 쥬만지", 8))
    ['a short', 'line of', '쥬만지']
    """
    line = ""
    for word in text.split():
        if line and text_width(f"{line} {word}") > letters:
            yield line
            line = ""
        line = f"{line} {word}".lstrip()
        while text_width(line) > letters:
            fits = max(
                count for count in range(1, len(line)) if count == 1 or text_width(line[:count]) <= letters
            )
            yield line[:fits]
            line = line[fits:]
    yield line


def text_width(text: str) -> int:
    """How many narrow letters would fill the same room. A Korean one counts as two."""
    return sum(1 + (east_asian_width(letter) in "WF") for letter in text)


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """A line for each row, with its columns padded to line up in a terminal."""
    widths = [max(map(text_width, column)) for column in zip(*rows, strict=True)]
    padded = (
        (f"  {cell}{' ' * (width - text_width(cell))}" for cell, width in zip(row, widths, strict=True))
        for row in rows
    )
    return ["".join(cells).rstrip() for cells in padded]
