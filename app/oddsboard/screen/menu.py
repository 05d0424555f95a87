"""The bar above a game, and the menu behind it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from oddsboard.engine.text import Text
from oddsboard.screen import words
from oddsboard.screen.box import box_of
from oddsboard.screen.dialogs import CLOSE, Dialogs
from oddsboard.screen.playback import Playback
from oddsboard.screen.settings import Settings
from oddsboard.screen.site import EditionActions, SiteActions
from oddsboard.screen.tips import Tips
from oddsboard_widgets.controls import dialog, icon_button, segments, switch
from oddsboard_widgets.html import Node, Nodes, button, h
from oddsboard_widgets.icons import icon

LESSON = Text("Lesson", "수업")
BACK_TO_LESSON = Text("Back to the lesson", "수업으로 돌아가기")
ODDS = Text("Odds", "확률")
WHOLE_LOG = Text("Whole log", "전체 기록")
HOME = Text("Home", "처음으로")
UNDO = Text("Undo", "되돌리기")
MENU = Text("Menu", "메뉴")
RULES = Text("Rules", "규칙")
SHARE = Text("Share", "공유")
EXPORT = Text("Save to a file", "파일로 저장")
OPEN_IN_NOTEBOOK = Text("Open in notebook", "노트북에서 열기")
PRINT_EDITION = Text("Print and play", "인쇄해서 하기")
SET_UP_EDITION = Text("New game with these rules", "이 규칙으로 새 게임")
SOUND = Text("Sound", "소리")
TIPS = Text("Tips", "도움말")
SPEED = Text("Speed", "속도")
SLOW = Text("Slow", "느리게")
NORMAL = Text("Normal", "보통")
FAST = Text("Fast", "빠르게")
INSTANT = Text("Instant", "즉시")
FIGURES = Text("Chances on choices", "선택지의 승률")
BEFORE_MOVING = Text("Before I move", "두기 전에")
AFTER_MOVING = Text("After I move", "둔 뒤에")
LANGUAGE = Text("Language", "언어")
THEME = Text("Theme", "화면")
AUTO = Text("Automatic", "자동")
LIGHT = Text("Light", "밝게")
DARK = Text("Dark", "어둡게")

_CHOICES: dict[str, tuple[Text, dict[str, Any]]] = {
    "figures": (FIGURES, {"before": BEFORE_MOVING, "after": AFTER_MOVING}),
    "speed": (
        SPEED,
        {"slow": SLOW, "normal": NORMAL, "fast": FAST, "instant": INSTANT},
    ),
    "language": (
        LANGUAGE,
        {"en": h("span", "English", lang="en"), "ko": h("span", "한국어", lang="ko")},
    ),
    "theme": (THEME, {"auto": AUTO, "light": LIGHT, "dark": DARK}),
}
_SITE_ACTIONS = (
    "home",
    "share",
    "export",
    "open_in_notebook",
    "play_again",
    "print_edition",
    "set_up_edition",
)


class Menu:
    def __init__(
        self,
        playback: Playback[Any],
        own_entries: Callable[[], Any],
        tips: Tips,
        dialogs: Dialogs,
        settings: Settings,
        site: SiteActions | None,
    ) -> None:
        self._playback, self._own_entries, self._tips, self._dialogs = playback, own_entries, tips, dialogs
        self._settings, self._site = settings, site
        self.lesson: str | None = None
        """The route of a lesson to lead back to, in place of the home page."""

    def bar(self, in_place_of_undo: Nodes | None = None) -> Node:
        playback, site = self._playback, self._site
        return h(
            "div",
            self._way_out(),
            h("h1" if site else "b", playback.wording.title, class_="title"),
            switch(ODDS, self._settings.odds, "set", "odds"),
            in_place_of_undo
            or icon_button("undo", UNDO, "undo", playback.count, aria_disabled=not playback.may_undo),
            icon_button("menu", MENU, "open", "menu"),
            class_="bar",
            region="bar",
        )

    def _way_out(self) -> Node | None:
        if self.lesson is None:
            return icon_button("home", HOME, "site", "home") if self._site else None
        label = h("span", LESSON)
        return h(
            "a",
            icon("back"),
            label,
            href=f"#/{self.lesson}",
            aria_label=BACK_TO_LESSON,
            class_="button quiet out",
        )

    @property
    def _site_with_the_record(self) -> SiteActions | None:
        return None if self._playback.driver.is_live else self._site

    def menu_dialog(self) -> Node:
        site, settings = self._site_with_the_record, self._settings
        hides_secrets = self._playback.driver.travels_by_link and not self._playback.feed.latest.known.result
        has_notebook = site and site.notebooks and not hides_secrets
        entries = [
            entry("book", RULES, "open", "rules"),
            entry("replay", words.REPLAY, "replay", True),
            entry("notebook", WHOLE_LOG, "odds", "review", "log"),
            site and entry("share", SHARE, "site", "share"),
            site and entry("download", EXPORT, "site", "export"),
            has_notebook and entry("chart", OPEN_IN_NOTEBOOK, "site", "open_in_notebook"),
            self._own_entries(),
        ]
        switches = (
            switch(SOUND, not settings.muted, "sound"),
            switch(TIPS, self._tips.wanted, "guide"),
        )
        choices = (
            h(
                "div",
                h("b", label),
                segments(label, values, getattr(settings, name), "set", name),
                class_="field",
            )
            for name, (label, values) in _CHOICES.items()
        )
        pairs = h("div", entries, class_="pairs"), h("div", switches, class_="pairs")
        return dialog(MENU, pairs, choices, close=CLOSE, key="menu")

    def rules_dialog(self) -> Node:
        setup = self._playback.setup
        rulebook = box_of(setup.spec).rulebook(setup.edition, setup.options, "h3")
        uses = isinstance(self._site_with_the_record, EditionActions) and h(
            "div",
            entry("print", PRINT_EDITION, "site", "print_edition"),
            entry("plus", SET_UP_EDITION, "site", "set_up_edition"),
            class_="pairs",
        )
        return dialog(RULES, uses, rulebook, close=CLOSE, key="rules", class_="wide")

    def on_set(self, name: str, value: Any) -> None:
        self._settings.param.update({name: value})

    def on_sound(self, wanted: bool) -> None:
        self._settings.muted = not wanted

    def on_site(self, action: str) -> None:
        if self._site and action in _SITE_ACTIONS:
            self._dialogs.on_close()
            getattr(self._site, action)()


def entry(picture: str, label: Text, name: str, *arguments: Any) -> Node:
    return button([icon(picture), label], name, *arguments)
