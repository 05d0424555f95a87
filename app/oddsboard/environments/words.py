"""The words of the PettingZoo environments."""

from oddsboard.engine.text import Text

NEEDS_PETTINGZOO = Text(
    "Environments need PettingZoo: pip install pettingzoo",
    "환경을 쓰려면 PettingZoo가 필요합니다: pip install pettingzoo",
)
NEEDS_PEOPLE = Text(
    "{name}={value} needs people at a table, so an environment cannot use it.",
    "{name}={value} 옵션은 사람이 있어야 해서 환경에서는 쓸 수 없습니다.",
)
RESET_FIRST = Text("No game is in play. Call reset().", "진행 중인 게임이 없습니다. reset()을 부르세요.")
NO_SUCH_AGENT = Text("There is no agent {agent}. {hint}", "없는 에이전트입니다: {agent}. {hint}")
MASKED = Text(
    "Action {action} is not legal for {agent} now. The legal actions are: {legal}.",
    "{agent:은/는} 지금 {action} 행동을 할 수 없습니다. 가능한 행동: {legal}.",
)
