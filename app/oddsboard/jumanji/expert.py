"""Jumanji's `expert`, and its reasons."""

from collections.abc import Sequence

from oddsboard.engine.moves import Action
from oddsboard.engine.text import Text
from oddsboard.expert import Expert
from oddsboard.jumanji import judging
from oddsboard.jumanji.bots import steady
from oddsboard.jumanji.moves import KeepDie, SendRhino
from oddsboard.jumanji.state import JumanjiState

BLOCK = Text(
    "Block {name}, who is {steps} {steps:step|steps} from the centre.",
    "가운데까지 {steps}칸 남은 {name:을/를} 코뿔소로 막으세요.",
)
KEEP_BLOCKING = Text(
    "Leave the rhino. It already holds up {name}, and moving it would set them free.",
    "코뿔소를 그대로 두세요. 이미 {name:을/를} 막고 있고, 옮기면 풀려나요.",
)
BLOCK_NOBODY = Text(
    "Leave the rhino. Blocking someone would not help you now.",
    "코뿔소를 그대로 두세요. 지금은 누구를 막아도 도움이 되지 않아요.",
)
KEEP = Text(
    "Keep the {number}. It leaves you {steps} {steps:step|steps} from the centre.",
    "{number:을/를} 고르세요. 가운데까지 {steps}칸이 남아요.",
)
KEEP_AND_WIN = Text("Keep the {number}, and you win.", "{number:을/를} 고르면 바로 이겨요.")


def explain(known: JumanjiState, action: Action, names: Sequence[Text]) -> Text:
    if isinstance(action, KeepDie):
        moved = known.copy()
        moved.apply(action)
        steps = moved.steps_left(known.actor)
        return (KEEP if steps else KEEP_AND_WIN)(number=action.number, steps=steps)
    if isinstance(action, SendRhino):
        return BLOCK(name=names[action.seat], steps=known.steps_left(action.seat))
    if known.blocked is None or known.blocked == known.actor:
        return BLOCK_NOBODY
    return KEEP_BLOCKING(name=names[known.blocked])


expert = Expert(habit=steady, explain=explain, judge=judging.fitting_judge)
