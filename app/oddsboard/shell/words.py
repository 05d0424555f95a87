"""The shell's words that Python says in the site. Those of the static pages are in `door/words.py`."""

from oddsboard.engine.text import Text

IN_FILE = Text("{name}: {problem}", "{name}: {problem}")
QR_CODE = Text("The link as a QR code", "링크의 QR 코드")
