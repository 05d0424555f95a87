"""Which kind of notebook this Python runs in, if any. Asking imports nothing."""

import sys


def in_jupyter() -> bool:
    """Whether IPython's kernel runs this. Colab, VS Code, Voila and JupyterLite have it too."""
    return "IPython" in sys.modules and hasattr(sys.modules["IPython"].get_ipython(), "kernel")


def in_marimo() -> bool:
    return "marimo" in sys.modules and sys.modules["marimo"].running_in_notebook()
