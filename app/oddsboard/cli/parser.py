"""argparse, with our words and our kind of error."""

from __future__ import annotations

import argparse
import re
from collections.abc import Callable
from functools import cached_property
from typing import Any, NoReturn

from oddsboard.cli import terminal
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.text import Text

HELP_HELP = Text("show this help", "이 도움말을 봅니다")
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

_COMPLAINTS = {
    r"the following arguments are required: (?P<names>.*)": ARGUMENT_MISSING,
    r"unrecognized arguments: (?P<names>.*)": ARGUMENT_UNKNOWN,
    r"argument (?P<name>\S+): expected (at least )?one argument": VALUE_MISSING,
    r"argument (?P<name>\S+): invalid int value: (?P<value>.*)": VALUE_NOT_WHOLE,
    r"argument (?P<name>\S+): invalid choice: (?P<value>.*) \(choose from (?P<names>.*)\)": VALUE_UNKNOWN,
}
"""argparse speaks only English, so its usual complaints are recognised and said again."""


def _help(text: Text) -> str:
    return text.say(terminal.language()).replace("%", "%%")


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, about: Text, **more: Any) -> None:
        super().__init__(prog, description=about.say(terminal.language()), add_help=False, **more)
        self.add_argument("-h", "--help", action="help", help=_help(HELP_HELP))

    @cached_property
    def _commands(self) -> Any:
        return self.add_subparsers(metavar="COMMAND")

    def command(self, name: str, about: Text, run: Callable[[argparse.Namespace], None]) -> Parser:
        """Add a subcommand. `run` gets its arguments, and raises an `OddsboardError` to fail."""
        parser: Parser = self._commands.add_parser(name, help=_help(about), about=about)
        parser.set_defaults(run=run)
        return parser

    def option(self, name: str, about: Text, **more: Any) -> None:
        """`add_argument`, with help in the reader's language."""
        self.add_argument(name, help=_help(about), **more)

    def error(self, message: str) -> NoReturn:
        known = (
            text(**found.groupdict())
            for rule, text in _COMPLAINTS.items()
            if (found := re.match(rule, message))
        )
        raise OddsboardError(BAD_USAGE(problem=next(known, f"{message}."), command=self.prog))
