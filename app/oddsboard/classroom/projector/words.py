"""The words of the presenter."""

from oddsboard.classroom.words import STEP_NAMES

SECTIONS = {
    "scene": STEP_NAMES["predict"],
    "predictions": STEP_NAMES["predict"],
    "roll": STEP_NAMES["roll"],
    "simulation": STEP_NAMES["simulate"],
    "results": STEP_NAMES["pool"],
    "explanation": STEP_NAMES["explain"],
    "quiz": STEP_NAMES["check"],
}
"""Each kind of slide, as addresses name it, and the pupils' step that it belongs to."""
