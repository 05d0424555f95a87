"""The words of the static pages. Those that a script names reach it as data, and it fills only plain blanks."""

from oddsboard.engine.text import Text

NAME = Text("Oddsboard", "오즈보드")
TAGLINE = Text("Board games that show their true odds", "진짜 확률을 보여 주는 보드게임")
PITCH = Text(
    "Play with friends or the computer, right here. No account, nothing to install.",
    "친구와도, 컴퓨터와도 여기서 바로 한 판. 가입도 설치도 필요 없어요.",
)
INVITATION = Text("Come and play on Oddsboard", "오즈보드에서 한 판 해요")
ABOUT_INVITATION = Text(
    "Board games that show their true odds. Just tap: no account, nothing to install",
    "진짜 확률을 보여 주는 보드게임. 가입도 설치도 없이 누르면 시작해요",
)
INVITATION_PICTURE = Text(
    "An eight-sided die between jungle trails and a city at night",
    "정글 길과 밤의 도시 사이에 놓인 팔면체 주사위",
)

# Around every screen
HOME = Text("Home", "첫 화면")
OTHER_LANGUAGE = Text("한국어", "English")
OTHER_LANGUAGE_CODE = Text("ko", "en")
THEME_SYSTEM = Text("Theme: same as the device", "화면 모드: 기기 설정대로")
THEME_LIGHT = Text("Theme: light", "화면 모드: 밝게")
THEME_DARK = Text("Theme: dark", "화면 모드: 어둡게")
CLOSE = Text("Close", "닫기")
UNOFFICIAL = Text(
    "An unofficial implementation, with its own art and text. The games' publishers have no part in it.",
    "그림과 글을 새로 만든 비공식 구현이에요. 원작 게임의 제작사와는 관계가 없어요.",
)
PRIVATE = Text("Your games stay in this browser.", "게임 기록은 이 브라우저에만 저장돼요.")
NOTICES = Text("Licences and notices", "라이선스와 고지")
NEEDS_SCRIPTS = Text(
    "Oddsboard needs JavaScript to be switched on.", "오즈보드를 쓰려면 자바스크립트를 켜야 해요."
)
NO_SUCH_PAGE = Text("This site has no page at that address.", "이 사이트에는 그런 주소가 없어요.")

# Home
GAMES = Text("Games", "게임")
PLAY = Text("Play", "게임하기")
PLAY_GAME = Text("Play {title}", "{title} 게임하기")
RULES = Text("Rules", "규칙")
RULES_OF = Text("Rules of {title}", "{title} 규칙")
PRINT_AND_PLAY = Text("Print and play", "인쇄해서 하기")
COMING = Text("That will be ready in a moment.", "곧 준비돼요.")
FILE_SAVED = Text("Saved as {name}.", "{name} 파일로 저장했어요.")
RULES_AS_USUAL = Text(
    "These are the rules of the usual table. They follow whatever you choose at set-up.",
    "기본 설정의 규칙이에요. 게임을 준비할 때 고른 것에 따라 달라져요.",
)
RULES_TO_COME = Text(
    "These are still the rules of the usual table. Those of the table that you chose are loading.",
    "아직은 기본 설정의 규칙이에요. 고른 설정의 규칙을 불러오는 중이에요.",
)
RULES_AS_CHOSEN = Text(
    "These are the rules of the table that you chose at set-up.", "게임을 준비할 때 고른 설정의 규칙이에요."
)
RULES_OF_EDITION = Text(
    "These are the rules of the table that you chose at set-up, with the edition {name}.",
    "게임을 준비할 때 고른 설정의 규칙이에요. 에디션: {name}",
)
AGE = Text("Age {age}+", "{age}세 이상")
PLAYERS = Text("{low}–{high} players", "{low}~{high}명")
PLAYERS_EXACTLY = Text("{count} {count:player|players}", "{count}명")
MINUTES = Text("{low}–{high} min", "{low}~{high}분")
CONTINUE = Text("Continue your game", "하던 게임 계속하기")
EXPLORE = Text("Learn and explore", "배우고 탐구하기")
LESSONS = Text("Lessons", "확률 수업")
FOR_TEACHERS = Text("Teaching probability? See the lessons", "확률을 가르치시나요? 수업 보기")
ABOUT_LESSONS = Text(
    "Predict, roll, and pool the whole class's data.", "예상하고, 굴려 보고, 학급 전체의 자료를 모아 봐요."
)
LAB = Text("House-rule lab", "규칙 실험실")
ABOUT_LAB = Text("Change a rule and see how the odds move.", "규칙을 바꾸면 확률이 어떻게 달라지는지 봐요.")
EDITION_OF = Text("An edition of {title}.", "{title}의 에디션이에요.")
NOTEBOOKS = Text("Notebooks", "노트북")
ABOUT_NOTEBOOKS = Text("Question the games in Python, in Jupyter.", "주피터에서 파이썬으로 게임을 파헤쳐요.")
JOIN_LIVE = Text("Join a live game or class", "실시간 게임·수업에 들어가기")
CODE_OF_ROOM = Text("Room code", "방 코드")
ENTER_ROOM = Text("Enter", "들어가기")
TEST_NETWORK = Text("Test this network", "이 네트워크 점검하기")
YOUR_ROOM = Text("{title}, in your room", "{title}, 내가 연 방")
FRIENDS_ROOM = Text("{title}, in a friend's room", "{title}, 친구가 연 방")
RETURN_TO_ROOM = Text("Back to the room", "방으로 돌아가기")
FORGET_ROOM = Text("Forget the room", "방 지우기")
ROOM_FORGOTTEN = Text("The room was forgotten, and your seat with it.", "방과 내 자리를 지웠어요.")
LIVE_NOT_LOADED = Text(
    "Live play could not be loaded. Check the connection, and reload the page.",
    "실시간 게임을 불러오지 못했어요. 연결을 확인하고 새로 고쳐 보세요.",
)
SAVED_GAMES = Text("Saved games", "저장된 게임")
NO_SAVED_GAMES = Text(
    "Every game saves itself after each move, and shows up here.",
    "게임은 한 수마다 저절로 저장되어 여기에 나타나요.",
)
OPEN_FILE = Text("Open a file", "파일 열기")
PASTE_LINK = Text("Paste a link to a game", "게임 링크 붙여 넣기")
OPEN_LINK = Text("Open", "열기")
SHOW_ALL = Text("Show all {count}", "{count}개 모두 보기")
RESUME = Text("Resume", "이어 하기")
REPLAY = Text("Replay", "다시 보기")
EXPORT = Text("Export", "내보내기")
DELETE = Text("Delete", "삭제")
DELETED = Text("The game was deleted.", "게임을 삭제했어요.")
DELETED_SEVERAL = Text("{count} games were deleted.", "게임 {count}개를 삭제했어요.")
UNDO = Text("Undo", "되돌리기")
DAMAGED_SAVE = Text("A damaged save", "손상된 저장 기록")
NO_SUCH_SAVE = Text(
    "That game is not saved in this browser. To move a game between devices, share it from its menu.",
    "이 브라우저에 저장된 게임이 아니에요. 다른 기기로 옮기려면 게임 메뉴에서 공유하세요.",
)
FILE_UNREADABLE = Text("The browser could not read that file.", "브라우저가 그 파일을 읽지 못했어요.")

# Today's game
TODAY = Text("Today's game", "오늘의 게임")
TODAY_IS = Text("{title}: {way}, about\u00a0{minutes}\u00a0min", "{title}: {way}, 약 {minutes}분")
ABOUT_TODAY = Text(
    "The same dice for everyone. Your choices are scored, not your luck.",
    "모두 같은 주사위로 해요. 운이 아니라 선택으로 점수를 매겨요.",
)
PLAY_TODAY = Text("Play today's game", "오늘의 게임 하기")
CONTINUE_TODAY = Text("Continue today's game", "오늘의 게임 이어 하기")
SEE_TODAY = Text("See and share your result", "결과 보고 공유하기")
RETRY_TODAY = Text("Try again, with no score", "점수 없이 다시 하기")
SCORED_TODAY = Text(
    "Your accuracy today: {accuracy}%. The next game comes at midnight.",
    "오늘의 정확도는 {accuracy}%예요. 다음 게임은 자정에 나와요.",
)
YOUR_DAYS = Text("Your accuracy, day by day", "날짜별 정확도")
GROWTH = Text(
    "{days} days played. Your accuracy was {first}% at first, and is {last}% lately.",
    "{days}일 했어요. 정확도는 처음에 {first}%, 요즘은 {last}%예요.",
)

# Set-up
START = Text("Start", "시작")
ABOUT_START = Text("on this device", "이 기기에서")
PLAY_LIVE = Text("Play live", "실시간으로 하기")
ABOUT_LIVE = Text("a phone each", "각자 휴대폰으로")
WHERE_TO_PLAY = Text("Where to play", "게임할 곳")
WHO_PLAYS = Text("Who is playing?", "누가 하나요?")
ABOUT_MINUTES = Text("about {minutes} min", "약 {minutes}분")
YOU = Text("You", "나")
PLAYER = Text("Player {number}", "플레이어 {number}")
SEAT_NAME = Text("Name of seat {number}", "{number}번 자리 이름")
SEAT_KIND = Text("Who plays seat {number}", "{number}번 자리에 앉을 선수")
SEAT_EARLIER = Text("Move seat {number} up", "{number}번 자리를 앞으로")
SEAT_REMOVE = Text("Remove seat {number}", "{number}번 자리 빼기")
PERSON = Text("Person", "사람")
BOT_RANDOM = Text("Computer: easy", "컴퓨터: 쉬움")
BOT_STEADY = Text("Computer: steady", "컴퓨터: 보통")
BOT_EXPERT = Text("Computer: expert", "컴퓨터: 고수")
ADD_SEAT = Text("Add a player", "한 명 더")
SHUFFLE = Text("Shuffle the order", "순서 섞기")
ORDER_IS = Text("The order is: {names}.", "순서: {names}.")
GUIDED = Text("Guide me through my first game", "첫 게임 안내 받기")
ABOUT_GUIDED = Text(
    "Short tips explain each thing as it happens.", "새로운 일이 생길 때마다 짧게 설명해 줘요."
)
MORE_CHOICES = Text("More choices", "다른 설정")
AS_USUAL = Text("All as usual", "모두 기본 설정")
BY_LINK = Text("Play by link", "링크로 주고받기")
ABOUT_BY_LINK = Text("a turn at a time", "한 차례씩")
NEEDS_A_FRIEND = Text(
    "Play by link takes two people, so seat {number} is now your friend's. You are the first person in the "
    "list, and send a link after each turn. Type the names, then press Play by link again.",
    "링크로 하려면 두 사람이 필요해서 {number}번 자리를 친구 자리로 바꿨어요. 목록의 첫 사람이 나이고, "
    "내 차례가 끝날 때마다 링크를 보내요. 이름을 적고 ‘링크로 주고받기’를 다시 누르세요.",
)
EDITION = Text("Board and cards", "게임판과 카드")
ABOUT_EDITIONS = Text(
    "An edition is a text file with your own names, spaces and amounts.",
    "에디션은 이름, 칸, 숫자를 내 마음대로 적은 텍스트 파일이에요.",
)
SAMPLE_EDITION = Text("Get a sample file", "예시 파일 받기")
SHARE_EDITION = Text("Share as a link", "링크로 공유")
EDITION_IN_USE = Text("Edition: {name}", "에디션: {name}")
SET_BY_EDITION = Text("Your edition sets this.", "에디션이 정한 것이에요.")
CHOOSE_EDITION = Text("Use an edition file", "에디션 파일 쓰기")
REMOVE_EDITION = Text("Back to the built-in edition", "기본 에디션으로 되돌리기")
ALL_LOSE = Text("Chance that everyone loses", "모두 함께 질 확률")
FORECAST_BASIS = Text(
    "Sampled from {games:,} computer games; 95% interval {low} to {high}. Slow fingers make it higher.",
    "컴퓨터끼리 {games:,}판을 해 본 값이며, 95% 신뢰구간은 {low}~{high}예요. 손이 느리면 더 높아져요.",
)
TOO_SAFE = Text("Doom hardly ever comes at this table. {tips}", "이대로는 파멸이 거의 오지 않아요. {tips}")
TRY_VARIANT = Text(
    "{earlier}“{variant}” makes it {chance}. ", "{earlier}‘{variant}’ 규칙을 켜면 {chance}예요. "
)

# Loading
TAP_A_SPACE = Text(
    "You can roll in a moment. Meanwhile, tap a space to see what it does.",
    "곧 주사위를 굴릴 수 있어요. 그동안 칸을 눌러 무슨 칸인지 알아보세요.",
)
ALL_SPACES = Text("All the spaces", "모든 칸 보기")
KEEP_PREDICTION = Text("Keep my prediction", "예상 남기기")
PREDICTION_KEPT = Text(
    "Your prediction is kept. You can roll as soon as the lesson has loaded.",
    "예상을 남겼어요. 수업을 다 불러오면 바로 굴릴 수 있어요.",
)
GETTING_READY = Text("Getting the table ready", "게임 준비 중")
NOT_READY = Text("That did not work", "문제가 생겼어요")
DOWNLOADING = Text("Downloading the game…", "게임을 내려받는 중…")
STARTING = Text("Starting Python in your browser…", "브라우저에서 파이썬을 시작하는 중…")
LAYING_OUT = Text("Laying out the pieces…", "말을 늘어놓는 중…")
MEGABYTES = Text("{loaded} of {total} MB", "{total} MB 중 {loaded} MB")
LOADING = Text("Loading {percent}%", "불러오는 중 {percent}%")
NEARLY_READY = Text("Starting…", "시작하는 중…")
NOT_LOADED = Text("Not loaded", "불러오지 못함")
FAILED_DOWNLOAD = Text(
    "The game could not be downloaded. Check the connection, then try again.",
    "게임을 내려받지 못했어요. 인터넷 연결을 확인하고 다시 시도하세요.",
)
FAILED_GONE = Text(
    "A file is missing from the site, which may have just been updated. Try again to load it afresh.",
    "사이트에 필요한 파일이 없어요. 방금 업데이트되었을 수 있으니, 다시 시도해서 새로 불러오세요.",
)
FAILED_BROWSER = Text(
    "This browser is too old to run the game. Update it, or use a recent Chrome, Edge, Firefox or Safari.",
    "브라우저가 오래되어 게임을 실행할 수 없어요. 업데이트하거나 최신 크롬, 엣지, 파이어폭스, 사파리를 쓰세요.",
)
FAILED_PYTHON = Text(
    "The game could not start. Close some other tabs, then try again.",
    "게임을 시작하지 못했어요. 다른 탭을 몇 개 닫고 다시 시도하세요.",
)
FAILED_CRASH = Text(
    "The game stopped unexpectedly. Try again to go on from your last move.",
    "게임이 갑자기 멈췄어요. 다시 시도하면 마지막 수부터 이어져요.",
)
TRY_AGAIN = Text("Try again", "다시 시도")

# Offline and updates
SAVING_OFFLINE = Text("Saving for offline", "오프라인용 저장 중")
NOT_OFFLINE = Text("Not saved offline", "오프라인 저장 안 됨")
READY_OFFLINE = Text("Ready offline", "오프라인 준비 완료")
UPDATE_WAITS = Text(
    "A new version is ready. Your games stay saved.",
    "새 버전이 준비됐어요. 저장된 게임은 그대로 남아요.",
)
UPDATE_NEEDS_ONE_TAB = Text(
    "Close this site's other tabs first, so that no game is interrupted.",
    "진행 중인 게임이 끊기지 않도록, 이 사이트의 다른 탭을 먼저 닫아 주세요.",
)
UPDATE = Text("Update", "업데이트")

# Storage
STORAGE_FULL = Text(
    "This browser's storage is full, so nothing new is being saved. You can play on. "
    "Delete old games on the home screen, or save this one to a file before you leave.",
    "브라우저 저장 공간이 가득 차서 새 내용이 저장되지 않아요. 게임은 계속할 수 있어요. "
    "첫 화면에서 지난 게임을 지우거나, 나가기 전에 이 게임을 파일로 저장하세요.",
)
STORAGE_BLOCKED = Text(
    "This browser does not let the site save anything. You can play on, "
    "but save your game to a file before you leave or reload.",
    "브라우저가 이 사이트의 저장을 막고 있어요. 게임은 계속할 수 있지만, "
    "나가거나 새로 고치기 전에 파일로 저장하세요.",
)
IN_AN_APP = Text(
    "In this app's browser, files may not download, and saved games stay in the app.",
    "이 앱 안의 브라우저에서는 파일이 내려받아지지 않을 수 있고, 저장한 게임도 앱 안에만 남아요.",
)
IN_AN_APP_WITH_MENU = Text(
    "In this app's browser, files may not download, and saved games stay in the app. "
    "Choose “Open in browser” in the app's menu.",
    "이 앱 안의 브라우저에서는 파일이 내려받아지지 않을 수 있고, 저장한 게임도 앱 안에만 남아요. "
    "앱 메뉴에서 ‘다른 브라우저로 열기’를 고르세요.",
)
IN_A_FRAME = Text(
    "Inside another site's page, files may not download, and what you save may be lost.",
    "다른 사이트 안에서는 파일이 내려받아지지 않거나 저장한 내용이 사라질 수 있어요.",
)
OPEN_IN_BROWSER = Text("Open in your browser", "브라우저에서 열기")
SAFARI_FORGETS = Text(
    "Safari may clear saved games after a week without a visit. On the Home Screen they last, but the list starts "
    "empty there: bring a game over with Share, in its menu.",
    "사파리는 일주일 동안 방문하지 않으면 저장된 게임을 지울 수 있어요. 홈 화면에 추가하면 지워지지 않지만 "
    "목록이 빈 채로 시작하니, 게임 메뉴의 공유로 옮기세요.",
)
SAVES_STAY_IN_SAFARI = Text(
    "Games saved in Safari stay there. To bring one here, copy its link with Share, in its menu, and paste it "
    "below.",
    "사파리에서 저장한 게임은 사파리에 남아 있어요. "
    "게임 메뉴의 공유에서 링크를 복사해 아래에 붙여 넣으면 가져올 수 있어요.",
)
WENT_ON_ELSEWHERE = Text(
    "This game has gone on in another tab. If you play on here, it is saved as a separate game.",
    "다른 탭에서 이 게임이 더 진행됐어요. 여기서 계속하면 별도의 게임으로 저장돼요.",
)
CATCH_UP = Text("Catch up", "따라잡기")
KEPT_AS_COPY = Text(
    "This game has also gone on in another tab. Both are kept, as two saved games.",
    "다른 탭에서도 이 게임이 진행됐어요. 두 게임을 따로 저장했어요.",
)

# Sharing
LINK = Text("Link", "링크")
COPY = Text("Copy the link", "링크 복사")
COPY_RESULT = Text("Copy text and link", "글과 링크 복사")
SHARE_PICTURE = Text("Share the picture", "그림 공유하기")
PICTURE_OF_RESULT = Text("Your result as a picture", "결과를 담은 그림")
COPIED = Text("Copied.", "복사했어요.")
COPY_BY_HAND = Text("The link is selected. Copy it yourself.", "링크를 선택해 두었어요. 직접 복사하세요.")
SEND = Text("Send…", "보내기…")
AS_FILE = Text("Save to a file", "파일로 저장")
NO_FILE_HERE = Text(
    "If no file was saved, this app or page does not allow it. Copy the link, and open that in your browser.",
    "파일이 저장되지 않았다면 이 앱이나 페이지가 막고 있는 거예요. 링크를 복사해 브라우저에서 여세요.",
)
NO_QR_CODE = Text("This game is too long for a QR code.", "게임이 길어서 QR 코드에는 담을 수 없어요.")
LINK_HOLDS_SECRETS = Text(
    "A link holds the whole game, with every seat's secrets and the dice to come. "
    "It is not live: later moves do not show in it.",
    "링크에는 모든 자리의 비밀과 앞으로 나올 주사위까지 게임 전체가 담겨요. "
    "실시간이 아니어서, 이후에 둔 수는 이 링크에 나타나지 않아요.",
)
GO_BY_LINK = Text("Or play on by link, each on their own device", "각자 기기에서 링크로 이어 하기")
NOT_ME = Text("No, that is someone else", "아니요, 다른 사람이에요")
WHY_ASKED = Text(
    "The link shows that player's secrets, and moves for them. If it is not yours, your own will come.",
    "이 링크를 열면 그 사람의 비밀이 보이고, 그 사람의 수를 두게 돼요. 내 링크가 아니면 내 차례를 기다리세요.",
)
