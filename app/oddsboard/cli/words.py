"""The words of the command line."""

from oddsboard.engine.text import Text

# Wrong arguments
VALUE_MISSING = Text("{name} needs a value.", "{name} 뒤에 값이 와야 합니다.")
