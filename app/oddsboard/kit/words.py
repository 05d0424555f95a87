"""What the kit says: on the screen that any game gets, and to an author who has made a mistake."""

from oddsboard.engine.text import Text

DID = Text("{name}: {what}", "{name}: {what}")
