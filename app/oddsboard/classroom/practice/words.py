"""What is said round the exercises. An exercise's own words stand in its function."""

from oddsboard.engine.text import Text

PRACTICE = Text("Practice", "연습 문제")
PRACTICE_ON = Text("Practice: {title}", "연습 문제: {title}")


# Hints that several exercises give
THE_OPPOSITE = Text("That is the chance of the opposite.", "그것은 여사건의 확률입니다.")
