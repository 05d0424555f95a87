"""The engine's words."""

from oddsboard.engine.text import Text

# Tables that users write
BAD_KEY = Text("{key}: {problem}", "{key}: {problem}")

# Records
NEWER_VERSION = Text(
    "This comes from a newer version of Oddsboard. Update Oddsboard to open it.",
    "더 새로운 버전의 오즈보드에서 만든 것입니다. 오즈보드를 업데이트한 뒤 여세요.",
)


# Play
BOT_MISSING = Text(
    "Seat {seat} was played by a user's own bot. Give it back: ob.load(path, bots={{{seat}: function}}).",
    "{seat}번 자리는 직접 만든 봇이 두던 자리입니다. ob.load(path, bots={{{seat}: function}})로 다시 넣어 주세요.",
)
ENDLESS = Text(
    "The game never ends: after {steps:,} steps it is still in the phase {phase}. Its rules must finish each turn.",
    "게임이 끝나지 않습니다. {steps:,}수 뒤에도 {phase} 단계입니다. 규칙이 차례를 끝내야 합니다.",
)

# Files
EMPTY_FILE = Text("The file is empty.", "파일이 비어 있습니다.")
TOO_LARGE = Text("This is too large: the limit is {limit} MB.", "너무 큽니다. 한도는 {limit} MB입니다.")


# Games
GAME_LEFT_OUT = Text(
    'This site was built without the game "{game}".', '이 사이트에는 "{game}" 게임이 들어 있지 않습니다.'
)
NOT_A_GAME = Text(
    'Give a game, such as ob.Jumanji(["Mina", "Joon"]), not {value}.',
    'ob.Jumanji(["미나", "준"]) 같은 게임을 주세요. 받은 값: {value}',
)

# Any game
WON = Text("{names} won", "{names} 승리")
NOBODY_WON = Text("Nobody won", "승자 없음")

# Drivers
NOT_ASKED = Text("{name} cannot move from this device now.", "지금은 이 기기에서 {name}의 수를 둘 수 없어요.")
NOT_HERE = Text("{name} plays at another device.", "{name:은/는} 다른 기기에서 하고 있어요.")
