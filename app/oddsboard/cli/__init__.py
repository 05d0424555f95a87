"""The `oddsboard` command. Each module in `COMMANDS` adds its own subcommands."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from importlib import import_module, metadata

from oddsboard.cli import terminal
from oddsboard.cli.parser import Parser
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.text import Text

ABOUT = Text("Two Korean board games that show their true odds.", "진짜 확률을 보여 주는 보드게임 두 가지.")
VERSION_HELP = Text("show the version", "버전을 봅니다")
STOPPED = Text("Stopped.", "중단했습니다.")

COMMANDS = ("site", "simulate", "train", "check")
"""Modules of this package, each with `add_commands(parser)`. They import what is slow only when they run."""

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and give the exit status. A user's mistake is one message and status 1."""
    terminal.prepare()
    try:
        parser = _parser()
        given = parser.parse_args(arguments)
        if "run" in given:
            given.run(given)
        else:
            parser.print_help()
        sys.stdout.flush()
    except OddsboardError as error:
        terminal.warn(error.text)
        return 1
    except KeyboardInterrupt:
        terminal.warn(STOPPED)
        return INTERRUPTED
    except BrokenPipeError:  # the reader left, as `head` does; Python would complain again on exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0


def _parser() -> Parser:
    parser = Parser("oddsboard", ABOUT)
    version = f"oddsboard {metadata.version('oddsboard')}"
    parser.option("--version", VERSION_HELP, action="version", version=version)
    for name in COMMANDS:
        import_module(f"{__name__}.{name}").add_commands(parser)
    return parser
