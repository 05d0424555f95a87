import re

import pytest

from oddsboard import OddsboardError
from oddsboard.classroom.link import ClassLink


def pupils_route(tab):
    return next(route for route in tab.links if route.startswith("lessons/"))


def projector_route(tab):
    return next(route for route in tab.links if "/class?" in route)


def test_the_link_fixes_language_and_rules_on_a_pupils_device(site, other_site):
    tab = (
        site.open("teach/search")
        .send("language", "ko")
        .send("rule", "rolls", "7")
        .send("rule", "joker", False)
    )
    route = pupils_route(tab.send("exact", "hidden"))
    assert f'value="https://school.example/#/{route}"'.replace("&", "&amp;") in tab.markup
    pupil = other_site.open(route)
    assert other_site.settings.language == "ko"
    assert "7번 던질 수 있고" in pupil.text
    assert "밧줄은 한 면뿐" in pupil.text
    assert not pupil.page.progress.unlocked


def test_coming_back_shows_the_link_that_the_class_has(site):
    route = pupils_route(site.open("teach/curse").send("same_dice", True))
    assert pupils_route(site.open("teach/curse")) == route


def test_a_pupil_stays_under_the_link_and_is_led_to_no_answer_key(site):
    query = "?v=1&class=5&exact=hidden&city=hidden"
    seen, waiting = set(), [f"lessons/curse{query}"]
    while waiting:
        seen.add(route := waiting.pop())
        if not re.match(r"practice/\w+/", route):  # each numbered set leads to the next
            waiting += set(site.open(route).links) - seen
    assert len(seen) > 10
    assert all(route.endswith(query) and not route.startswith(("teach", "lab/city")) for route in seen)


def test_the_list_links_to_every_lesson_and_names_its_sources(site):
    tab = site.open("lessons")
    assert len([route for route in tab.links if re.fullmatch(r"(lessons|teach)/\w+", route)]) >= 16
    assert "CCSS" not in tab.text + site.open("lessons?class=3&unit=middle").text
    for shown in (site.open("teach/curse"), site.open("teach/curse/guide")):
        assert "9수04-06" in shown.text
        assert "secondary sources" in shown.text


@pytest.mark.parametrize(
    "query",
    ["v=1&amp;class=5&amp;rolls=3", "class=5&ROLLS=3).", "v=1&class=5&rolls=3&utm_source=chat&fbclid=x"],
)
def test_a_link_survives_chat_programs(query):
    assert ClassLink.read(query) == ClassLink(class_number=5, rules={"rolls": 3})


@pytest.mark.parametrize(
    ("route", "cause"),
    [
        ("lessons/curze", "curse"),
        ("teach/curse/answers", "no page"),
        ("lessons/curse?v=2&colour=red", "newer"),
        ("lessons/curse?rols=3", "rolls"),
        ("lessons/curse?rolls=0", "rolls"),
        ("lessons/curse?rolls=3.5", "rolls"),
        ("lessons/curse?joker=maybe", "joker"),
        ("lessons/curse?lang=fr", "lang"),
        ("lessons/loaded?die=61", "die"),
        ("lab/city?salary=55", "multiple of 10"),
        ("lab/city?city=hidden", "leaves out The City"),
    ],
)
def test_a_bad_address_names_its_cause(site, route, cause):
    with pytest.raises(OddsboardError, match=cause):
        site.open(route)


def test_a_slider_names_the_lessons_own_default_beside_the_games(site):
    tab = site.open("teach/search").fill("Doom slots", 4, "slider")
    assert "Throws in a search 4 (lesson: 4, game: 7)" in tab.text
    assert "Doom slots 4 (usually 10)" in tab.text
    assert "four" not in site.open("teach/search/guide?rolls=9&joker=false").text.partition("You need")[0]


def test_exact_values_are_one_choice(site):
    tab = site.open("teach/curse")
    assert "exact" not in pupils_route(tab)
    for when in ("hidden", "shown"):
        assert re.findall(r"exact=(\w+)", pupils_route(tab.fill("Exact values", when, "combobox"))) == [when]


@pytest.mark.parametrize(
    ("route", "has_city"),
    [
        ("seven", False),
        ("either", False),
        ("curse?unit=middle", False),
        ("duel", False),
        ("either?unit=high", True),
    ],
)
def test_a_new_link_for_young_pupils_leaves_out_the_game_for_older_ones(site, route, has_city):
    assert ("city" in site.open(f"teach/{route}").page.link.games) == has_city
    tab = site.open("teach/seven").click("The City That Never Sleeps (ages 15 and up)", "switch")
    assert ("city" in tab.page.link.games) != has_city


def test_a_setting_shows_only_where_it_changes_something(site):
    settings = ("ages 15 and up", "Mystery die", "Doom slots", "Salary")
    shown = {
        name: [setting for setting in settings if setting in site.open(f"teach/{name}").text]
        for name in ("seven", "curse", "loaded")
    }
    assert shown == {
        "seven": ["ages 15 and up"],
        "curse": ["Doom slots"],
        "loaded": ["Mystery die", "Doom slots"],
    }


def test_changing_the_throws_says_where_the_results_are(site):
    site.open(projector_route(site.open("teach/search"))).enter("1 20 7", "2 20 9")
    tab = site.open("teach/search").fill("Throws in a search", 6, "slider")
    for shown in (tab, site.open(tab.page.link.route("teach/search/class"))):
        assert "2 results made with 4 throws and the joker" in shown.text
        assert "16/40" in site.open(shown.find("link", "Show those results").get("href")[2:]).text


def test_a_new_link_or_an_earlier_one_stays_after_a_reload(site):
    first = site.open("teach/curse").page.link
    second = site.open(first.route("teach/curse")).click("New class").page.link
    assert site.reload().page.link == second != first
    site.reload().send("class", str(first.class_number))
    assert site.reload().page.link == first


def test_what_the_class_sees_is_in_its_language_and_the_teachers_own_stays(site):
    tab = site.open("teach/curse").send("language", "ko")
    for route in tab.links:
        if "lang=ko" in route:
            assert site.open(route).page.language == "ko"
    assert len([route for route in tab.links if "lang=ko" in route]) >= 4
    assert (site.settings.language, site.open("teach/curse").page.language) == ("en", "en")
