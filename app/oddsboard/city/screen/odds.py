"""City's figures on screen, each with the dice grid, the tree or the table behind it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import partial

from oddsboard.city import moves
from oddsboard.city.edition import TOP_LEVEL
from oddsboard.city.odds import duels, moving, words
from oddsboard.city.odds.duels import LOSS, TIE, WIN, Fight
from oddsboard.city.rules import cards, duel, spaces, turn
from oddsboard.city.state import CityState as State
from oddsboard.engine.moves import Action, Roll
from oddsboard.engine.text import Text
from oddsboard.odds import Average, Distribution, Estimate, TooLarge
from oddsboard.odds.figures import fixed, nearest, percent
from oddsboard.odds.work import Work
from oddsboard.screen.odds.explanation import Explanation
from oddsboard.screen.odds.pictures import Fork, chances_table, interval, one_in, tree
from oddsboard_widgets.controls import table
from oddsboard_widgets.html import Node, h

PLUS = Text("+{amount}", "+{amount}")
EXACTLY = Text("{note} (exact)", "{note} (정확)")
ROUGHLY = Text("{note} (sampled)", "{note} (모의실험)")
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
AVERAGE_DUEL_COST = Text(
    "A duel's average cost (the toll is {toll})", "결투할 때의 평균 지출(통행료는 {toll})"
)
DUEL_BANKRUPTS = Text("A duel ends in bankruptcy", "결투 끝에 파산")
DUEL_NOTE = Text("wins the duel {chance}, costs {cost} on average", "결투 승률 {chance}, 평균 {cost} 지출")
LAY_NOTE = Text("wins the duel {chance}", "결투 승률 {chance}")
FOR_CERTAIN = Text("{amount} for certain", "확실하게 {amount}")
SURE_LAND = Text("a land for certain", "확실하게 땅 하나")
SURE_RUIN = Text("bankrupt for certain", "확실하게 파산")
SAMPLED_DUEL = Text(
    "This uses only what the whole table has seen. The hidden cards were dealt {samples:,} times, and the duel was "
    "fought each time. The 95% intervals are {interval} for a win, and {low} to {high} for the average cost. "
    "Your own hand may make your real chance far better or worse.",
    "모두가 본 정보만 썼어요. 가려진 카드를 {samples:,}번 새로 나누어 그때마다 결투를 해 보았어요. "
    "95% 구간은 승률이 {interval}, 평균 지출이 {low}~{high} 사이예요. "
    "내 패에 따라 실제 확률은 훨씬 높거나 낮을 수 있어요.",
)
DUEL_HELP = Text(
    "Each side lays {count} {count:weapon|weapons}. This counts every hand that the unseen cards can make, "
    "with its "
    "parts. The cost leaves out the weapons used up, and the land that a winner may take.",
    "양쪽이 무기를 {count}장씩 내요. 보지 못한 카드로 만들 수 있는 패를 파츠까지 넣어 모두 세었어요. "
    "써 버리는 무기와, 이겼을 때 인수할 수 있는 땅은 지출에 넣지 않았어요.",
)
FOR_CHALLENGER = Text("For the challenger", "도전자의 결과")
RESULT = Text("Result", "결과")
VERDICTS = {
    "win": Text("Wins, owes {cost}", "승리, {cost} 지출"),
    "tie": Text("Ties, owes {cost}", "무승부, {cost} 지출"),
    "loss": Text("Loses, owes {cost}", "패배, {cost} 지출"),
}
DAMAGE_CAPTION = Text("The challenger's total against the owner's", "도전자와 땅 주인의 데미지 합계")
DAMAGE = Text("Damage", "데미지")
SCORES = {
    "win": Text("{attack} beats {defence}", "{attack} 대 {defence} 승"),
    "tie": Text("{attack} ties {defence}", "{attack} 대 {defence} 무"),
    "loss": Text("{attack} loses to {defence}", "{attack} 대 {defence} 패"),
}
RIVAL_LOSES = Text(
    "its owner's wealth −{now}, then −{amount} a round on average",
    "주인의 재산 −{now}, 그 뒤 라운드마다 평균 −{amount}",
)
GIVES_UP = Text(
    "wealth −{now}, then −{amount} a round on average", "재산 −{now}, 그 뒤 라운드마다 평균 −{amount}"
)
EARNS_MORE = Text(
    "wealth {now}, then {amount} more a round on average", "재산 {now}, 그 뒤 라운드마다 평균 {amount} 더 벎"
)
NEVER_PAYS = Text("wealth {now}, never earned back", "재산 {now}, 되찾지 못함")
PAYS_BACK = Text(
    "wealth {now}, earned back in {rounds} {rounds:round|rounds} on average",
    "재산 {now}, 평균 {rounds}라운드면 되찾음",
)
PAYS_BACK_IN_TIME = Text(
    "wealth {now}, earned back in {rounds} {rounds:round|rounds} on average, {left} left",
    "재산 {now}, 평균 {rounds}라운드면 되찾음, {left}라운드 남음",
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

DUEL_SAMPLES = 2000
_ABOUT_LAND = (moves.Buy, moves.Upgrade, moves.TakeOver, moves.HandOver, moves.Fire)


def explain(explanation: Explanation) -> Work[None]:
    """Fill in the figures of this moment. Those of the next roll are in place by the first pause."""
    known: State = explanation.known
    if known.result or (known.phase.by_chance and known.phase is not turn.move_dice):
        return
    if known.phase in moving.BEFORE_MOVING:
        _roll(explanation)
    elif known.phase in duels.DUELLING:
        yield from _duel(explanation)
    yield
    for action in known.actions():
        if isinstance(action, moves.Fly | moves.Drive):
            explanation.notes[action] = EXACTLY(note=_cost(known, moving.turn_bill(known, action)))
            yield
    rates = yield from moving.visits(known)
    for action in known.actions():
        if isinstance(action, _ABOUT_LAND):
            explanation.notes[action] = EXACTLY(note=_land_note(known, rates, action))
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
    if known.phase is turn.flight:
        explanation.notes[Roll()] = EXACTLY(note=_cost(known, bills))
    door = Fraction(0)
    if known.prison[known.current]:
        door = moving.prison_escape(known)
        explanation.add("door", DOOR_OPENS, percent(door), partial(_prison, known))
    tolls = {dice for dice, score in (moving.on_rival_land(known) or {}).items() if score}
    explanation.add("toll", HITS_RIVAL, percent(_chance_of(tolls)), partial(_dice, known, tolls))
    explanation.add("cost", THIS_TURN, _cost(known, bills), partial(_bills, known))
    if ruin := bills.chance(lambda bill: bill.bankrupt):
        explanation.add("ruin", words.GOES_BANKRUPT, percent(ruin), partial(_bills, known))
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
        table(words.LANDINGS, (SPACE, THROWS, MONEY), rows),
        h("p", BILL_HELP, class_="muted"),
    ]


def _prison(known: State) -> list[Node]:
    doubles = {dice for dice, space in moving.rolls(known).items() if space is not None}
    opens = moving.prison_rolls(known)
    forks = [Fork(TRY_NUMBER(number=number), GETS_OUT, opens[number]) for number in opens if number]
    return [_grid(doubles), _ticked(doubles), tree(forks, NO_DOUBLES, SERVES_TIME)]


# Duels


def _duel(explanation: Explanation) -> Work[None]:
    known: State = explanation.known
    explanation.assumes = ANY_HAND
    try:
        fights = yield from duels.fights(known)
    except TooLarge:
        _sampled_duel(explanation, (yield from duels.sampled_fights(known, DUEL_SAMPLES)))
        return
    why = partial(_duel_tables, known, fights)
    win, cost = fights.chance(_challenger_wins), _money(known, fights.expect(lambda fight: fight.cost))
    explanation.add("duel", words.WINS_DUEL(name=explanation.names[known.current]), percent(win), why)
    explanation.stakes = [DUEL_AT_STAKE(name=explanation.names[known.current], chance=percent(win, 0))]
    if known.phase is spaces.toll:
        explanation.add("duel cost", AVERAGE_DUEL_COST(toll=_toll(known)), cost, why)
        explanation.notes[moves.Duel()] = EXACTLY(note=DUEL_NOTE(chance=percent(win, 0), cost=cost))
        explanation.notes[moves.Pay()] = _pay_note(known)
        if ruin := fights.chance(lambda fight: fight.bankrupt):
            explanation.add("duel ruin", DUEL_BANKRUPTS, percent(ruin), why)
        return
    wanted = WIN if known.actor == known.current else LOSS
    for lay in known.actions():
        verdicts = duels.verdicts((yield from duels.fights(known, lay)))
        explanation.notes[lay] = EXACTLY(note=LAY_NOTE(chance=percent(verdicts[wanted], 0)))


def _challenger_wins(fight: Fight) -> bool:
    return fight.verdict == WIN


def _toll(known: State) -> Text:
    return _money(known, known.toll(known.places[known.current]))


def _pay_note(known: State) -> Text:
    if all(bill.bankrupt for bill in moving.turn_bill(known, moves.Pay())):
        return SURE_RUIN
    short = known.cash[known.current] < known.toll(known.places[known.current])
    return SURE_LAND if short else FOR_CERTAIN(amount=_toll(known))


def _sampled_duel(explanation: Explanation, fights: Counter[Fight]) -> None:
    known: State = explanation.known
    win = Estimate(sum(count for fight, count in fights.items() if _challenger_wins(fight)), fights.total())
    cost = Average.of(Counter(fight.cost for fight in fights.elements()))
    low, mean, high = (_money(known, amount) for amount in (cost.low, cost.value, cost.high))
    why = partial(h, "p", SAMPLED_DUEL(samples=win.samples, interval=interval(win), low=low, high=high))
    challenger, chance = explanation.names[known.current], percent(win.value, 0)
    explanation.stakes = [DUEL_AT_STAKE(name=challenger, chance=f"≈{chance}")]
    explanation.add("duel", words.WINS_DUEL(name=challenger), chance, why, win.samples)
    if known.phase is spaces.toll:
        explanation.add("duel cost", AVERAGE_DUEL_COST(toll=_toll(known)), mean, why, win.samples)
        note = DUEL_NOTE(chance=chance, cost=mean)
        explanation.notes |= {moves.Duel(): ROUGHLY(note=note), moves.Pay(): _pay_note(known)}


def _duel_tables(known: State, fights: Distribution[Fight]) -> list[Node]:
    outcomes = fights.map(lambda fight: ((WIN, TIE, LOSS).index(fight.verdict), fight.verdict, fight.cost))
    rows = (
        (VERDICTS[verdict](cost=_money(known, cost)), chance)
        for (_, verdict, cost), chance in outcomes.items()
    )
    totals = fights.map(lambda fight: (fight.attack, fight.defence, fight.verdict))
    scores = ((SCORES[verdict](attack=a, defence=d), chance) for (a, d, verdict), chance in totals.items())
    count = duel.cards_to_lay(known)
    return [
        h("p", DUEL_HELP(count=count)),
        chances_table(FOR_CHALLENGER, RESULT, rows),
        chances_table(DAMAGE_CAPTION, DAMAGE, scores),
    ]


# Land


def _land_note(known: State, rates: Mapping[int, Fraction], action: Action) -> Text:
    """C26: wealth counts a land's toll, so a deal changes it at once, and then by what the land earns."""
    space: int = getattr(action, "space", known.places[known.current])
    toll = known.toll(space)
    if isinstance(action, moves.HandOver | moves.Fire):
        sentence = GIVES_UP if known.owners[space] == known.actor else RIVAL_LOSES
        return sentence(
            now=_money(known, toll), amount=_money(known, moving.income(known, rates, space, toll))
        )
    if isinstance(action, moves.TakeOver):
        rise, price = toll, known.value(space)
    else:
        rise = known.table.spaces[space].tolls[known.levels[space] + 1] - toll
        price = 0 if known.phase is cards.free_upgrade else known.cost(space)
    return _investment(known, rise - price, moving.income(known, rates, space, rise))


def _investment(known: State, at_once: int, a_round: Fraction) -> Text:
    now = PLUS(amount=known.written(at_once)) if at_once > 0 else known.written(at_once)
    if at_once >= 0:
        return EARNS_MORE(now=now, amount=_money(known, a_round))
    if a_round <= 0:
        return NEVER_PAYS(now=now)
    rounds = max(nearest(-at_once / a_round), 1)
    if known.turns_left is None:
        return PAYS_BACK(now=now, rounds=rounds)
    return PAYS_BACK_IN_TIME(now=now, rounds=rounds, left=known.turns_left // len(known.standing))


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
