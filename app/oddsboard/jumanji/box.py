"""Jumanji's box: its cover, its set-up choices and its rulebook."""

from functools import partial

from oddsboard.engine.text import Text
from oddsboard.jumanji.board import cover
from oddsboard.screen.box import REAL_DICE, Box, Choice, rule

_CHOICES = (
    Choice(
        "search",
        Text("The search", "아이템 찾기"),
        Text(
            "Against the sand, everyone taps at once. With no clock, everyone gets every throw.",
            "모래시계를 쓰면 다 함께 재빨리 눌러요. 시계가 없으면 누구나 끝까지 다 던져요.",
        ),
        default="timed",
        values={"timed": Text("Against the sand", "모래시계"), "counted": Text("No clock", "시계 없이")},
        by_link="counted",
    ),
    Choice(
        "half_doom",
        Text("Half doom", "절반의 파멸"),
        Text("Half of the doom grid is filled from the start.", "파멸의 칸을 절반 채우고 시작해요."),
        default=False,
    ),
    Choice(
        "no_joker",
        Text("No joker", "조커 없이"),
        Text(
            "The hourglass counts for nothing. Meant for two players.",
            "모래시계 면을 치지 않아요. 두 사람에게 알맞아요.",
        ),
        default=False,
    ),
    REAL_DICE,
)

_rule = partial(rule, "J")

_PIECES = (
    _rule(
        1,
        "Two to four people play. Each has a corner, and a path of their own colour from there to the centre.",
        "2~4명이 해요. 저마다 귀퉁이 하나에서 출발해 자기 색깔 길을 따라 가운데로 가요.",
        "Paths cross, and share the space where they do. Corners go clockwise from the top left, and two players "
        "sit opposite. The first seat begins, and the next seat is to its left.",
        "길이 만나는 칸은 함께 써요. 귀퉁이는 왼쪽 위부터 시계 방향으로 정하고, 두 명이면 마주 봐요. "
        "첫 자리가 먼저 하고, 다음 자리가 그 왼쪽이에요.",
    ),
    _rule(
        2,
        "There is one number die. Each player also has an adventure die, with seven items and an hourglass. "
        "The hourglass is a joker, good for any item.",
        "숫자 주사위가 하나 있고, 저마다 아이템 일곱 가지와 모래시계가 그려진 모험 주사위를 가져요. "
        "모래시계는 어떤 아이템이든 대신하는 조커예요.",
        "The number die runs from 1 to 8.",
        "숫자 주사위의 눈은 1부터 8까지예요.",
    ),
    _rule(
        3,
        "Under the decoder, an adventure card shows a rhyme, a secret item and a secret number.",
        "모험 카드를 암호 해독기에 넣으면 글귀와 비밀 아이템, 비밀 숫자가 보여요.",
        "The item is never the hourglass. When the pile runs out, the discards are shuffled, but not the cards "
        "on the doom grid.",
        "비밀 아이템이 모래시계인 카드는 없어요. 더미가 떨어지면 버린 카드를 섞되, 파멸의 칸의 카드는 빼요.",
    ),
)

_TURN = (
    _rule(
        4,
        "Roll the number die, walk that many spaces, and do what your space says. After any other move, the "
        "space says nothing.",
        "숫자 주사위를 굴려 그만큼 가고, 선 칸의 지시를 따라요. 그 밖의 이유로 움직였을 때는 따르지 않아요.",
        "Nothing happens on a start corner.",
        "출발 칸에서는 아무 일도 없어요.",
    ),
    _rule(
        5,
        "Blank: draw a card, and the others search. If they all succeed, they advance by the secret number and "
        "you stay. If one fails, you go back by that number and the card goes on the doom grid.",
        "빈칸: 카드를 뽑고 동료들이 찾아요. 모두 찾으면 동료들만 비밀 숫자만큼 나아가요. "
        "한 명이라도 못 찾으면 내가 그만큼 물러나고 카드는 파멸의 칸으로 가요.",
        "You never go back past your start.",
        "출발 칸보다 뒤로 가지는 않아요.",
    ),
    _rule(
        6,
        "5 or 8: the others take turns with the number die, from your left. Every roll but a 5 or an 8 costs you "
        "a space. It ends with a 5 or an 8, or when you are back at your start.",
        "5 아니면 8: 내 왼쪽부터 동료들이 돌아가며 숫자 주사위를 굴려요. 5나 8이 아니면 나는 한 칸 물러나요. "
        "5나 8이 나오거나 내가 출발 칸에 닿으면 끝나요.",
    ),
    _rule(
        7,
        "Jungle: draw a card, and everyone searches. If all succeed, all advance by the secret number. If not, "
        "the card goes on the doom grid and you draw another, for as long as it takes.",
        "정글: 카드를 뽑고 모두가 찾아요. 모두 찾으면 다 함께 비밀 숫자만큼 나아가요. "
        "못 찾으면 카드를 파멸의 칸에 놓고 성공할 때까지 새로 뽑아요.",
    ),
    _rule(
        8,
        "Rhino: you may set the rhino in front of another pawn, which frees the one it blocked. A blocked player "
        "still searches, but cannot advance. On their turn an even roll sends the rhino home and moves them; "
        "after an odd roll they stay and obey their space. The rhino follows a pawn that falls back.",
        "코뿔소: 코뿔소를 다른 말 앞에 놓을 수 있고, 그러면 막혀 있던 말은 풀려요. "
        "막힌 사람도 찾기는 하지만 나아가지 못해요. "
        "자기 차례에 짝수가 나오면 코뿔소를 돌려보내고 움직이며, 홀수면 제자리에서 그 칸의 지시를 따라요. "
        "말이 물러나면 코뿔소도 따라와요.",
        "The rhino stops only the pawn it was sent to, and fills no space.",
        "코뿔소는 그 말 하나만 막고, 칸을 차지하지 않아요.",
    ),
    _rule(
        9,
        "The search: while the sand runs, throw your adventure die until it shows the item or the hourglass.",
        "찾기: 모래가 떨어지는 동안 비밀 아이템이나 모래시계가 나올 때까지 모험 주사위를 던져요.",
        "The sand lasts a fixed number of throws, seven in the built-in edition. A throw begun in time counts, and "
        "a tap while the die tumbles lines up the next. Computer players, and everyone at a table with no clock, "
        "get every throw.",
        "던질 수 있는 횟수는 정해져 있어요(기본 에디션은 7번). 시간 안에 시작한 던지기는 인정하고, 구르는 중에 누르면 "
        "다음 던지기가 이어져요. 컴퓨터와, 시계 없이 하는 사람은 끝까지 다 던져요.",
    ),
)

_MOVING = (
    _rule(
        10,
        "A space holds one pawn. If yours would stop on another, it goes on to the next free space.",
        "한 칸에는 말 하나만 서요. 다른 말이 있는 칸에 멈추게 되면 그다음 빈자리까지 가요.",
        "A pawn going back takes the next free space behind. Pawns may pass each other.",
        "물러나는 말은 그 뒤의 빈자리로 가요. 다른 말을 지나치는 것은 괜찮아요.",
    ),
    _rule(
        11,
        "Only an exact count enters the centre. With too high a number you stay, and after your own roll you obey "
        "the space you are on.",
        "가운데에는 수가 딱 맞아야 들어가요. 수가 너무 크면 제자리에 있고, 내가 굴린 것이었다면 그 칸의 지시를 따라요.",
        "You also stay if taken spaces would push you into the centre. An even roll that is too high still sends "
        "the rhino home.",
        "다른 말에 밀려 가운데로 들어가게 될 때도 제자리예요. 너무 큰 짝수도 코뿔소는 돌려보내요.",
    ),
    _rule(
        12,
        "A successful search can move several pawns.",
        "찾기에 성공하면 여러 말이 움직이기도 해요.",
        "They go one at a time: the player whose turn it is, and then round to the left.",
        "차례인 사람부터 왼쪽으로 하나씩 움직여요.",
    ),
)

_END = (
    _rule(
        13,
        'The first pawn into the centre wins, on any turn. Shout "Jumanji!"',
        '누구 차례이든 가운데에 먼저 들어간 말이 이겨요. "쥬만지!" 하고 외치세요.',
        "Arriving is what wins. The shout is for joy.",
        "도착하면 이긴 거예요. 외치는 것은 축하예요.",
    ),
    _rule(
        14,
        "When the tenth doom slot is filled, everyone loses at once.",
        "파멸의 칸 열 개가 다 차는 순간 모두가 져요.",
    ),
    _rule(
        15,
        "Variant, half doom: begin with five cards on the grid.",
        "변형, 절반의 파멸: 파멸의 칸에 카드 다섯 장을 놓고 시작해요.",
    ),
    _rule(
        16,
        "Variant, no joker: only the item itself is a find.",
        "변형, 조커 없이: 비밀 아이템이 나와야만 찾은 것으로 쳐요.",
    ),
)

BOX = Box(
    title=Text("Jumanji", "쥬만지"),
    blurb=Text(
        "Race to the heart of the jungle. Help each other on the way, or doom takes you all.",
        "정글 한가운데까지 먼저 달려가세요. 서로 돕지 않으면 파멸이 모두를 삼켜요.",
    ),
    age=8,
    minutes=(10, 20),
    cover=cover(),
    seats=(None, "steady", "steady", "steady"),
    choices=_CHOICES,
    rules={
        Text("The pieces", "구성물"): _PIECES,
        Text("Your turn", "내 차례"): _TURN,
        Text("Moving", "이동"): _MOVING,
        Text("The end, and two variants", "게임의 끝과 변형 규칙"): _END,
    },
)
