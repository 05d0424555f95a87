"""The dice, the prompt and the choices of whoever must move, as a widget."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import param

from oddsboard_widgets import pieces
from oddsboard_widgets.components.component import Component
from oddsboard_widgets.controls import icon_button
from oddsboard_widgets.data import Choice, Face
from oddsboard_widgets.html import Node, Phrase, h

PICK = Phrase("Pick a space on the board", "게임판에서 칸을 골라요")
PREVIOUS = Phrase("Previous space", "이전 칸")
NEXT = Phrase("Next space", "다음 칸")


class Controls(Component):
    """A prompt with dice beside it, and a button for each choice. `value` is the one that was made last.

    >>> controls = Controls(prompt="Roll or hold?", choices=["Roll", "Hold"], dice=[4])
    """

    value: Any = param.Parameter(doc="The choice that was made last. Watchers hear of each tap.")
    prompt: Any = param.Parameter(doc="Who must do what.")
    stakes: Any = param.Parameter(doc="Markup for under the prompt: what matters in this move.")
    dice: Any = param.ClassSelector(
        default=(), class_=(list, tuple), doc="Each die: its number, or a `Face`."
    )
    throw: Any = param.Parameter(doc="The dice tumble whenever this takes a new value, other than None.")
    choices: Any = param.ClassSelector(
        default=(), class_=(list, tuple), doc="Each one: a value, or a `Choice`."
    )
    step = param.Integer(
        default=0, doc="A tap counts only if this has not changed since its button was drawn."
    )
    picked: Any = param.Parameter(
        doc="Among choices that are made on a board, the space that waits to be confirmed."
    )
    tools: Any = param.Parameter(doc="Markup for after the choices, such as a Hint button.")
    notes: Any = param.Parameter(doc="Markup for below them.")

    @property
    def _choices(self) -> list[Choice]:
        return [choice if isinstance(choice, Choice) else Choice(choice) for choice in self.choices]

    def in_words(self) -> str:
        return f"Controls(prompt={str(self.prompt)!r}, choices={[choice.value for choice in self._choices]})"

    @param.depends("prompt", "stakes", "dice", "throw", "choices", "step", "picked", "tools", "notes")
    def draw(self) -> Node:
        faces = (die if isinstance(die, Face) else Face(die) for die in self.dice)
        tumbling = self.throw is not None
        dice = (
            pieces.die(f.value, f.sides, (self.throw, n), tumbling, f.picture) for n, f in enumerate(faces)
        )
        line = h(
            "div",
            dice,
            h("div", h("p", self.prompt, class_="prompt"), self.stakes, class_="said"),
            class_="line",
        )
        on_board = [choice for choice in self._choices if choice.space is not None]
        listed = [choice for choice in self._choices if choice.space is None]
        buttons: Any = [pieces.choice(choice, self.step) for choice in listed]
        if listed and all("key" in choice.look for choice in listed):
            buttons = h("div", buttons, class_="real-dice")
        picker = self._picker(on_board) if on_board else None
        choices = h("div", picker, buttons, self.tools, class_=["choices", len(listed) > 2 and "many"])
        return h("div", line, choices, self.notes, class_="controls", region="controls")

    def _picker(self, choices: Sequence[Choice]) -> Node:
        """The button that confirms the space that is picked, between arrows that lead to the others."""
        spaces = [choice.space for choice in choices]
        if self.picked in spaces:
            place = spaces.index(self.picked)
            before, after = spaces[place - 1], spaces[(place + 1) % len(spaces)]
            confirm = pieces.choice(choices[place], self.step, id="confirm")
        else:
            before, after, confirm = spaces[-1], spaces[0], h("p", PICK)
        back = icon_button("back", PREVIOUS, "pick", before, key="before")
        return h(
            "div", back, confirm, icon_button("forward", NEXT, "pick", after, key="after"), class_="picker"
        )

    def on_act(self, step: int, sent: Any) -> None:
        if step == self.step:
            values = (choice.value for choice in self._choices if pieces.token(choice.value) == sent)
            self.report("value", next(values, sent))

    def on_pick(self, space: Any) -> None:
        self.report("picked", space)
