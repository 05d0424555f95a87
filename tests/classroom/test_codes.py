from itertools import combinations
from random import Random

import pytest

from oddsboard import OddsboardError
from oddsboard.classroom import lessons
from oddsboard.classroom.results import codes
from oddsboard.classroom.results.codes import Code, codes_in, is_code, read_code
from oddsboard.classroom.tally import METHODS, GroupResult, Said, TrialTally

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


def random_codes(count, most_trials=10_000):
    rng = Random(1)
    for _ in range(count):
        trials = rng.randint(1, most_trials)
        entry = GroupResult(
            str(rng.randint(1, 99)), rng.choice(METHODS), TrialTally(trials, rng.randint(0, 4 * trials))
        )
        yield Code(rng.randint(1, codes.LESSON_NUMBERS - 1), rng.randrange(codes.VARIANTS), entry)


def test_a_code_reads_back_and_has_twelve_characters():
    for code in random_codes(2000):
        assert read_code(str(code)) == code
        assert len(str(code).replace("-", "")) == 12


def test_a_huge_tally_makes_a_longer_code():
    for code in random_codes(200, 1_000_000):
        assert read_code(str(code)) == code


def test_every_lesson_and_setting_has_room_in_a_code():
    for kind in lessons.every():
        assert kind.number < codes.LESSON_NUMBERS
        assert len(kind._variants()) <= codes.VARIANTS
        assert all(kind.of_variant(n).variant == n for n in range(len(kind._variants())))


def test_any_wrong_swapped_or_dropped_character_is_caught():
    for code in random_codes(10):
        right = str(code).replace("-", "")
        wrong = {right[:n] + letter + right[n + 1 :] for n in range(12) for letter in ["", *ALPHABET]}
        for a, b in combinations(range(12), 2):
            wrong.add(right[:a] + right[b] + right[a + 1 : b] + right[a] + right[b + 1 :])
        assert [typed for typed in wrong if is_code(typed)] == [right]


def test_a_code_survives_the_ways_that_people_type_it():
    hangul = str.maketrans("ABCDEFGHJKMNPQRSTVWXYZ", "ㅁㅠㅊㅇㄷㄹㅎㅗㅓㅏㅡㅜㅔㅂㄱㄴㅅㅍㅈㅌㅛㅋ")
    for code in random_codes(200):
        text = str(code)
        full_width = "".join(chr(ord(letter) + 0xFEE0) for letter in text)
        ways = [text.lower(), text.replace("-", ""), f" {text.replace('-', ' ')}\n", text.replace("-", "–")]
        ways += [text.replace("0", "O").replace("1", "l"), full_width, text.translate(hangul)]
        assert {read_code(typed) for typed in ways} == {code}


def test_a_korean_keyboard_may_have_joined_the_letters_into_syllables():
    assert codes._letters("간-왜ㄳ") == "RKSDH0RT"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("X59W-REJC-ECNB", "typo"),
        ("X59W-REJC", "8 characters"),
        ("X59W-REJC-ECN!", "'!'"),
        ("", "0 characters"),
    ],
)
def test_a_bad_code_names_its_cause(typed, cause):
    with pytest.raises(OddsboardError, match=cause):
        read_code(typed)


def test_a_code_of_a_later_format_says_so(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(codes, "METHODS", (*METHODS, "later"))
        text = str(Code(1, 0, GroupResult("1", "later", TrialTally(1, 1))))
    with pytest.raises(OddsboardError, match="newer"):
        read_code(text)


def test_codes_are_found_in_a_chat():
    one, two = map(str, random_codes(2))
    assert codes_in(f"[미나] [오후 2:31] 저희는{one}이고 {two.lower()}입니다") == [one, two.lower()]


def test_an_exit_code_holds_both_tallies_the_prediction_and_the_answers_in_twenty_characters():
    rng = Random(2)
    for most_by_hand, most_simulated, longest in ((60, 11_000, 20), (5000, 100_000, 28)):
        for _ in range(500):
            said = Said(rng.randint(0, 1000) / 10, tuple(rng.randint(-1, 3) for _ in range(3)))
            sizes = {"hand": most_by_hand, rng.choice(METHODS[1:]): most_simulated}
            entries = [
                GroupResult("99", method, TrialTally(n := rng.randint(1, most), rng.randint(0, 3 * n)), said)
                for method, most in sizes.items()
            ][rng.choice([slice(1), slice(1, 2), slice(2)])]
            code = Code(23, 63, *entries)
            assert (read_code(str(code)), read_code(str(code)).entry.said) == (code, said)
            assert 20 <= len(str(code).replace("-", "")) <= longest
            assert codes_in(f"ours is {code}, thanks") == [str(code)]
