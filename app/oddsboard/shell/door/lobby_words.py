"""The words of the lobby and of the network test. A script fills only plain blanks."""

from oddsboard.engine.text import Text

LIVE_GAME = Text("Live game", "실시간 게임")
LIVE_TITLE = Text("{title}, live", "{title} 실시간 게임")
YOUR_NAME = Text("Your name", "내 이름")
JOIN = Text("Join", "참가")
JUST_WATCH = Text("Just watch", "구경만 하기")

# Where things stand
OPENING = Text("Opening the room…", "방을 여는 중…")
FINDING = Text("Looking for the room…", "방을 찾는 중…")
RECONNECTING = Text("Reconnecting…", "다시 연결하는 중…")
HOST_LOADING = Text("The host's device is getting ready…", "방장의 기기가 준비하는 중…")
ROOM_LOADING = Text(
    "Getting ready ({percent}%). Friends can already open the link.",
    "준비하는 중({percent}%). 친구들은 벌써 링크를 열어도 돼요.",
)
ASK_NAME = Text("Type your name to take a seat.", "이름을 적고 자리에 앉으세요.")
ALREADY_BEGUN = Text(
    "The game has begun. You can watch it, and play in the next.",
    "게임이 이미 시작됐어요. 구경하다가 다음 판에 함께해요.",
)
JOINING = Text("Joining…", "들어가는 중…")
WAIT_FOR_START = Text("You are in. The host starts the game.", "들어왔어요. 방장이 게임을 시작할 거예요.")
GIVEN_UP = Text(
    "The host gave up the last game, and starts the next.",
    "방장이 지난 판을 그만뒀어요. 곧 다음 판을 시작할 거예요.",
)
HAVE_JOINED = Text(
    "Joined: {names}. Start when everyone is here.", "들어온 사람: {names}. 모두 모이면 시작하세요."
)
START_WHEN_READY = Text("Start when everyone is here.", "모두 모이면 시작하세요.")
DEALING = Text("Every device is adding its share to the dice…", "모든 기기가 주사위에 제 몫을 섞는 중…")
LOADING_GAME = Text(
    "The game has begun. Getting it ready ({percent}%)…", "게임이 시작됐어요. 준비하는 중({percent}%)…"
)
BY_LINK_INSTEAD = Text("Play by link instead", "대신 링크로 하기")
OTHER_GAME = Text("This site does not have the game of that room.", "이 사이트에는 그 방의 게임이 없어요.")

NOT_LOADED_HERE = Text(
    "The game did not load on this device. Reload the page: you keep your seat.",
    "이 기기에서 게임을 불러오지 못했어요. 새로 고쳐 보세요. 자리는 그대로 남아요.",
)
YOUR_TURN = Text("Your turn", "내 차례")

# The invitation
INVITE = Text("Invite friends", "친구 초대하기")
ONLY_THIS_COMPUTER = Text(
    "Only this computer can open this link. For phones, start with: oddsboard play --lan",
    "이 링크는 이 컴퓨터에서만 열려요. 휴대폰으로 하려면 이렇게 시작하세요: oddsboard play --lan",
)

# The seats
WATCHING = Text("Watching", "구경하는 사람")
A_SCREEN = Text("Screen {number}", "화면 {number}")
FILLED_UP = Text(
    "Computers take the empty seats, to make {count}.", "{count}명이 되도록 빈자리는 컴퓨터가 채워요."
)
OTHER_NAME = Text("Another player here", "이 기기로 함께할 사람")
ADD = Text("Add", "추가")
ADD_COMPUTER = Text("Add a computer", "컴퓨터 추가")
MOVE_EARLIER = Text("Move {name} earlier", "{name} 순서 앞당기기")
REMOVE_NAME = Text("Remove {name}", "{name} 빼기")
KIND_OF = Text("How {name} plays", "{name}의 실력")
HERE_ALREADY = Text("{name} is at this device already.", "{name}: 이미 이 기기에 있는 이름이에요.")
UNSEATED = Text("The host has taken {name} off the table.", "방장이 {name} 자리를 뺐어요.")
ASK_REMOVAL = Text(
    "Remove {name}? That device, and everyone at it, cannot come back to this room.",
    "{name} 기기를 내보낼까요? 그 기기와 거기 있는 사람은 이 방에 다시 들어올 수 없어요.",
)

# Another game, and closing
CHANGE_GAME = Text("Change the game", "게임 바꾸기")
HOW_TO_CHANGE = Text(
    "Pick a game and press Play live. Your friends stay in the room.",
    "게임을 고르고 '실시간으로 하기'를 누르세요. 친구들은 방에 그대로 있어요.",
)
WHICH_ROOM = Text("You have a room open", "열어 둔 방이 있어요")
SAME_ROOM = Text("Play in that room", "그 방에서 하기")
OTHER_ROOM = Text("Close it, and open a new room", "그 방을 닫고 새 방 열기")
BOTH_ROOMS = Text("Keep it for later, and open a new room", "그 방은 남겨 두고 새 방 열기")
UNFINISHED = Text(
    "Its game is not over, and is lost unless you keep the room as it is.",
    "그 방의 게임은 아직 끝나지 않았어요. 방을 그대로 두지 않으면 게임이 사라져요.",
)
ABOUT_CLOSING = Text(
    "Everyone is told, and the code stops working. Finished games stay saved.",
    "모두에게 알리고, 방 코드는 더 쓸 수 없어요. 끝난 게임은 저장된 채로 남아요.",
)
ROOM_CLOSED = Text("The room is closed.", "방을 닫았어요.")

# The network test
ABOUT_TEST = Text(
    "The test sends a message to each relay that this site uses, and waits for it to come back.",
    "이 사이트가 쓰는 중계 서버마다 메시지를 하나 보내고, 되돌아오는지 확인해요.",
)
RUN_TEST = Text("Run the test", "점검 시작")
TESTING = Text("Testing…", "점검하는 중…")
RELAY_WAITS = Text("{relay}: waiting…", "{relay}: 기다리는 중…")
RELAY_WORKS = Text("{relay}: works, in {delay} ms", "{relay}: 잘 돼요({delay}ms)")
RELAY_SILENT = Text("{relay}: no answer", "{relay}: 응답이 없어요")
RELAY_REFUSES = Text(
    "{relay}: reached, but it refuses our messages", "{relay}: 연결은 되지만 메시지를 받지 않아요"
)
RELAY_CLOCK = Text(
    "{relay}: says that this device's clock is wrong", "{relay}: 이 기기의 시계가 맞지 않는대요"
)
STORAGE_WORKS = Text("Storage: a reload keeps your seat", "저장 공간: 새로 고쳐도 자리가 남아요")
STORAGE_FAILS = Text(
    "Storage: blocked or full, so a reload loses your seat",
    "저장 공간: 막혔거나 가득 차서, 새로 고치면 자리를 잃어요",
)
NETWORK_OWN = Text(
    "Live games and a whole live class work from this device.",
    "이 기기에서는 실시간 게임도, 학급 전체의 실시간 수업도 돼요.",
)
NETWORK_PUBLIC = Text(
    "Live games work from this device just now. For a whole class, serve the site from a laptop: oddsboard play --lan",
    "지금 이 기기에서는 실시간 게임이 돼요. 학급 전체가 하려면 노트북에서 사이트를 띄우세요: oddsboard play --lan",
)
NETWORK_FAILS = Text(
    "Live play does not work from here. One device, play by link and a class's result codes need no relay.",
    "여기서는 실시간으로 할 수 없어요. 한 기기로 하기, 링크로 하기, 수업의 결과 코드는 중계 서버 없이도 돼요.",
)
