"""A seed that no one device picks, and the check of a finished game against it.

Each device pledges a secret share by its hash. Once the pledges are fixed, the guests hand their shares to the host,
and the seed is 128 bits of the hash of all shares. The host's own share stays secret until the game is over.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

from oddsboard.engine.match import Draws, Match
from oddsboard.engine.text import Text

DICE_WERE_FAIR = Text(
    "Dice checked: all {count} draws follow from a seed that {devices} {devices:device|devices} made, "
    "this one among them.",
    "주사위 확인 완료: {count}번의 뽑기가 모두 이 기기를 포함한 {devices}대가 함께 만든 시드와 맞아요.",
)
DICE_FOLLOW_SEED = Text(
    "Dice checked: all {count} draws follow from the seed. This device came too late to help make that seed.",
    "주사위 확인 완료: {count}번의 뽑기가 모두 시드와 맞아요. 이 기기는 늦게 들어와서 시드를 함께 만들지는 못했어요.",
)
SEED_IS_WRONG = Text(
    "The dice fail the check: the seed is not the one that was pledged before the game.",
    "주사위 확인 실패: 시드가 게임 전에 약속한 것과 달라요.",
)
DRAW_IS_WRONG = Text(
    "The dice fail the check: step {number} does not follow from the seed.",
    "주사위 확인 실패: {number}번째 수가 시드와 맞지 않아요.",
)


@dataclass(frozen=True)
class Deal:
    """What a device knew before the first step: every pledge, the host's first, and its own share."""

    pledges: Sequence[str]
    share: str


@dataclass(frozen=True)
class Ending:
    """A finished game's whole record, and what this device found when it checked the dice."""

    match: Match
    fair: bool
    verdict: Text


def is_share(value: object) -> bool:
    """Whether this has the form of a share, which is also that of a pledge."""
    return isinstance(value, str) and re.fullmatch("[0-9a-f]{64}", value) is not None


def pledge_of(share: str) -> str:
    return sha256(share.encode()).hexdigest()


def seed_of(shares: Sequence[str]) -> int:
    return int.from_bytes(sha256(" ".join(shares).encode()).digest()[:16])


def check(match: Match, shares: Sequence[str], deal: Deal | None) -> tuple[bool, Text]:
    """Whether the shares are those that were pledged, and every draw of the game follows from them.

    A device that came too late for the deal can check the draws, but cannot know who chose the seed.
    """
    if match.head.seed != seed_of(shares) or (deal and not _kept_pledges(shares, deal.pledges)):
        return False, SEED_IS_WRONG
    draws, state, count = Draws(match.head.seed), match.state_at(0), 0
    for step in match.steps:
        if step.phase.by_chance:
            if step.move != state.outcome(draws[count]):
                return False, DRAW_IS_WRONG(number=step.number)
            count += 1
        state.apply(step.move)
    if deal is None or deal.share not in shares:
        return True, DICE_FOLLOW_SEED(count=count)
    return True, DICE_WERE_FAIR(count=count, devices=len(shares))


def _kept_pledges(shares: Sequence[str], pledges: Sequence[str]) -> bool:
    """Whether these are the pledged shares, in order and with the host's. A guest that fell silent is left out."""
    kept = [pledge_of(share) for share in shares]
    return kept[:1] == list(pledges[:1]) and kept == [pledge for pledge in pledges if pledge in kept]
