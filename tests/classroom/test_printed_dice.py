import re
from collections import Counter

from oddsboard.classroom.sheets.dice import NET, TABS
from oddsboard.classroom.sheets.page import PLAN


def folded():
    """Where each corner of the net lands on the octahedron whose corners are ±1, ±2 and ±3."""
    corners = dict(zip(NET[1], (1, 2, 3), strict=True))
    done = [set(NET[1])]
    while len(done) < len(NET):
        face, old = next(
            (f, d) for f in map(set, NET.values()) for d in done if f not in done and len(f & d) == 2
        )
        (new,), (opposite,) = face - old, old - face
        corners[new] = -corners[opposite]
        done.append(face)
    return corners


def test_the_net_folds_into_a_die_whose_opposite_faces_make_nine():
    corners = folded()
    faces = {frozenset(corners[point] for point in face): number for number, face in NET.items()}
    assert sorted(faces.values()) == list(range(1, 9))
    assert {number + faces[frozenset(-corner for corner in face)] for face, number in faces.items()} == {9}


def test_each_seam_has_one_tab():
    corners = folded()
    edges = Counter(frozenset((face[n - 1], face[n])) for face in NET.values() for n in range(3))
    seams = {frozenset(map(corners.get, edge)) for edge, faces in edges.items() if faces == 1}
    assert Counter(frozenset(map(corners.get, tab)) for tab in TABS) == Counter(seams)


def test_three_coins_give_each_number_in_one_way(site):
    rows = re.findall(r"((?:. (?:Heads|Tails) ){3})(\d)", site.open("dice").text)
    assert len({coins for coins, _ in rows}) == 8
    assert [number for _, number in rows] == list("12345678")


def test_the_guides_timings_fill_the_lesson():
    assert sum(minutes for minutes, _ in PLAN.values()) == 45
