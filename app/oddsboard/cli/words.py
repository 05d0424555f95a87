"""The words of the command line."""

from oddsboard.engine.text import Text

ABOUT = Text("Two Korean board games that show their true odds.", "진짜 확률을 보여 주는 보드게임 두 가지.")
HELP_HELP = Text("show this help", "이 도움말을 봅니다")
VERSION_HELP = Text("show the version", "버전을 봅니다")
STOPPED = Text("Stopped.", "중단했습니다.")

# Wrong arguments
BAD_USAGE = Text("{problem} See: {command} --help", "{problem} 도움말: {command} --help")
ARGUMENT_MISSING = Text("This is missing: {names}.", "빠진 인자가 있습니다: {names}.")
ARGUMENT_UNKNOWN = Text("This is not understood: {names}.", "알 수 없는 인자입니다: {names}.")
VALUE_MISSING = Text("{name} needs a value.", "{name} 뒤에 값이 와야 합니다.")
VALUE_NOT_WHOLE = Text(
    "{name} must be a whole number, not {value}.", "{name}: 정수여야 합니다. 받은 값: {value}."
)
VALUE_UNKNOWN = Text(
    "{name} cannot be {value}. Choose from: {names}.",
    "{name}: 알 수 없는 값입니다: {value}. 다음 중에서 고르세요: {names}.",
)
ONE_OR_THE_OTHER = Text("Give {name} or {other}, not both.", "{name}, {other} 중 하나만 주세요.")
