"""One page in several views."""

from oddsboard_widgets.html import h
from oddsboard_widgets.page import Page


class Counter(Page):
    count = played = 0

    def render(self):
        return h("p", self.count)

    def on_add(self):
        self.count += 1
        self.frame(100)

    def on_played(self):
        self.played += 1


class View:
    def __init__(self, page):
        self.drawings = []
        page.attach(self)
        page.receive("hello")

    def send_drawing(self, drawing):
        self.drawings.append(drawing)


def test_views_of_one_page_stay_in_step_and_an_animation_ends_once():
    page = Counter()
    one, other = View(page), View(page)
    page.receive("add")
    first = one.drawings[-1]
    assert first == other.drawings[-1]
    assert "<p>1</p>" in first["frames"][0]["regions"][""]
    page.receive("played", first["number"])
    page.receive("add")
    page.receive("played", first["number"])  # the slower view
    assert page.played == 1

    page.detach(one)
    page.receive("played", other.drawings[-1]["number"])
    assert page.played == 2
    assert one.drawings[-1]["number"] < other.drawings[-1]["number"]


def test_a_slice_that_every_view_asks_for_is_given_once():
    page = Counter()
    one, _ = View(page), View(page)
    page.work("endless", iter(int, 1))
    page.refresh()
    asked = one.drawings[-1]
    for _ in range(2):
        page.receive("slice", asked["number"])
    assert [drawing["more"] for drawing in one.drawings[one.drawings.index(asked) :]] == [True, True]


def test_the_first_frame_leaves_before_the_others_are_drawn_and_only_the_last_ends_the_animation():
    class Thrice(Counter):
        def on_add(self):
            for _ in range(3):
                super().on_add()

    page = Thrice()
    view = View(page)
    page.receive("add")
    early, rest = view.drawings[1:]
    assert (len(early["frames"]), len(rest["frames"])) == (1, 2)
    page.receive("played", early["number"])  # a quick browser has run out of frames
    assert page.played == 0
    page.receive("played", rest["number"])
    assert page.played == 1
