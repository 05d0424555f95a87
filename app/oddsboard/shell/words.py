"""The shell's words that Python says in the site. Those of the static pages are in `door/words.py`."""

from oddsboard.engine.text import Text

IN_FILE = Text("{name}: {problem}", "{name}: {problem}")
STAND_IN = Text(
    'A save cannot hold the code of a user\'s own bot, so the "steady" computer plays for {names} here.',
    "직접 만든 봇의 코드는 저장 파일에 담기지 않아요. 여기서는 {names} 대신 기본 컴퓨터(steady)가 둬요.",
)


# Sharing
QR_CODE = Text("The link as a QR code", "링크의 QR 코드")
