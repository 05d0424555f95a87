"""Exercises on trials of several stages: the complement, independence and conditional chances."""

from fractions import Fraction

from oddsboard.classroom.figures import power
from oddsboard.classroom.practice import words
from oddsboard.classroom.practice.counting import die
from oddsboard.classroom.practice.exercise import Exercise, Picks
from oddsboard.engine.text import Text
from oddsboard.odds import Distribution

MULTIPLY = Text(
    "Every one must happen, so multiply the chances.", "모두 일어나야 하므로 확률을 곱해야 합니다."
)

SMALL = tuple(map(Fraction, ("1/3", "1/4", "1/5", "2/5", "1/6", "1/8", "3/8")))
ANY = tuple(map(Fraction, ("1/2", "1/3", "2/3", "1/4", "3/4", "2/5", "3/5", "4/5", "5/6")))


def all_miss(picks: Picks) -> Exercise:
    chance, throws = picks.pick(SMALL), picks.between(2, 3)
    answer = Distribution.binomial(throws, chance)[0]
    return Exercise(
        Text(
            "Each throw finds the rope with a chance of {chance}. What is the chance that {throws} throws all miss?",
            "한 번 던져 밧줄을 찾을 확률은 {chance}입니다. {throws}번 던져 모두 실패할 확률을 구하세요.",
        )(chance=chance, throws=throws),
        answer,
        power(1 - chance, throws),
        {1 - throws * chance: MULTIPLY, 1 - answer: words.THE_OPPOSITE},
    )


def at_least_once(picks: Picks) -> Exercise:
    sides, throws = picks.pick((4, 6, 8, 10)), picks.between(2, 4)
    answer = Distribution.binomial(throws, Fraction(1, sides)).chance()
    return Exercise(
        Text(
            "You roll a fair die with {sides} faces {throws} times. What is the chance of at least one 1?",
            "면이 {sides}개인 공정한 주사위를 {throws}번 굴릴 때, 1이 적어도 한 번 나올 확률을 구하세요.",
        )(sides=sides, throws=throws),
        answer,
        f"1 − {power(Fraction(sides - 1, sides), throws)}",
        {
            Fraction(throws, sides): Text(
                "Adding counts some runs more than once. Find the chance of no 1 at all.",
                "더하면 여러 번 세는 경우가 생깁니다. 1이 한 번도 나오지 않을 확률부터 구하세요.",
            ),
            1 - answer: words.THE_OPPOSITE,
        },
    )


def first_find(picks: Picks) -> Exercise:
    chance, throw = picks.pick(SMALL), picks.between(2, 4)
    return Exercise(
        Text(
            "Each throw finds the key with a chance of {chance}. What is the chance that the first find comes "
            "on throw {throw}?",
            "한 번 던져 열쇠를 찾을 확률은 {chance}입니다. {throw}번째에 처음으로 찾을 확률을 구하세요.",
        )(chance=chance, throw=throw),
        (1 - chance) ** (throw - 1) * chance,
        f"{power(1 - chance, throw - 1)} × {chance}",
        {chance: Text("Every throw before it must miss, too.", "그 앞에서는 모두 실패해야 합니다.")},
    )


def both_find(picks: Picks) -> Exercise:
    first, second = picks.pick(ANY), picks.pick(ANY)
    return Exercise(
        Text(
            "Two helpers search independently, with chances of {first} and {second}. What is the chance that "
            "both succeed?",
            "두 동료가 아이템을 찾을 확률은 각각 {first}, {second}이고 서로 독립입니다. 둘 다 찾을 확률을 구하세요.",
        )(first=first, second=second),
        first * second,
        f"{first} × {second}",
        {first + second: MULTIPLY, (first + second) / 2: MULTIPLY},
    )


def all_find(picks: Picks) -> Exercise:
    chance, helpers = picks.pick(ANY), picks.between(3, 4)
    return Exercise(
        Text(
            "Each of {helpers} helpers succeeds independently, with a chance of {chance}. You are rescued only "
            "if all succeed. What is the chance of that?",
            "동료 {helpers}명이 저마다 {chance}의 확률로 아이템을 찾고, 서로 독립입니다. 모두 찾아야 구출될 때, "
            "구출될 확률을 구하세요.",
        )(helpers=helpers, chance=chance),
        Distribution.binomial(helpers, chance)[helpers],
        power(chance, helpers),
        {chance: MULTIPLY, chance * helpers: MULTIPLY, chance / helpers: MULTIPLY},
    )


def just_one(picks: Picks) -> Exercise:
    first, second = picks.pick(ANY[1:]), picks.pick(ANY[1:])
    either_way = Text(
        "Either of the two may be the one.", "성공하는 쪽이 누구인지에 따라 두 경우가 있습니다."
    )
    return Exercise(
        Text(
            "Two archers hit independently, with chances of {first} and {second}. Each shoots once. What is the "
            "chance that exactly one hits?",
            "두 궁수가 과녁을 맞힐 확률은 각각 {first}, {second}이고 서로 독립입니다. 한 발씩 쏠 때, "
            "한 사람만 맞힐 확률을 구하세요.",
        )(first=first, second=second),
        first * (1 - second) + (1 - first) * second,
        f"{first} × {1 - second} + {1 - first} × {second}",
        {first * (1 - second): either_way, (1 - first) * second: either_way},
    )


def after_failures(picks: Picks) -> Exercise:
    sides, failures = picks.pick((6, 8, 10, 12)), picks.between(3, 7)
    good = picks.between(2, sides // 2)
    chance = Fraction(good, sides)
    no_memory = Text(
        "The die does not remember what has happened.", "주사위는 지난 결과를 기억하지 못합니다."
    )
    return Exercise(
        Text(
            "On a fair die with {sides} faces, {good} break a curse. You have just failed {failures} times in a "
            "row. What is the chance that the next roll breaks it?",
            "공정한 주사위의 {sides}개 면 가운데 {good}개가 저주를 풉니다. 방금 {failures}번 연달아 실패했습니다. "
            "다음 한 번에 저주가 풀릴 확률을 구하세요.",
        )(sides=sides, good=good, failures=failures),
        chance,
        Text("Earlier rolls change nothing: {good}/{sides}", "앞의 결과와 상관없이 {good}/{sides}")(
            good=good, sides=sides
        ),
        {(1 - chance) ** failures * chance: no_memory, 1 - (1 - chance) ** (failures + 1): no_memory},
    )


def higher_card(picks: Picks) -> Exercise:
    cards = picks.between(6, 12)
    own = picks.between(2, cards - 1)
    return Exercise(
        Text(
            "There are {cards} cards, numbered from 1. You hold the {own}, and your rival draws one of the "
            "rest. What is the chance that yours is higher?",
            "1부터 {cards}까지 적힌 카드 가운데 내가 {own:을/를} 가졌고, 상대는 나머지에서 한 장을 임의로 뽑습니다. "
            "내 카드가 더 클 확률을 구하세요.",
        )(cards=cards, own=own),
        die(cards).given(lambda card: card != own).chance(lambda card: card < own),
        Text(
            "You beat {lower} of the {rest} other cards: {lower}/{rest}",
            "남은 {rest}장 가운데 {lower}장을 이기므로 {lower}/{rest}",
        )(lower=own - 1, rest=cards - 1),
        {
            Fraction(own - 1, cards): Text(
                "Your rival cannot draw your card.", "내 카드는 상대가 뽑을 수 없습니다."
            )
        },
    )


def given_a_club(picks: Picks) -> Exercise:
    both, only_band, only_choir, neither = (picks.between(2, 9) for _ in range(4))
    band, choir = both + only_band, both + only_choir
    pupils = band + only_choir + neither
    among = Text(
        "You know that the pupil is in the band. Count only those.",
        "밴드부원임을 알고 있으니 밴드부 안에서만 세세요.",
    )
    return Exercise(
        Text(
            "Of {pupils} pupils, {band} are in the band and {choir} in the choir. Among these, {both} are in "
            "both. A pupil picked at random is in the band. What is the chance that they are in the choir too?",
            "학생 {pupils}명 가운데 밴드부는 {band}명, 합창부는 {choir}명이고, 그중 {both}명은 둘 다 합니다. "
            "임의로 뽑은 한 명이 밴드부일 때, 그 학생이 합창부일 확률을 구하세요.",
        )(pupils=pupils, band=band, choir=choir, both=both),
        Fraction(both, band),
        f"{both}/{pupils} ÷ {band}/{pupils}",
        {Fraction(both, pupils): among, Fraction(both, choir): among, Fraction(choir, pupils): among},
    )
