"""City's box: its cover, its set-up choices and its rulebook."""

from functools import partial

from oddsboard.city import words
from oddsboard.city.art import cover
from oddsboard.engine.text import Text
from oddsboard.screen.box import REAL_DICE, Box, Choice, rule

_CHOICES = (
    Choice(
        "quick",
        Text("Length", "게임 시간"),
        Text(
            "When the time is up, the richest player wins. In the short game, land is half price.",
            "시간이 다 되면 재산이 가장 많은 사람이 이겨요. 짧은 게임에서는 땅값이 절반이에요.",
        ),
        default=False,
        values={True: Text("20 minutes", "20분"), False: Text("90 minutes", "90분")},
    ),
    Choice(
        "clock",
        Text("The clock", "시계"),
        Text(
            "The counted clock charges the same time for every turn. The real one runs while you play.",
            "차례 시계는 차례마다 같은 시간을 빼고, 실제 시계는 게임하는 동안 흘러가요.",
        ),
        default="counted",
        values={"counted": Text("Counted", "차례 시계"), "real": Text("Real time", "실제 시계")},
        by_link="counted",
    ),
    REAL_DICE,
    Choice(
        "land_pays_fines",
        Text("Land pays fines", "벌금도 땅으로"),
        Text(
            "A land can settle a wanted fine or the tax, as it does a toll.",
            "현상수배 벌금과 세금도 통행료처럼 땅으로 갚을 수 있어요.",
        ),
        default=False,
    ),
    Choice(
        "undo_secrets",
        Text("Undo past secrets", "비밀도 되돌리기"),
        Text(
            "Undo may take back a weapon that somebody has seen.", "누군가 무기를 본 뒤에도 되돌릴 수 있어요."
        ),
        default=False,
    ),
)

_rule = partial(rule, "C")

_TURN = (
    _rule(
        1,
        "Four to six gangs play, and computers take the empty seats. Everyone begins on Start with $500.",
        "4~6개 조직이 겨루고, 빈자리는 컴퓨터가 맡아요. 모두 500달러를 가지고 시작 칸에서 출발해요.",
        "All money is in dollars, in steps of $10, and the bank has no end of it. The first seat begins, and "
        "pawns go clockwise.",
        "돈은 모두 10달러 단위이고 은행의 돈은 바닥나지 않아요. 첫 자리가 먼저 하고, 말은 시계 방향으로 돌아요.",
    ),
    _rule(
        2,
        "Everyone is dealt one knife, face down. Weapons and chance cards are drawn blind; lands and parts lie open.",
        "저마다 나이프를 한 장씩 몰래 받아요. 무기와 찬스 카드는 보지 않고 뽑고, 땅과 파츠는 펼쳐 둬요.",
        "Knives differ in damage, and the spare ones leave the game. Others see how many weapons you hold, "
        "but not which. A knife that was shown in a duel stays known.",
        "나이프마다 데미지가 다르고 남은 것은 빼요. 무기는 장수만 공개돼요. 결투에서 드러난 나이프는 계속 보여요.",
    ),
    _rule(
        3,
        "Roll two dice, move that far, and do what the space says.",
        "주사위 두 개를 굴려 그만큼 가고, 도착한 칸의 지시를 따라요.",
        "Doubles earn no second turn.",
        "더블이 나와도 한 번 더 하지 않아요.",
    ),
    _rule(
        4,
        "You collect $50 whenever you pass Start.",
        "시작 칸을 지날 때마다 월급 50달러를 받아요.",
        "Landing on it pays too, if you came forwards.",
        "앞으로 가다가 시작 칸에 멈춰도 받아요.",
    ),
    _rule(
        5,
        "You may buy land that nobody owns, and upgrade land of your own.",
        "주인 없는 땅은 살 수 있고, 내 땅은 업그레이드할 수 있어요.",
        "New land is at level 1. Each visit can add one level, up to 3.",
        "산 땅은 1단계예요. 들를 때마다 한 단계씩 3단계까지 올려요.",
    ),
    _rule(
        6,
        "On a rival's land, pay the toll or call a duel. The owner cannot refuse.",
        "남의 땅에서는 통행료를 내거나 결투를 신청해요. 주인은 거절하지 못해요.",
        "You need no cash to call a duel.",
        "돈이 없어도 결투를 신청할 수 있어요.",
    ),
)

_DUELS = (
    _rule(
        7,
        'Say "I challenge you to a duel." Both sides lay as many weapons as the smaller hand has, three at '
        "most: you first, "
        "face down, then the owner. Turn them up one by one, yours first. The greater total damage wins.",
        "“결투를 신청한다.”라고 말해요. 무기가 적은 쪽의 장수만큼, 많아야 세 장을 도전자부터 엎어 놓아요. "
        "도전자부터 번갈아 뒤집어 데미지 합이 큰 쪽이 이겨요.",
        "A side with weapons to spare picks in secret. The knife counts as a weapon.",
        "무기가 남는 쪽은 낼 카드를 몰래 골라요. 나이프도 무기 한 장이에요.",
    ),
    _rule(
        8,
        "Parts make weapons stronger.",
        "파츠는 무기를 더 강하게 해요.",
        "A part adds its damage to one weapon of its class, and a weapon carries one part. The best fit is "
        "made for you. A knife takes a part only if the edition gives it a class. Parts are open to all, and "
        "you keep them.",
        "파츠는 종류가 맞는 무기 한 장에 데미지를 더하고, 무기 한 장에는 하나만 달아요. 가장 좋은 조합이 "
        "저절로 정해져요. 나이프는 에디션이 종류를 정해 준 경우에만 달아요. 파츠는 공개되고, 결투 뒤에도 "
        "남아요.",
    ),
    _rule(
        9,
        "Afterwards every weapon that was laid goes back into the pile. Knives stay with their owners.",
        "결투에 낸 무기는 모두 더미에 다시 섞어요. 나이프는 주인이 계속 가져요.",
    ),
    _rule(
        10,
        "If you win, you owe no toll, and may take the land over unless it is at level 3.",
        "이기면 통행료를 내지 않고, 3단계가 아니라면 그 땅을 인수할 수 있어요.",
        "You pay the owner its value, which is its price plus its upgrades. The level stays.",
        "인수할 때는 주인에게 땅의 가치(땅값과 업그레이드 비용의 합)를 내요. 단계는 그대로예요.",
    ),
    _rule(
        11,
        "If you lose, you owe double the toll.",
        "지면 통행료를 두 배로 내요.",
        "After a tie you owe the usual toll, and take nothing.",
        "비기면 보통 통행료를 내고, 인수는 못 해요.",
    ),
)

_DEBT = (
    _rule(
        12,
        "Short of cash for a toll? Hand the owner one land worth more than you owe. Without one you are bankrupt, "
        "and the owner gets all that you had.",
        "통행료가 모자라면 낼 돈보다 가치가 큰 땅 하나를 주인에게 넘겨요. 그런 땅이 없으면 파산하고 전 재산을 넘겨요.",
        "If you have such a land you must give one. You get no change but keep your cash, and the land keeps "
        "its level. After a bankruptcy the owner keeps their own knife and the two strongest other weapons "
        "of both hands. A bankrupt player's knife and pawn leave the game.",
        "그런 땅이 있으면 꼭 넘겨야 해요. 거스름돈은 없고 현금과 땅의 단계는 그대로예요. 파산시킨 사람은 "
        "자기 나이프와, 두 사람의 나머지 무기 중 가장 강한 두 장을 가져요. 파산한 사람의 나이프와 말은 "
        "게임에서 빠져요.",
    ),
    _rule(
        13,
        "If you cannot pay a wanted fine or the tax, you are bankrupt.",
        "현상수배 벌금이나 세금을 내지 못하면 파산해요.",
        "Your cash goes to whoever you owed, and the rest to the bank and the piles. "
        'With the house rule "Land pays fines", a land can settle these too.',
        "현금은 받을 사람에게 가고, 나머지는 은행과 더미로 돌아가요. ‘벌금도 땅으로’를 켜면 땅으로 갚을 수 있어요.",
    ),
    _rule(
        14,
        "Only tolls, wanted fines and the tax can ruin you.",
        "파산하는 까닭은 통행료, 현상수배 벌금, 세금뿐이에요.",
        "A chance card takes no more than you have. You may pay your last dollar and play on.",
        "찬스 카드는 가진 돈까지만 가져가요. 마지막 한 푼까지 내고도 계속할 수 있어요.",
    ),
)

_SPACES = (
    _rule(
        15,
        "Start: when you land here, draw a weapon or upgrade any one of your lands. You may do neither.",
        "시작: 여기 멈추면 무기를 뽑거나 내 땅 하나를 업그레이드해요. 둘 다 안 해도 돼요.",
        "The upgrade has its usual cost.",
        "업그레이드 비용은 평소와 같아요.",
    ),
    _rule(
        16,
        "Prison: you are locked up for two turns. Roll on each, and doubles let you out.",
        "교도소: 두 차례 동안 갇혀요. 차례마다 주사위를 굴려 더블이 나오면 탈출해요.",
        "You move by the doubles. After two misses you roll as usual next turn. Prisoners still collect "
        "tolls and defend duels.",
        "탈출하면 그 눈만큼 가요. 두 번 실패하면 다음 차례부터 평소대로 해요. 갇혀 있어도 통행료를 받고 결투를 치러요.",
    ),
    _rule(
        17,
        "Workshop: take the part of your choice. You may hold any number.",
        "무기 개조: 원하는 파츠를 하나 가져가요. 몇 개든 가질 수 있어요.",
        "Here, at the exchange and on Chance you must take your card. If no part or weapon is left, nothing happens.",
        "여기와 무기 거래소, 찬스에서는 꼭 가져가야 해요. 파츠나 무기가 바닥났으면 아무 일도 없어요.",
    ),
    _rule(
        18,
        "Helicopter: next turn you may fly to any other space instead of rolling, and do what it says.",
        "헬리콥터: 다음 차례에 주사위 대신 원하는 칸으로 날아가 그 칸의 지시를 따를 수 있어요.",
        "You fly forwards, so passing Start pays. If you roll, the flight is gone.",
        "앞으로 날아가므로 시작 칸을 지나면 월급을 받아요. 주사위를 굴리면 기회는 사라져요.",
    ),
    _rule(
        19,
        "Weapon exchange: draw a weapon, unless you hold three.",
        "무기 거래소: 무기가 세 장보다 적으면 한 장 뽑아요.",
        "The knife is one of the three, and the limit holds wherever you draw.",
        "나이프도 세 장에 들어가고, 어디서 뽑든 한도는 같아요.",
    ),
    _rule(
        20,
        "Police: you are wanted for your next three turns, until you catch someone or are caught. Whoever is "
        "caught pays the catcher $100. If the third turn ends with no catch, you pay the bank $100 and are "
        "cleared.",
        "경찰: 다음 세 차례 동안 현상수배돼요. 누군가를 잡거나 잡히면 풀리고, 잡힌 쪽이 잡은 쪽에게 100달러를 내요. "
        "세 차례가 끝나도록 그대로면 은행에 100달러를 내고 풀려요.",
        "To catch is to land on another pawn's space, by any move, and you cannot decline. You catch every "
        "wanted player there, from your left; if there is none and you are wanted, you catch one of your "
        "choice. Catching clears your own mark, and then the space applies. Nobody is caught on Prison, but "
        "turns there count. Landing on Police again starts the three turns afresh.",
        "어떻게 움직였든 다른 말이 있는 칸에 멈추면 잡는 것이고, 거절할 수 없어요. 그 칸의 수배자를 내 "
        "왼쪽부터 모두 잡아요. 수배자가 없고 내가 수배 중이면 한 명을 골라 잡아요. 잡으면 내 수배도 풀리고, "
        "그다음 칸의 지시를 따라요. 교도소 칸에서는 잡히지 않지만 차례는 세요. 경찰에 또 멈추면 세 차례를 "
        "새로 세요.",
    ),
    _rule(
        21,
        "Chance: draw a chance card, and do what it says.",
        "찬스: 찬스 카드를 뽑아 적힌 대로 해요.",
        "Used cards are shuffled when the pile runs out. If a card moves you, the new space applies, and only a move "
        "forwards earns salary. One turn draws one card at most.",
        "더미가 떨어지면 쓴 카드를 섞어요. 카드로 움직이면 도착한 칸의 지시를 따르고, 월급은 앞으로 갈 때만 받아요. "
        "한 차례에 한 장만 뽑아요.",
    ),
    _rule(22, "Tax office: pay the bank $50.", "국세청: 은행에 50달러를 내요."),
    _rule(
        23,
        "Panzer: if it holds fewer than three bullets, load one. You may then ride it to another space on "
        "that side of the board.",
        "판저: 총알이 세 발보다 적으면 한 발 장전해요. 그런 뒤 같은 라인의 다른 칸으로 갈 수 있어요.",
        "A side includes both its corners. The ride earns no salary, and the new space applies. One turn "
        "uses one Panzer, and a turn that began with a flight cannot end on the Helicopter.",
        "라인에는 양쪽 모서리도 들어가요. 월급은 없고 도착한 칸의 지시를 따라요. 판저는 한 차례에 한 번만 쓰고, "
        "날아서 시작한 차례는 헬리콥터 칸에서 끝낼 수 없어요.",
    ),
    _rule(
        24,
        "A Panzer with three bullets must fire. Pick any owned land below level 3: it goes back to the bank, "
        "and the Panzer is empty again.",
        "세 발이 찬 판저는 쏴야 해요. 3단계가 아닌, 주인 있는 땅을 하나 고르면 그 땅은 은행으로 돌아가고 "
        "판저는 비워져요.",
        "The land loses its upgrades, and you do not ride. If the only target is yours, you fire at it. With "
        "no target the bullets stay.",
        "그 땅의 업그레이드는 사라지고, 쏜 뒤에는 움직이지 않아요. 내 땅밖에 없으면 내 땅을 쏘고, 쏠 땅이 "
        "없으면 총알은 그대로예요.",
    ),
)

_END = (
    _rule(25, "When all the others are bankrupt, you win.", "나 말고 모두 파산하면 이겨요."),
    _rule(
        26,
        "After 90 minutes the game stops, and the greatest wealth wins. Wealth is your cash plus the tolls "
        "of your lands.",
        "90분이 지나면 바로 끝나고 재산이 가장 많은 사람이 이겨요. 재산은 현금과 내 땅 통행료의 합이에요.",
        "Equal wealth shares the win. On the counted clock every turn takes 30 seconds. The real clock runs "
        "while the game is shown and not paused. The table may also agree to stop and count at once; an open "
        "duel or debt is then dropped.",
        "재산이 같으면 함께 이겨요. 차례 시계는 한 차례를 30초로 세고, 실제 시계는 게임이 보이고 멈추지 않은 "
        "동안 흘러가요. 모두 동의하면 바로 끝낼 수도 있고, 그때 진행 중이던 결투와 빚은 없던 일이 돼요.",
    ),
)

BOX = Box(
    title=words.TITLE,
    blurb=words.BLURB,
    age=15,
    minutes=(20, 90),
    cover=cover(),
    seats=(None, "steady", "steady", "steady"),
    choices=_CHOICES,
    rules={
        Text("Your turn", "내 차례"): _TURN,
        Text("Duels", "결투"): _DUELS,
        Text("Debt", "매각과 파산"): _DEBT,
        Text("The spaces", "칸 설명"): _SPACES,
        Text("The end", "게임의 끝"): _END,
    },
)
