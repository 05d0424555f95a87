"""Jumanji's words."""

from oddsboard.engine.text import Text

TITLE = Text("Jumanji", "쥬만지")
BLURB = Text(
    "Race to the heart of the jungle. Help each other on the way, or doom takes you all.",
    "정글 한가운데까지 먼저 달려가세요. 서로 돕지 않으면 파멸이 모두를 삼킵니다.",
)

# Broken editions and positions
SIZE_EVEN = Text(
    "must be odd, so that there is a centre, not {size}.",
    "가운데 칸이 있도록 홀수여야 합니다. 받은 값: {size}",
)
TOO_FEW_CARDS = Text(
    "there must be more cards ({cards}) than doom_slots ({slots}).",
    "카드({cards}장)가 doom_slots({slots}칸)보다 많아야 합니다.",
)
BAD_LETTER = Text(
    'step {step} is "{letter}", and must be one of {letters}.',
    '{step}번째 글자가 "{letter}"입니다. {letters} 중 하나여야 합니다.',
)
ROUTE_PASSES_CENTRE = Text(
    "step {step} enters the centre, which only the last step may do.",
    "{step}번째 걸음이 가운데에 들어갑니다. 마지막 걸음만 들어갈 수 있습니다.",
)
ROUTE_LEAVES_BOARD = Text("step {step} leaves the board.", "{step}번째 걸음이 게임판을 벗어납니다.")
ROUTE_REPEATS = Text("step {step} visits a cell twice.", "{step}번째 걸음이 같은 칸을 다시 지납니다.")
ROUTE_TOUCHES_CORNER = Text(
    "step {step} touches another corner.", "{step}번째 걸음이 다른 귀퉁이에 닿습니다."
)
ROUTE_MISSES_CENTRE = Text(
    "the last step must enter the centre of a board of size {size}.",
    "마지막 걸음이 크기(size) {size}인 게임판의 가운데에 들어가야 합니다.",
)
SPACES_LENGTH = Text(
    "must have one letter for each step of the route before the centre: {wanted}, not {count}.",
    "가운데에 닿기 전의 걸음(route)마다 한 글자씩 {wanted}자여야 하는데 {count}자입니다.",
)
CROSSING_DISAGREES = Text(
    "steps {first} and {second} are one space, where paths cross, so they must be of one kind.",
    "{first}번째와 {second}번째 걸음은 길이 만나는 같은 칸이므로 종류가 같아야 합니다.",
)
SHARED_SPACE = Text(
    "seats {first} and {second} would share a space, which no two pawns may do.",
    "{first}번과 {second}번 자리의 말이 같은 칸에 놓입니다. 두 말은 한 칸에 있을 수 없습니다.",
)
CARD_TWICE = Text("card {card} is named twice.", "{card}번 카드가 두 번 나옵니다.")
