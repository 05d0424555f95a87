"""What can go wrong with a room. The lobby says these too."""

from oddsboard.engine.text import Text

TOO_LARGE = Text(
    "A message of {size} characters is too large for a room, which takes {largest}.",
    "{size}자짜리 메시지는 너무 커요. 방에는 {largest}자까지 보낼 수 있어요.",
)
MALFORMED = Text("A room's message or record cannot be read.", "방의 메시지나 기록을 읽을 수 없어요.")

# The connection
NO_RELAY = Text(
    "No relay answers from this network. Still trying…",
    "이 네트워크에서는 중계 서버가 응답하지 않아요. 계속 시도하는 중…",
)
RELAY_SLOWS = Text(
    "The relay is turning messages away, so they go more slowly.",
    "중계 서버가 메시지를 제한하고 있어서 조금 느리게 오가요.",
)
WRONG_CLOCK = Text(
    "The relay says that this device's clock is wrong. Set its date and time.",
    "중계 서버가 이 기기의 시계가 맞지 않는다고 해요. 날짜와 시간을 맞춰 주세요.",
)
WRONG_CODE = Text(
    "That is not a room's code. It has ten letters and digits: check each one.",
    "방 코드가 아니에요. 영문자와 숫자 열 개를 하나씩 확인해 보세요.",
)
NO_HOST = Text(
    "Nobody answers in this room. Check the code, and that the host has the room open.",
    "이 방에서 아무도 응답하지 않아요. 코드가 맞는지, 방장이 방을 열어 두었는지 확인하세요.",
)
OTHER_VERSION = Text(
    "The host has another version of Oddsboard. Both of you: go to the home screen, update or reload, and come back.",
    "방장의 오즈보드와 버전이 달라요. 둘 다 첫 화면에서 업데이트하거나 새로 고친 뒤 다시 들어오세요.",
)
IN_OTHER_TAB = Text(
    "This room is now open in another tab. Reload to bring it back here.",
    "이 방이 다른 탭에서 열렸어요. 여기서 계속하려면 새로 고치세요.",
)
OWN_ROOM = Text(
    "This browser is the host of that room. Open the link on another device.",
    "이 브라우저가 그 방의 방장이에요. 링크는 다른 기기에서 여세요.",
)
UNAVAILABLE = Text(
    "This room cannot be opened here. Its files did not load, or this browser no longer has its key.",
    "여기서는 이 방을 열 수 없어요. 필요한 파일을 받지 못했거나, 이 브라우저에 방 열쇠가 남아 있지 않아요.",
)

# The host's answers
CLOSED = Text("The host has closed this room.", "방장이 이 방을 닫았어요.")
REMOVED = Text("The host has removed you from this room.", "방장이 이 방에서 내보냈어요.")
LOCKED = Text("The host has locked this room.", "방장이 방을 잠갔어요.")
FULL = Text("This room is full.", "방이 가득 찼어요.")
