"""The words of a live class."""

from oddsboard.engine.text import Text

# The teacher's side
STRUCK = Text("Struck", "제외함")

# A pupil's side
PROJECTOR_AWAY = Text("The projector does not answer.", "프로젝터 화면이 응답하지 않습니다.")

# Both
TROUBLES = {
    "slowed": Text("The relay is slowing messages down.", "중계 서버가 메시지를 늦추고 있습니다."),
    "down": Text("No relay answers from this network.", "이 네트워크에서는 중계 서버가 응답하지 않습니다."),
    "clock": Text(
        "This device's clock is wrong: set its date and time.",
        "이 기기의 시계가 맞지 않습니다. 날짜와 시간을 맞추세요.",
    ),
    "wrong code": Text("The room's code in this link is wrong.", "이 링크의 방 코드가 올바르지 않습니다."),
    "no host": PROJECTOR_AWAY,
    "version": Text(
        "The projector has another version of Oddsboard: reload both.",
        "프로젝터 화면과 버전이 다릅니다. 둘 다 새로 고치세요.",
    ),
    "elsewhere": Text("The class is open in another tab.", "이 수업이 다른 탭에서 열려 있습니다."),
    "own room": Text(
        "This browser is the projector: pupils join from other devices.",
        "이 브라우저는 프로젝터 화면입니다. 학생은 다른 기기로 들어옵니다.",
    ),
    "unavailable": Text(
        "The room cannot be opened in this browser.", "이 브라우저에서는 방을 열 수 없습니다."
    ),
}
"""By the state of a room's connection. A game's lobby says these in a player's words."""
USE_CODES = Text(
    "{trouble} Nothing is lost, and result codes still work.",
    "{trouble} 기록은 그대로 남아 있고, 결과 코드로도 모을 수 있습니다.",
)
