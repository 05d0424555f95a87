"""argparse, with our words and our kind of error."""

from __future__ import annotations

import argparse
import re
from collections.abc import Callable
from functools import cached_property
from typing import Any, NoReturn

from oddsboard.cli import terminal, words
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.text import Text

_COMPLAINTS = {
    r"the following arguments are required: (?P<names>.*)": words.ARGUMENT_MISSING,
    r"unrecognized arguments: (?P<names>.*)": words.ARGUMENT_UNKNOWN,
    r"argument (?P<name>\S+): expected (at least )?one argument": words.VALUE_MISSING,
    r"argument (?P<name>\S+): invalid int value: (?P<value>.*)": words.VALUE_NOT_WHOLE,
    r"argument (?P<name>\S+): invalid choice: (?P<value>.*) \(choose from (?P<names>.*)\)": words.VALUE_UNKNOWN,
}
"""argparse speaks only English, so its usual complaints are recognised and said again."""


def _help(text: Text) -> str:
    return text.say(terminal.language()).replace("%", "%%")


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, about: Text, **more: Any) -> None:
        super().__init__(prog, description=about.say(terminal.language()), add_help=False, **more)
        self.add_argument("-h", "--help", action="help", help=_help(words.HELP_HELP))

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
        raise OddsboardError(words.BAD_USAGE(problem=next(known, f"{message}."), command=self.prog))
