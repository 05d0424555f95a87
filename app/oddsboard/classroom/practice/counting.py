"""Exercises that count equally likely outcomes."""

from fractions import Fraction
from itertools import product
from math import lcm

from oddsboard.classroom.practice import words
from oddsboard.classroom.practice.exercise import Exercise, Picks
from oddsboard.engine.text import Text
from oddsboard.odds import Distribution

DIVIDE_BY_ALL = Text(
    "Divide by all the outcomes, not by the other ones.",
    "나머지 경우의 수가 아니라 모든 경우의 수로 나누세요.",
)
COUNT_PAIRS = Text(
    "The totals are not equally likely. Count pairs.", "합은 가능성이 서로 다릅니다. 순서쌍을 세어 보세요."
)
COUNTED_TWICE = Text(
    "Some are in both lists, and you have counted them twice.", "양쪽에 모두 속하는 것을 두 번 셌습니다."
)

_PAIRS = Text(
    "Of the {first} × {second} pairs, {ways} will do: {ways}/{pairs}",
    "순서쌍 {first} × {second}가지 가운데 {ways}가지이므로 {ways}/{pairs}",
)


def die(sides: int) -> Distribution[int]:
    return Distribution.uniform(range(1, sides + 1))


def _totals(first: int, second: int) -> Distribution[int]:
    return die(first).then(lambda face: die(second).map(face.__add__))


def faces(picks: Picks) -> Exercise:
    sides = picks.pick((6, 8, 10, 12, 20))
    good = picks.several(picks.between(2, 4), range(1, sides + 1))
    return Exercise(
        Text(
            "A fair die has the numbers 1 to {sides}. The numbers {good} break a curse. What is the chance that "
            "one roll breaks it?",
            "1부터 {sides}까지 적힌 공정한 주사위가 있습니다. {good} 가운데 하나가 나오면 저주가 풀립니다. "
            "한 번 굴려 저주가 풀릴 확률을 구하세요.",
        )(sides=sides, good=good),
        die(sides).chance(good.__contains__),
        Text(
            "{ways} of the {sides} faces will do: {ways}/{sides}",
            "{sides}개의 면 가운데 {ways}개이므로 {ways}/{sides}",
        )(ways=len(good), sides=sides),
        {Fraction(len(good), sides - len(good)): DIVIDE_BY_ALL},
    )


def bag(picks: Picks) -> Exercise:
    red, blue, green = (picks.between(2, 9) for _ in range(3))
    gems = Distribution({"red": red, "blue": blue, "green": green})
    return Exercise(
        Text(
            "A bag holds {red} red, {blue} blue and {green} green gems. You take one without looking. What is the "
            "chance that it is not red?",
            "주머니에 빨간 보석 {red}개, 파란 보석 {blue}개, 초록 보석 {green}개가 있습니다. 임의로 하나를 꺼낼 때, "
            "빨간 보석이 아닐 확률을 구하세요.",
        )(red=red, blue=blue, green=green),
        1 - gems["red"],
        f"({blue} + {green}) ÷ ({red} + {blue} + {green})",
        {
            gems["red"]: words.THE_OPPOSITE,
            Fraction(2, 3): Text("Count gems, not colours.", "색의 가짓수가 아니라 보석의 개수를 세세요."),
        },
    )


def total(picks: Picks) -> Exercise:
    first, second = picks.pick(((4, 4), (4, 6), (6, 6), (6, 8), (8, 8)))
    wanted, totals = picks.between(3, first + second - 1), _totals(first, second)
    return Exercise(
        Text(
            "You roll one fair die numbered 1 to {first}, and one numbered 1 to {second}. What is the chance "
            "that they total {total}?",
            "1부터 {first}까지 적힌 주사위와 1부터 {second}까지 적힌 주사위를 함께 굴립니다. "
            "두 눈의 합이 {total}일 확률을 구하세요.",
        )(first=first, second=second, total=wanted),
        totals[wanted],
        _PAIRS(first=first, second=second, ways=totals[wanted] * first * second, pairs=first * second),
        {Fraction(1, len(totals)): COUNT_PAIRS},
    )


def total_at_least(picks: Picks) -> Exercise:
    sides = picks.pick((4, 6, 6, 8))
    least, totals = picks.between(sides + 1, 2 * sides - 1), _totals(sides, sides)
    chance = totals.chance(lambda total: total >= least)
    return Exercise(
        Text(
            "You roll two fair dice, each numbered 1 to {sides}. What is the chance of a total of {least} or more?",
            "1부터 {sides}까지 적힌 주사위 두 개를 굴립니다. 두 눈의 합이 {least} 이상일 확률을 구하세요.",
        )(sides=sides, least=least),
        chance,
        _PAIRS(first=sides, second=sides, ways=chance * sides**2, pairs=sides**2),
        {
            Fraction(2 * sides - least + 1, len(totals)): COUNT_PAIRS,
            chance - totals[least]: Text(
                "A total of {least} counts too.", "합이 {least}인 경우도 포함됩니다."
            )(least=least),
        },
    )


def heads(picks: Picks) -> Exercise:
    coins = picks.between(2, 5)
    wanted = picks.between(1, coins - 1)
    chance = Distribution.uniform(product((0, 1), repeat=coins)).map(sum)[wanted]
    return Exercise(
        Text(
            "You toss {coins} fair coins. What is the chance of exactly {heads} {heads:head|heads}?",
            "동전 {coins}개를 동시에 던질 때, 앞면이 꼭 {heads}개 나올 확률을 구하세요.",
        )(coins=coins, heads=wanted),
        chance,
        Text(
            "The coins can fall in {falls} ways, and {ways} will do: {ways}/{falls}",
            "모든 경우 {falls}가지 가운데 {ways}가지이므로 {ways}/{falls}",
        )(falls=2**coins, ways=chance * 2**coins),
        {
            Fraction(1, coins + 1): Text(
                "Tell the coins apart: heads then tails is not tails then heads.",
                "동전을 서로 구별하세요. (앞, 뒤)와 (뒤, 앞)은 다른 경우입니다.",
            )
        },
    )


def two_totals(picks: Picks) -> Exercise:
    (low, high), totals = picks.several(2, range(2, 13)), _totals(6, 6)
    return Exercise(
        Text(
            "You roll two ordinary dice. What is the chance of a total of {low} or {high}?",
            "주사위 두 개를 동시에 굴릴 때, 두 눈의 합이 {low} 또는 {high}일 확률을 구하세요.",
        )(low=low, high=high),
        totals.chance(lambda total: total in (low, high)),
        Text(
            "No roll gives both, so add: {a}/36 + {b}/36",
            "동시에 일어나지 않으므로 더합니다. {a}/36 + {b}/36",
        )(a=totals[low] * 36, b=totals[high] * 36),
        {Fraction(2, 11): COUNT_PAIRS},
    )


def multiples(picks: Picks) -> Exercise:
    cards, (a, b) = picks.pick((15, 20, 24, 30, 40)), picks.pick(((2, 3), (2, 5), (3, 4), (3, 5), (4, 6)))
    return Exercise(
        Text(
            "You draw one of {cards} cards, numbered from 1. What is the chance of a multiple of {a} or of {b}?",
            "1부터 {cards}까지 적힌 카드 가운데 한 장을 임의로 뽑을 때, {a}의 배수 또는 {b}의 배수일 확률을 구하세요.",
        )(cards=cards, a=a, b=b),
        die(cards).chance(lambda card: card % a == 0 or card % b == 0),
        Text(
            "Multiples of {both} are in both lists: {x}/{cards} + {y}/{cards} − {z}/{cards}",
            "{both}의 배수는 양쪽에 모두 속하므로 {x}/{cards} + {y}/{cards} − {z}/{cards}",
        )(both=lcm(a, b), x=cards // a, y=cards // b, z=cards // lcm(a, b), cards=cards),
        {Fraction(cards // a + cards // b, cards): COUNTED_TWICE},
    )


def clubs(picks: Picks) -> Exercise:
    both, only_football, only_chess, neither = (picks.between(2, 9) for _ in range(4))
    football, chess = both + only_football, both + only_chess
    pupils = football + only_chess + neither
    return Exercise(
        Text(
            "Of {pupils} pupils, {football} play football and {chess} play chess. Among these, {both} play both. "
            "What is the chance that a pupil picked at random plays football or chess?",
            "학생 {pupils}명 가운데 축구를 하는 학생은 {football}명, 바둑을 두는 학생은 {chess}명이고, 그중 {both}명은 "
            "둘 다 합니다. 임의로 뽑은 한 명이 축구 또는 바둑을 할 확률을 구하세요.",
        )(pupils=pupils, football=football, chess=chess, both=both),
        Fraction(pupils - neither, pupils),
        f"{football}/{pupils} + {chess}/{pupils} − {both}/{pupils}",
        {
            Fraction(football + chess, pupils): COUNTED_TWICE,
            Fraction(only_football + only_chess, pupils): Text(
                "Those who play both count too, once each.", "둘 다 하는 학생도 한 번씩은 세어야 합니다."
            ),
        },
    )
