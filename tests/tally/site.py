from pathlib import Path

from oddsboard_site import Site

SITE = Site(
    name="Tally",
    entry="tally.app:main",
    packages=["tally"],
    exclude=["tally.door", "tally.site"],
    pages={file.name: file.read_bytes() for file in (Path(__file__).parent / "door").iterdir()},
    distributions=["segno", "tqdm"],  # as Oddsboard, so that the two share the compiled libraries
)
