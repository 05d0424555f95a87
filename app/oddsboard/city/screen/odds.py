"""City's figures on screen, each with the dice grid, the tree or the table behind it."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from functools import partial
from math import ceil, lcm
from typing import Any

from oddsboard.city.edition import TOP_LEVEL
from oddsboard.city.odds import duels, moving
from oddsboard.city.odds.duels import LOSS, TIE, WIN, Fight
from oddsboard.city.rules import duel, spaces, turn
from oddsboard.city.screen import drama, words
from oddsboard.city.screen.choices import DEALS
from oddsboard.city.state import CityState as State
from oddsboard.engine.moves import Action
from oddsboard.engine.text import Text
from oddsboard.odds import Distribution, Estimate, TooLarge
from oddsboard.odds.work import Work
from oddsboard.screen.odds.explanation import Explanation
from oddsboard.screen.odds.pictures import Fork, chances_table, one_in, tree
from oddsboard.screen.odds.words import CHANCE
from oddsboard_widgets.controls import table
from oddsboard_widgets.figures import fixed, interval, nearest, percent
from oddsboard_widgets.html import Node, h

COSTS = Text("costs {amount}", "{amount} 지출")
GAINS = Text("gains {amount}", "{amount} 수입")
COSTS_ON_AVERAGE = Text("costs {amount} on average", "평균 {amount} 지출")
GAINS_ON_AVERAGE = Text("gains {amount} on average", "평균 {amount} 수입")
FREE = Text("costs nothing", "지출 없음")
RUINOUS = Text("{cost}: bankrupt", "{cost}, 파산")
PASSER_BY = Text(
    "These figures assume that the player rolls, pays any toll and buys nothing.",
    "주사위를 굴리고, 통행료는 내고, 아무것도 사지 않는다고 보고 계산했어요.",
)
DOOR_OPENS = Text("Doubles open the door", "더블이 나와 풀려남")
HITS_RIVAL = Text("Lands on a rival's land", "남의 땅에 도착")
THIS_TURN = Text("This turn", "이번 차례")
GRID_CAPTION = Text(
    "One die down the side, the other along the top. Each cell is as likely as any other.",
    "세로는 한 주사위, 가로는 다른 주사위의 눈이에요. 어느 칸이나 나올 가능성은 같아요.",
)
THROWS_COUNT = Text(
    "{count} of the {throws} throws {count:is|are} ticked, so the chance is {count}/{throws}, or {chance}.",
    "{throws}가지 가운데 ✓ 표시가 {count}가지이므로 확률은 {count}/{throws}, 곧 {chance}예요.",
)
STAYS_IN = Text("Stays in prison", "교도소에 남음")
SPACE = Text("Space", "칸")
THROWS = Text("Throws", "경우의 수")
MONEY = Text("Money", "돈")
BILL_HELP = Text(
    "Salary, tolls, tax, fines, catches and every chance card left in the pile are counted. "
    "Multiply each amount by its chance and add them up to get the average.",
    "월급, 통행료, 세금, 벌금, 체포와 더미에 남은 찬스 카드를 모두 셈에 넣었어요. "
    "금액마다 확률을 곱해 더하면 평균이 돼요.",
)
TRY_NUMBER = Text("Try {number}", "{number}번째")
GETS_OUT = Text("Out on doubles", "더블로 풀려남")
NO_DOUBLES = Text("no doubles", "더블 아님")
SERVES_TIME = Text("Serves the time", "형기를 다 채움")
ANY_HAND = Text(
    "These figures assume that any unseen cards are as likely as any others, and that the strongest are laid.",
    "보지 못한 카드는 어느 것이나 가능성이 같고, 가장 센 무기를 낸다고 보고 계산했어요.",
)
RESTING_ON = Text("{what} ({knowing})", "{what} ({knowing})")
AVERAGE_DUEL_COST = Text("A duel's average cost", "결투할 때의 평균 지출")
DUEL_BANKRUPTS = Text("A duel ends in bankruptcy", "결투 끝에 파산")
SAMPLED_DUEL = Text(
    "The unseen cards were dealt {samples:,} times, and the duel was fought each time. The 95% interval for a win "
    "is {interval}. Whoever knows a hand may have a far better or worse chance.",
    "가려진 카드를 {samples:,}번 새로 나누어 그때마다 결투를 해 보았어요. 승률의 95% 구간은 {interval}예요. "
    "패를 아는 사람이 보는 확률은 훨씬 높거나 낮을 수 있어요.",
)
COUNTED_DUEL = Text(
    "This counts every hand that the unseen cards can make, with its parts.",
    "보지 못한 카드로 만들 수 있는 패를 파츠까지 넣어 모두 세었어요.",
)
FOR_CHALLENGER = Text("For the challenger, in {duels:,} duels", "결투 {duels:,}번에서 도전자의 결과")
RESULT = Text("Result", "결과")
TIMES = Text("Times", "횟수")
OWES = Text("Owes", "낼 돈")
VERDICTS = {WIN: Text("Wins", "승리"), TIE: Text("Ties", "무승부"), LOSS: Text("Loses", "패배")}
PRODUCT = Text("{times:,} × {cost}", "{times:,} × {cost}")
AGAINST_THE_TOLL = Text(
    "That is the average cost, against a toll of {toll}. It leaves out the weapons used up, and the land that a "
    "winner may take.",
    "이것이 평균 지출이고, 통행료는 {toll}. 써 버리는 무기와, 이겼을 때 인수할 수 있는 땅은 넣지 않았어요.",
)
EACH_LAY = Text("{name}'s chance to win the duel, by what is laid", "내는 무기에 따른 {name}의 결투 승률")
LISTED = Text("{names}", "{names}")
DAMAGE_CAPTION = Text("The challenger's total against the owner's", "도전자와 땅 주인의 데미지 합계")
DAMAGE = Text("Damage", "데미지")
SCORES = {WIN: "\xa0>\xa0", TIE: "\xa0=\xa0", LOSS: "\xa0<\xa0"}
THE_DEAL = Text("This deal, in wealth", "재산으로 본 이 거래")
PAYS_AT_ONCE = Text("pays for itself at once", "곧바로 본전")
NEVER_PAYS = Text("never earned back", "본전을 못 찾음")
PAYS_BACK = Text("earned back in ≈{rounds:,} {rounds:round|rounds}", "약 {rounds:,}라운드면 본전")
ROUNDS_LEFT = Text("only {rounds} {rounds:round|rounds} left", "{rounds}라운드만 남음")
WEALTH_NOW = Text(
    "Wealth is cash plus tolls. The toll gained less the price is {rise} − {price} = {change}.",
    "재산은 현금과 통행료의 합이에요. 늘어나는 통행료에서 값을 빼면 {rise} − {price} = {change}.",
)
EARNS_A_ROUND = Text(
    "A rival lands here {visits} times in 100 turns. With {rivals} {rivals:rival|rivals}, that brings "
    "{rise} × {visits} × {rivals} ≈ {income} in 100 rounds.",
    "상대 한 명은 100차례에 {visits}번 여기에 서요. 상대가 {rivals}명이니 100라운드에 "
    "{rise} × {visits} × {rivals} ≈ {income}.",
)
ROUNDS_NEEDED = Text(
    "To earn it back takes {loss} ÷ {income} × 100 ≈ {rounds:,} {rounds:round|rounds}.",
    "본전까지는 {loss} ÷ {income} × 100 ≈ {rounds:,}라운드가 걸려요.",
)
BUSIEST_LAND = Text("The most visited land", "가장 많이 들르는 땅")
LAND_HELP = Text(
    "Visits are how often one pawn lands on a space in 100 turns. The other columns are the rounds that each level "
    "takes to earn its cost back from {rivals} {rivals:rival|rivals}: fewer is better. "
    "A round is one turn for everyone. This counts cash alone: wealth also counts the toll, so it recovers sooner.",
    "방문은 말 하나가 100차례 동안 그 칸에 서는 횟수예요. 나머지 열은 단계마다 들인 돈을 상대 {rivals}명에게서 "
    "되찾는 데 걸리는 라운드 수로, 작을수록 좋아요. 모두가 한 차례씩 하면 한 라운드예요. "
    "현금만 센 값이며, 재산에는 통행료도 들어가므로 재산은 더 빨리 돌아와요.",
)
LAND_CAPTION = Text("Visits and payback, in the long run", "오래 할 때의 방문 횟수와 본전까지의 라운드")
VISITS = Text("Visits", "방문")
LEVEL = Text("Level {level}", "{level}단계")
LAND_ASSUMES = Text(
    "This assumes that everyone rolls rather than flies, never rides a Panzer and pays every toll, "
    "and that each chance card comes from a full pile.",
    "아무도 헬리콥터나 판저로 이동하지 않고, 통행료는 늘 내고, "
    "찬스 카드는 언제나 온전한 더미에서 뽑는다고 보고 계산했어요.",
)
RUIN_AT_STAKE = Text("bankrupt {chance}", "파산 {chance}")
TOLL_AT_STAKE = Text("a toll {chance}", "통행료 {chance}")
LAND_AT_STAKE = Text("free land {chance}", "빈 땅 {chance}")
DOOR_AT_STAKE = Text("doubles {chance}", "더블 {chance}")
DUEL_AT_STAKE = Text("{name} wins a duel: {chance}", "{name} 결투 승리: {chance}")

DUEL_SAMPLES, FEWEST_DUELS = 2000, 100


def explain(explanation: Explanation) -> Work[None]:
    """Fill in the figures of this moment. Those of the next roll are in place by the first pause."""
    known: State = explanation.known
    if known.result or (known.phase.by_chance and known.phase is not turn.move_dice):
        return
    if known.phase in moving.BEFORE_MOVING:
        _roll(explanation)
    elif known.phase in duels.DUELLING:
        yield from _duel(explanation)
    rates = yield from moving.visits(known)
    if known.phase in DEALS:
        _deal(explanation, rates)
    best = max(known.table.lands, key=rates.__getitem__, default=None)
    if best is not None:
        explanation.add("land", BUSIEST_LAND, known.table.spaces[best].name, partial(_lands, known, rates))


def _money(known: State, amount: Fraction | float) -> Text:
    return known.written(nearest(amount))


def _cost(known: State, bills: Distribution[moving.Bill]) -> Text:
    mean = bills.expect(lambda bill: bill.cost)
    amount = _money(known, abs(mean))
    if len({bill.cost for bill in bills}) > 1:
        return (COSTS_ON_AVERAGE if mean >= 0 else GAINS_ON_AVERAGE)(amount=amount)
    return (COSTS if mean > 0 else GAINS)(amount=amount) if mean else FREE


# The roll


def _roll(explanation: Explanation) -> None:
    known: State = explanation.known
    bills = moving.turn_bill(known)
    explanation.marks = dict(moving.landings(known))
    explanation.assumes = PASSER_BY
    door = Fraction(0)
    if known.prison[known.current]:
        door = moving.prison_escape(known)
        explanation.add("door", DOOR_OPENS, percent(door), partial(_prison, known))
    tolls = {dice for dice, score in (moving.on_rival_land(known) or {}).items() if score}
    explanation.add("toll", HITS_RIVAL, percent(_chance_of(tolls)), partial(_dice, known, tolls))
    explanation.add("cost", THIS_TURN, _cost(known, bills), partial(_bills, known))
    if ruin := bills.chance(lambda bill: bill.bankrupt):
        explanation.add("ruin", moving.GOES_BANKRUPT, percent(ruin), partial(_bills, known))
    here, lands = known.places[known.current], known.table.lands
    free = sum(
        p for to, p in explanation.marks.items() if to != here and to in lands and known.owners[to] is None
    )
    stakes = {
        RUIN_AT_STAKE: ruin,
        DOOR_AT_STAKE: door,
        TOLL_AT_STAKE: _chance_of(tolls),
        LAND_AT_STAKE: free,
    }
    explanation.stakes = [
        stake(chance=one_in(Fraction(chance))) for stake, chance in stakes.items() if chance
    ]


def _chance_of(counted: set[moving.Dice]) -> Fraction:
    return Fraction(len(counted), len(turn.TWO_DICE))


def _grid(counted: set[moving.Dice]) -> Node:
    faces = sorted({first for first, _ in turn.TWO_DICE})

    def cell(dice: moving.Dice) -> Node:
        return h("td", sum(dice), "✓" if dice in counted else None, class_=[dice in counted and "counts"])

    head = h("tr", h("td", "+"), (h("th", face, scope="col") for face in faces))
    rows = (h("tr", h("th", row, scope="row"), (cell((row, column)) for column in faces)) for row in faces)
    return h("table", h("caption", GRID_CAPTION), h("thead", head), h("tbody", rows), class_="dice-grid")


def _ticked(counted: set[moving.Dice]) -> Node:
    chance = percent(_chance_of(counted))
    return h("p", THROWS_COUNT(count=len(counted), throws=len(turn.TWO_DICE), chance=chance))


def _dice(known: State, counted: set[moving.Dice]) -> list[Node]:
    return [_grid(counted), _ticked(counted), *_bills(known)]


def _bills(known: State) -> list[Node]:
    throws: dict[int | None, list[moving.Dice]] = {}
    for dice, space in sorted(moving.rolls(known).items(), key=lambda item: sum(item[0])):
        throws.setdefault(space, []).append(dice)
    rows = []
    for space, ways in throws.items():
        bills = Distribution.uniform(ways).then(partial(moving.turn_bill, known))
        name = STAYS_IN if space is None else known.table.spaces[space].name
        cost = _cost(known, bills)
        if all(bill.bankrupt for bill in bills):
            cost = RUINOUS(cost=cost)
        rows.append((name, f"{len(ways)}/{len(turn.TWO_DICE)}", cost))
    return [
        table(moving.LANDINGS, (SPACE, THROWS, MONEY), rows),
        h("p", BILL_HELP, class_="muted"),
    ]


def _prison(known: State) -> list[Node]:
    doubles = {dice for dice, space in moving.rolls(known).items() if space is not None}
    opens = moving.prison_rolls(known)
    forks = [Fork(TRY_NUMBER(number=number), GETS_OUT, opens[number]) for number in opens if number]
    return [_grid(doubles), _ticked(doubles), tree(forks, NO_DOUBLES, SERVES_TIME)]


# Duels


def _duel(explanation: Explanation) -> Work[None]:
    """The duel's chance, which says whose weapons it rests on."""
    known: State = explanation.known
    name, knowing = explanation.names[known.current], drama.knowing(known, explanation.names)
    explanation.assumes = ANY_HAND
    explanation.stakes = [DUEL_AT_STAKE(name=name, chance="…")]  # so that no button moves when it comes
    try:
        fights, samples = (yield from duels.fights(known)), 0
    except TooLarge:
        fights, samples = Distribution((yield from duels.sampled_fights(known, DUEL_SAMPLES))), DUEL_SAMPLES
    win, lays = fights.chance(lambda fight: fight.verdict == WIN), dict[Action, Fraction]()

    def why() -> list[Any]:
        return [_duel_sum(known, fights, samples), _lays(explanation, lays), _scores(fights)]

    label = RESTING_ON(what=words.WINS_DUEL(name=name), knowing=knowing)
    explanation.add("duel", label, percent(win, 0 if samples else 1), why, samples)
    chance = ("≈" if samples else "") + percent(win, 0)
    explanation.stakes = [DUEL_AT_STAKE(name=name, chance=chance)]
    if known.phase is spaces.toll:
        cost = _money(known, fights.expect(lambda fight: fight.cost))
        explanation.add("duel cost", AVERAGE_DUEL_COST, cost, why, samples)
        if ruin := fights.chance(lambda fight: fight.bankrupt):
            explanation.add("duel ruin", DUEL_BANKRUPTS, percent(ruin, 0 if samples else 1), why, samples)
    elif not samples:
        wanted = WIN if known.actor == known.current else LOSS
        for lay in known.actions():
            verdicts = duels.verdicts((yield from duels.fights(known, lay)))
            lays[lay] = verdicts.get(wanted, Fraction(0))


def _duel_sum(known: State, fights: Distribution[Fight], samples: int) -> list[Node]:
    """Each result in a whole number of duels, so that the average cost can be worked out again by hand."""
    results = fights.map(lambda fight: (fight.verdict, fight.cost))
    common = lcm(*(chance.denominator for chance in results.values()))
    total = samples or common * ceil(FEWEST_DUELS / common)
    in_order = sorted(results, key=lambda result: list(VERDICTS).index(result[0]))
    counted = [(verdict, int(results[verdict, cost] * total), cost) for verdict, cost in in_order]
    rows = (
        (VERDICTS[verdict], f"{times:,}", percent(Fraction(times, total)), known.written(cost))
        for verdict, times, cost in counted
    )
    products = [PRODUCT(times=times, cost=known.written(cost)) for _, times, cost in counted]
    added = [part for product in products for part in (" + ", product)][1:]
    mean = results.expect(lambda result: result[1])
    equals = "=" if mean.denominator == 1 else "≈"
    wins = sum(times for verdict, times, _ in counted if verdict == WIN)
    how = (
        SAMPLED_DUEL(samples=samples, interval=interval(Estimate(wins, samples))) if samples else COUNTED_DUEL
    )
    return [
        h("p", how),
        table(FOR_CHALLENGER(duels=total), (RESULT, TIMES, CHANCE, OWES), rows),
        h("p", h("b", "(", added, f") ÷ {total:,} {equals} ", _money(known, mean))),
        h("p", AGAINST_THE_TOLL(toll=known.written(known.toll(known.places[known.current])))),
    ]


def _lays(explanation: Explanation, lays: Mapping[Any, Fraction]) -> Node | None:
    known: State = explanation.known
    weapons = known.table.edition.weapons
    rows = [(LISTED(names=[weapons[card].name for card in lay.cards]), p) for lay, p in lays.items()]
    return chances_table(EACH_LAY(name=explanation.names[known.actor]), words.WEAPONS, rows) if rows else None


def _scores(fights: Distribution[Fight]) -> Node:
    totals = fights.map(lambda fight: (fight.attack, fight.defence, fight.verdict))
    scores = ((f"{a}{SCORES[verdict]}{d}", chance) for (a, d, verdict), chance in totals.items())
    return chances_table(DAMAGE_CAPTION, DAMAGE, scores)


# Land


def _deal(explanation: Explanation, rates: Mapping[int, Fraction]) -> None:
    """C26: wealth counts a land's toll, so a deal changes it at once, and then by what the land earns."""
    known: State = explanation.known
    space, written = known.places[known.current], known.written
    if known.phase is duel.takeover:
        rise, price = known.toll(space), known.value(space)
    else:
        rise = known.table.spaces[space].tolls[known.levels[space] + 1] - known.toll(space)
        price = known.cost(space)
    visits, rivals = Fraction(nearest(rates[space], 4), 100), len(known.standing) - 1
    income = nearest(rise * visits * rivals)
    sums = [
        WEALTH_NOW(rise=written(rise), price=written(price), change=written(rise - price)),
        EARNS_A_ROUND(rise=written(rise), visits=fixed(visits, 2), rivals=rivals, income=written(income)),
    ]
    explanation.stakes = [PAYS_AT_ONCE if rise >= price else NEVER_PAYS]
    if rise < price and income > 0:
        rounds = max(nearest(Fraction(100 * (price - rise), income)), 1)
        sums.append(ROUNDS_NEEDED(loss=written(price - rise), income=written(income), rounds=rounds))
        explanation.stakes = [PAYS_BACK(rounds=rounds)]
        if known.turns_left is not None and (left := known.turns_left // len(known.standing)) < rounds:
            explanation.stakes.append(ROUNDS_LEFT(rounds=left))
    why = [*(h("p", line) for line in sums), h("p", LAND_ASSUMES, class_="muted")]
    explanation.add("deal", THE_DEAL, explanation.stakes[0], lambda: why)


def _lands(known: State, rates: Mapping[int, Fraction]) -> list[Node]:
    def row(space: int) -> list[object]:
        levels = range(1, TOP_LEVEL + 1) if space in known.table.lands else ()
        rounds = [moving.payback(known, rates, space, level) for level in levels] or [None] * TOP_LEVEL
        name = known.table.spaces[space].name
        return [name, fixed(100 * rates[space]), *("–" if n is None else nearest(n) for n in rounds)]

    columns = (SPACE, VISITS, *(LEVEL(level=level) for level in range(1, TOP_LEVEL + 1)))
    order = sorted(rates, key=lambda space: (space not in known.table.lands, -rates[space]))
    return [
        h("p", LAND_HELP(rivals=len(known.standing) - 1)),
        table(LAND_CAPTION, columns, map(row, order)),
        h("p", LAND_ASSUMES, class_="muted"),
    ]
