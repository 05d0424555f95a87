"""A seed that no one device picks, and the check of a finished game against it.

Each device pledges a fresh secret share by its hash. Once the pledges are fixed, the guests hand their shares to the
host, and the seed is 128 bits of the hash of all shares. The host's own share stays secret until the game is over.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

from oddsboard.engine.match import Draws, Match
from oddsboard.engine.text import Text

DICE_WERE_FAIR = Text(
    "Dice checked: all {count} draws follow from a seed that this device helped to make, and nobody could pick.",
    "주사위 확인 완료: {count}번의 뽑기가 모두 이 기기가 함께 만든 시드와 맞아요. 아무도 시드를 고를 수 없었어요.",
)
NO_OWN_SHARE = Text(
    "All {count} draws follow from the seed. It holds no share of this device's, which cannot tell who picked it.",
    "{count}번의 뽑기가 모두 시드와 맞아요. 다만 이 기기의 몫은 시드에 없어서, 누가 시드를 골랐는지는 알 수 없어요.",
)
HOST_HAD_A_CHOICE = Text(
    "All {count} draws follow from the seed. But a pledged share was not used, as when a device falls silent, so "
    "the host could have picked among seeds.",
    "{count}번의 뽑기가 모두 시드와 맞아요. 다만 약속한 몫 가운데 쓰이지 않은 것이 있어서, 방장이 시드를 골랐을 "
    "수도 있어요. 응답이 끊긴 기기가 있을 때도 이렇게 돼요.",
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
    again: bool = False
    """Whether the share that it gave before this one never came to a game."""


@dataclass(frozen=True)
class Ending:
    """A finished game's whole record, and what this device found when it checked the dice."""

    match: Match
    fair: bool | None
    """None if nothing is wrong, but this device cannot rule out that the seed was picked."""
    verdict: Text


def is_share(value: object) -> bool:
    """Whether this has the form of a share, which is also that of a pledge."""
    return isinstance(value, str) and re.fullmatch("[0-9a-f]{64}", value) is not None


def pledge_of(share: str) -> str:
    return sha256(share.encode()).hexdigest()


def seed_of(shares: Sequence[str]) -> int:
    return int.from_bytes(sha256(" ".join(shares).encode()).digest()[:16])


def check(match: Match, shares: Sequence[str], deal: Deal | None) -> Ending:
    """Whether the shares are those that were pledged, and every draw of the game follows from them.

    `deal` is None at a device that was not there for it.
    """
    if match.head.seed != seed_of(shares) or (deal and not _were_pledged(shares, deal.pledges)):
        return Ending(match, False, SEED_IS_WRONG)
    draws, state, count = Draws(match.head.seed), match.state_at(0), 0
    for step in match.steps:
        if step.phase.by_chance:
            if step.move != state.outcome(draws[count]):
                return Ending(match, False, DRAW_IS_WRONG(number=step.number))
            count += 1
        state.apply(step.move)
    if deal is None or deal.share not in shares:
        return Ending(match, None, NO_OWN_SHARE(count=count))
    if deal.again or len(shares) < len(deal.pledges):
        return Ending(match, None, HOST_HAD_A_CHOICE(count=count))
    return Ending(match, True, DICE_WERE_FAIR(count=count))


def _were_pledged(shares: Sequence[str], pledges: Sequence[str]) -> bool:
    """Whether these are pledged shares, in order and with the host's."""
    kept = [pledge_of(share) for share in shares]
    return kept[:1] == list(pledges[:1]) and kept == [pledge for pledge in pledges if pledge in kept]
