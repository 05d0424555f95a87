"""What both a live game and its lobby say."""

from oddsboard.engine.text import Text

THE_HOST = Text("host", "방장")
THIS_DEVICE = Text("this device", "이 기기")
A_COMPUTER = Text("computer", "컴퓨터")
AWAY = Text("away", "자리 비움")
WINS = Text("wins: {count}", "{count}승")
TABLE_FULL = Text("Every seat is taken.", "빈자리가 없어요.")
ROOM = Text("Room {code}", "방 {code}")
LOCK = Text("Lock the room", "방 잠그기")
ROOM_IS_LOCKED = Text("The room is locked: nobody new can join.", "방이 잠겨 있어서 새로 들어올 수 없어요.")
CLOSE_ROOM = Text("Close the room", "방 닫기")
REMOVE_FOR_GOOD = Text("Remove for good", "내보내기")
HOST_AWAY = Text(
    "The host is not here. If they come back, everything goes on from where it was.",
    "방장이 지금 방에 없어요. 돌아온다면 멈춘 곳에서 이어져요.",
)
MOVED_ON = Text("The host has opened the next game.", "방장이 다음 판을 열었어요.")
TO_NEXT_GAME = Text("To the next game", "다음 판으로")
THROUGH_RELAYS = Text(
    "Messages are sealed, and pass through {relays}. Those relays see this device's address, and not the game.",
    "메시지는 암호화되어 {relays} 중계 서버를 거쳐요. 중계 서버는 이 기기의 주소만 알 뿐, 게임 내용은 몰라요.",
)
THROUGH_OWN_RELAY = Text(
    "Messages are sealed, and pass only through the computer that serves this site.",
    "메시지는 암호화되어 이 사이트를 띄운 컴퓨터만 거쳐요.",
)
