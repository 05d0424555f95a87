"""`python -m oddsboard` is the `oddsboard` command."""

import sys

from oddsboard.cli import main

if __name__ == "__main__":
    sys.exit(main())
