"""Jumanji's figures on screen, each with the dice grid or the tree behind it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Set
from fractions import Fraction
from functools import partial
from typing import Any

from oddsboard.engine.text import Text
from oddsboard.jumanji import odds, rules, words
from oddsboard.jumanji.edition import BLANK, CENTRE, FACES
from oddsboard.jumanji.moves import KeepDie
from oddsboard.jumanji.state import JumanjiState as State
from oddsboard.odds import Average, Distribution, Estimate, TooLarge
from oddsboard.odds.exact.walk import QUICK_SLICES, within
from oddsboard.odds.words import RANGE
from oddsboard.odds.work import Work
from oddsboard.screen.odds.explanation import Explanation
from oddsboard.screen.odds.pictures import Fork, chances_table, one_in, tree
from oddsboard_widgets.controls import table
from oddsboard_widgets.figures import fixed, in_full, interval, percent, signed
from oddsboard_widgets.html import Node, h

WINS = Text("Wins!", "승리!")
STAYS_ON = Text("Stays: {space}", "제자리: {space}")
LANDS_ON = {
    ".": Text("Lands on a blank space", "빈칸에 도착"),
    "F": Text("Lands on a 5-or-8 space", "‘5 아니면 8’ 칸에 도착"),
    "J": Text("Lands in the jungle", "정글 칸에 도착"),
    "R": Text("Lands on a rhino space", "코뿔소 칸에 도착"),
    "S": Text("Stays at the start", "출발 칸에 머묾"),
    "C": Text("Wins with this roll", "이번 굴림으로 승리"),
}
SEARCH_ON = {
    ".": Text("On a blank, the search succeeds", "빈칸이라면 아이템 찾기 성공"),
    "J": Text("In the jungle, a search succeeds", "정글이라면 아이템 찾기 성공"),
}
EVERY_THROW = Text(
    "These figures assume that every searcher uses every throw.",
    "모두가 굴릴 기회를 다 쓴다고 보고 계산했어요.",
)
KEEPS_AS_STEADY = Text(
    "These figures assume that the die is kept which a Steady computer would keep, and that every searcher "
    "uses every throw.",
    "‘보통’ 컴퓨터가 고를 주사위를 고르고, 모두가 굴릴 기회를 다 쓴다고 보고 계산했어요.",
)
TWO_DICE = Text(
    "Two dice can fall in {throws} ways, each as likely as any other. Each face has the number of ways in "
    "which it is the one kept.",
    "주사위 두 개가 나오는 경우는 {throws}가지이고 가능성이 모두 같아요. 면마다 그 눈을 고르게 되는 경우의 "
    "수를 적었어요.",
)
KEPT_IN = Text("{space}: {count} of {throws}", "{space}: {throws}가지 중 {count}")
TICKED_WAYS = Text(
    "The ticked faces add up to {count} of {throws}, so the chance is {chance}.",
    "✓ 표시한 면을 더하면 {throws}가지 중 {count}가지이므로 확률은 {chance:이에요/예요}.",
)
WITH_DIE = Text("With the {number}: {what}", "{number:을/를} 고르면: {what}")
FACES_EQUAL = Text(
    "The die has {faces} faces, and each is as likely as any other: {chance}.",
    "주사위의 {faces}개 면은 나올 가능성이 모두 같아요. 한 면의 확률은 {chance:이에요/예요}.",
)
FACES_COUNT = Text(
    "{count} of the {faces} faces {count:is|are} ticked, so the chance is {chance}.",
    "{faces}개 면 가운데 ✓ 표시가 {count}개이므로 확률은 {chance:이에요/예요}.",
)
BREAKS = Text("Breaks it", "풀림")
GOES_BACK = Text("Back", "뒤로")
AVERAGE_DRAG = Text("More spaces back, on average", "앞으로 더 밀려날 칸 수의 평균")
CURSE_FORGETS = Text(
    "The die has no memory. However often it has missed, the next roll has the same chance.",
    "주사위는 지난 일을 기억하지 못해요. 몇 번을 빗나갔든 다음 굴림의 확률은 같아요.",
)
ROLL_NUMBER = Text("Roll {number}", "{number}번째")
BACK_BY = Text("{count} back", "{count}칸 뒤로")
NO_BREAK = Text("no 5 or 8", "5도 8도 아님")
SPACES_HEADING = Text("Spaces", "칸 수")
ONE_SEARCHER = Text(
    "One throw misses on {misses} of the {faces} faces. To miss {throws} {throws:time|times} running has the "
    "chance "
    "({misses}/{faces}){power}, or {fail}. So one player finds the item {find} of the time.",
    "한 번 굴릴 때 {faces}개 면 가운데 {misses}개는 꽝이에요. {throws}번 내리 꽝일 확률은 "
    "({misses}/{faces}){power}, 곧 {fail}예요. 그러니 한 사람이 아이템을 찾을 확률은 {find}예요.",
)
ALL_MUST_FIND = Text(
    "Every searcher must find it, so each extra searcher makes it harder.",
    "찾는 사람 모두가 성공해야 하므로 사람이 많을수록 어려워져요.",
)
SEARCH_FAILS = Text("Fails", "실패")
FINDS_IT = Text("finds it", "찾음")
ALL_FIND = Text("All find it", "모두 찾음")
DOOM_GROWS = Text("Doom grows this turn", "이번 차례에 파멸 카드가 늘어남")
DOOM_HELP = Text(
    "Each failed search adds a doom card. In the jungle you draw again after a failure, so one turn can add many.",
    "아이템 찾기에 실패할 때마다 파멸 카드가 한 장 늘어나요. "
    "정글에서는 실패하면 다시 뽑으므로 한 차례에 여러 장이 늘 수 있어요.",
)
CARDS_HEADING = Text("Cards", "카드 수")
AVERAGE_GAIN = Text("Spaces that {name} gains, on average", "{name:이/가} 나아갈 칸 수의 평균")
TURN_HELP = Text(
    "This follows every roll, card and search that the turn can bring, and adds up their chances.",
    "이번 차례에 나올 수 있는 굴림과 카드와 아이템 찾기를 빠짐없이 따라가며 확률을 더했어요.",
)
SAMPLED_TURN = Text(
    "With these cards, a turn can go too many ways to count them while you wait. So it was played {samples:,} "
    "times, "
    "with other dice. The 95% interval is {interval}.",
    "이 카드들로는 한 차례에 벌어질 수 있는 일이 너무 많아 바로 다 셀 수 없어요. 그래서 따로 주사위를 굴려 "
    "이번 차례를 {samples:,}번 해 보았어요. 95% 구간은 {interval}예요.",
)
PAWN = Text("Pawn", "말")
FORWARD = Text("Forward", "앞으로")
BACKWARD = Text("Backward", "뒤로")
AVERAGE = Text("Average", "평균")
GAME_ENDS = Text("The game ends this turn", "이번 차례에 게임이 끝남")
ENDING = Text("Ending", "결과")
WINS_NOW = Text("{name} wins", "{name} 승리")
DOOM_WINS = Text("The doom grid fills", "파멸의 칸이 다 참")
PLAY_GOES_ON = Text("Play goes on", "게임이 이어짐")
NUMBER_WINS = Text("exactly {number} wins: {chance}", "{number:이/가} 나오면 승리: {chance}")
GETS_FREE = Text("past the rhino: {chance}", "코뿔소 탈출: {chance}")
AT_STAKE = {
    "F": Text("curse {chance}", "저주 {chance}"),
    "J": Text("jungle {chance}", "정글 {chance}"),
    "R": Text("rhino {chance}", "코뿔소 {chance}"),
}
ALL_LOSE_NOW = Text("all lose this turn: {chance}", "이번 차례에 모두 패배: {chance}")
BREAKING = Text("5 or 8 breaks it: {chance}", "5나 8이면 풀림: {chance}")
FINDING = Text("everyone finds it: {chance}", "모두 찾음: {chance}")

TURN_SAMPLES = 2000
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def explain(explanation: Explanation) -> Work[None]:
    """Fill in the figures of this moment. Those of the next roll are in place by the first pause."""
    known: State = explanation.known
    if known.phase in odds.BEFORE_MOVING:
        _roll(explanation)
    elif known.phase is rules.keep_die:
        yield from _keep(explanation)
        return
    elif known.phase in odds.CURSED:
        _curse(explanation)
    elif known.phase in odds.SEARCHING:
        _search(explanation, known, "search", words.SEARCH_SUCCEEDS)
        explanation.stakes = [FINDING(chance=percent(odds.search_success(known), 0))]
    else:
        return
    if known.phase not in odds.CURSED:
        explanation.assumes = _every_throw(known)
        if known.table.edition.pathfinder and known.phase in odds.BEFORE_MOVING:
            explanation.assumes = KEEPS_AS_STEADY
        yield
        try:
            _turn(explanation, (yield from within(odds.turn_effect(known), QUICK_SLICES)))
        except TooLarge:
            _sampled_turn(explanation, (yield from odds.sampled_effects(known, TURN_SAMPLES)))


def _every_throw(known: State) -> Text | None:
    """What the figures assume at a table where a searcher can stop short of the last throw."""
    return EVERY_THROW if known.table.timed or known.table.real_dice else None


def _faces(labels: Mapping[int, Any], counted: Set[int]) -> Node:
    """Every face of the number die and what it brings. The faces that count are ticked."""
    faces = (
        h(
            "li",
            h("b", face, " ✓" if face in counted else None),
            h("span", label),
            class_=[face in counted and "counts"],
        )
        for face, label in labels.items()
    )
    return h("ul", faces, class_="odds-faces")


def _two_dice(known: State, labels: Mapping[int, Any], counted: Set[int]) -> Node:
    kept, throws = odds.kept_die(known), len(labels) ** 2
    ways = {face: KEPT_IN(space=labels[face], count=kept[face] * throws, throws=throws) for face in labels}
    chance = kept.chance(counted.__contains__)
    total = TICKED_WAYS(count=chance * throws, throws=throws, chance=in_full(chance))
    return h("div", h("p", TWO_DICE(throws=throws)), _faces(ways, counted), h("p", total), class_="stack")


def _die(labels: Mapping[int, Any], counted: Set[int] = frozenset()) -> Node:
    share = FACES_COUNT(
        count=len(counted), faces=len(labels), chance=in_full(Fraction(len(counted), len(labels)))
    )
    equal = FACES_EQUAL(faces=len(labels), chance=in_full(Fraction(1, len(labels))))
    return h(
        "div",
        h("p", equal),
        _faces(labels, counted),
        h("p", share) if counted else None,
        class_="stack",
    )


def _roll(explanation: Explanation) -> None:
    known: State = explanation.known
    seat, rolled = known.current, odds.rolls(known)
    landings = odds.landings(known)
    why = partial(_two_dice, known) if known.table.edition.pathfinder else _die
    explanation.marks = dict(landings)
    labels = {face: _arrival(known, state) for face, state in rolled.items()}
    if known.blocked == seat:
        free = {face for face, state in rolled.items() if state.blocked != seat}
        explanation.add(
            "rhino", words.RHINO_ESCAPE, percent(odds.rhino_escape(known)), partial(why, labels, free)
        )
    kinds = landings.map(known.table.edition.spaces.__getitem__)
    for kind in sorted(
        kinds.keys() - {BLANK} or kinds, key=lambda kind: (kind != CENTRE, -kinds[kind], kind)
    ):
        faces = {face for face, state in rolled.items() if state.space(seat) == kind}
        explanation.add(f"lands {kind}", LANDS_ON[kind], percent(kinds[kind]), partial(why, labels, faces))
    _stakes(explanation, kinds)
    drawing = {state.space(seat): state for state in rolled.values() if state.phase is rules.card_draw}
    for kind, state in sorted(drawing.items()):
        _search(explanation, state, f"search {kind}", SEARCH_ON[kind])


def _keep(explanation: Explanation) -> Work[None]:
    """What the rest of the turn brings with each die. Their buttons get the chance to win, as any choice does."""
    known: State = explanation.known
    explanation.assumes = _every_throw(known)
    rolled = odds.rolls(known)
    for number in known.dice:
        yield
        try:
            effects = yield from within(odds.turn_effect(known, KeepDie(number)), QUICK_SLICES)
        except TooLarge:
            continue
        if rolled[number].result is None:
            one = Explanation(known, explanation.names)
            _turn(one, effects)
            for fact in one.facts:
                label = WITH_DIE(number=number, what=fact.label)
                explanation.add(f"{fact.name} {number}", label, fact.figure, fact.why)


def _stakes(explanation: Explanation, kinds: Distribution[str]) -> None:
    """What matters in a roll. Where every space in reach is as likely as any other, none gets a label."""
    known: State = explanation.known
    if CENTRE in kinds:
        number = known.steps_left(known.current)
        explanation.stakes.append(NUMBER_WINS(number=number, chance=one_in(kinds[CENTRE])))
    if known.blocked == known.current:
        explanation.stakes.append(GETS_FREE(chance=one_in(odds.rhino_escape(known))))
    explanation.stakes += [at(chance=one_in(kinds[kind])) for kind, at in AT_STAKE.items() if kind in kinds]
    usual = Fraction(1, len(rules.NUMBER_DIE))
    explanation.marks = {step: chance for step, chance in explanation.marks.items() if chance != usual}


def _arrival(before: State, after: State) -> Text:
    seat = before.current
    space = WINS if after.result else words.SPACES[after.space(seat)]
    return STAYS_ON(space=space) if after.positions[seat] == before.positions[seat] else space


def _curse(explanation: Explanation) -> None:
    known: State = explanation.known
    breaks, drag = odds.curse_rolls(known), odds.curse_drag(known)
    step = known.positions[known.current]
    explanation.marks = dict(drag.map(lambda back: step - back))
    labels = {face: BREAKS if broke else GOES_BACK for face, broke in breaks.items()}
    why = partial(_die, labels, {face for face in breaks if breaks[face]})
    explanation.add("break", words.CURSE_BREAK, percent(odds.curse_break(known)), why)
    explanation.stakes = [BREAKING(chance=one_in(odds.curse_break(known)))]
    explanation.add("drag", AVERAGE_DRAG, fixed(drag.mean), partial(_drag_tree, drag))


def _drag_tree(drag: Distribution[int]) -> list[Node]:
    *stops, furthest = drag
    forks = [Fork(ROLL_NUMBER(number=n), BACK_BY(count=back), drag[back]) for n, back in enumerate(stops, 1)]
    return [
        h("p", CURSE_FORGETS),
        tree(forks, NO_BREAK, BACK_BY(count=furthest)),
        chances_table(words.CURSE_DRAG, SPACES_HEADING, drag.items()),
    ]


def _search(explanation: Explanation, state: State, name: str, label: Text) -> None:
    explanation.add(
        name, label, percent(odds.search_success(state)), partial(_search_tree, explanation, state)
    )


def _search_tree(explanation: Explanation, state: State) -> list[Node]:
    edition, finds = state.table.edition, odds.first_find(state)
    forks = [
        Fork(explanation.names[seat], SEARCH_FAILS, chance)
        for seat, chance in odds.first_to_fail(state).items()
        if seat is not None
    ]
    misses = FACES - 1 - edition.joker
    one = ONE_SEARCHER(
        misses=misses,
        faces=FACES,
        throws=edition.rolls,
        power=str(edition.rolls).translate(_RAISED),
        fail=percent(finds[0]),
        find=percent(finds.chance()),
    )
    return [h("p", one), h("p", ALL_MUST_FIND), tree(forks, FINDS_IT, ALL_FIND)]


def _turn(explanation: Explanation, effects: Distribution[odds.TurnEnd]) -> None:
    seat = explanation.known.current
    doom = odds.doom_cards(effects)
    explanation.add("doom", DOOM_GROWS, percent(doom.chance()), partial(_doom_table, doom))
    if (all_lose := effects.chance(lambda end: end.all_lose)) >= Fraction(1, 200):
        explanation.stakes.insert(0, ALL_LOSE_NOW(chance=percent(all_lose, 0)))
    gain = signed(odds.moved(effects, seat).mean)
    explanation.add(
        "gain", AVERAGE_GAIN(name=explanation.names[seat]), gain, partial(_pawns, explanation, effects)
    )
    if ends := effects.chance(_ends_game):
        explanation.add("end", GAME_ENDS, percent(ends), partial(_endings, explanation, effects))


def _ends_game(end: odds.TurnEnd) -> bool:
    return end.all_lose or end.winner is not None


def _sampled_turn(explanation: Explanation, effects: Counter[odds.TurnEnd]) -> None:
    seat, samples = explanation.known.current, effects.total()

    def add(name: str, label: Text, figure: str, span: Text | str) -> None:
        why = partial(h, "p", SAMPLED_TURN(samples=samples, interval=span))
        explanation.add(name, label, figure, why, samples)

    doom = Estimate(sum(end.doom > 0 for end in effects.elements()), samples)
    gain = Average.of(Counter(end.moved[seat] for end in effects.elements()))
    ends = Estimate(sum(map(_ends_game, effects.elements())), samples)
    add("doom", DOOM_GROWS, percent(doom.value, 0), interval(doom))
    span = RANGE(low=signed(gain.low), high=signed(gain.high))
    add("gain", AVERAGE_GAIN(name=explanation.names[seat]), signed(gain.value), span)
    if ends.count:
        add("end", GAME_ENDS, percent(ends.value, 0), interval(ends))


def _doom_table(doom: Distribution[int]) -> list[Node]:
    return [h("p", DOOM_HELP), chances_table(words.DOOM_CARDS, CARDS_HEADING, doom.items())]


def _pawns(explanation: Explanation, effects: Distribution[odds.TurnEnd]) -> list[Node]:
    moves = [odds.moved(effects, seat) for seat in range(len(explanation.names))]
    rows = (
        (
            name,
            percent(moved.chance(lambda n: n > 0)),
            percent(moved.chance(lambda n: n < 0)),
            signed(moved.mean),
        )
        for name, moved in zip(explanation.names, moves, strict=True)
    )
    seat = explanation.known.current
    steps = ((signed(count, 0), chance) for count, chance in moves[seat].items())
    return [
        h("p", TURN_HELP),
        table(words.TURN_EFFECT, (PAWN, FORWARD, BACKWARD, AVERAGE), rows),
        chances_table(explanation.names[seat], SPACES_HEADING, steps),
    ]


def _endings(explanation: Explanation, effects: Distribution[odds.TurnEnd]) -> list[Node]:
    def ending(end: odds.TurnEnd) -> Text:
        if end.winner is not None:
            return WINS_NOW(name=explanation.names[end.winner])
        return DOOM_WINS if end.all_lose else PLAY_GOES_ON

    return [
        h("p", TURN_HELP),
        chances_table(words.TURN_EFFECT, ENDING, effects.map(ending).items()),
    ]
