"""City's words for its spaces, and for broken editions and positions."""

from oddsboard.engine.text import Text

TITLE = Text("The City That Never Sleeps", "잠들지 않는 도시")

SPACES = {
    "start": Text("Start", "시작"),
    "prison": Text("Prison", "교도소"),
    "workshop": Text("Workshop", "무기 개조"),
    "helicopter": Text("Helicopter", "헬리콥터"),
    "exchange": Text("Weapon exchange", "무기 거래소"),
    "police": Text("Police", "경찰"),
    "chance": Text("Chance", "찬스"),
    "tax": Text("Tax office", "국세청"),
    "panzer": Text("Panzer", "판저"),
}

# Broken editions and positions
NAMED_TWICE = Text("{what} is named twice.", "두 번 나오는 값이 있습니다: {what}")

# Money
WHY = {
    "salary": Text("salary", "월급"),
    "land": Text("land", "땅값"),
    "upgrade": Text("upgrade", "업그레이드"),
    "toll": Text("toll", "통행료"),
    "lost duel": Text("lost duel", "결투 패배"),
    "takeover": Text("takeover", "인수"),
    "catch": Text("caught", "붙잡힘"),
    "fine": Text("wanted fine", "현상수배 벌금"),
    "tax": Text("tax", "세금"),
    "card": Text("chance card", "찬스 카드"),
    "bankruptcy": Text("bankruptcy", "파산"),
}
