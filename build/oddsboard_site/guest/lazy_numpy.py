"""Lets Bokeh and Panel be imported without NumPy, which then loads at its first real use.

They import NumPy mostly to ask "is this an array?", and while NumPy is not loaded the answer is no.
NumPy is a fifth of the download, and a memory snapshot cannot hold its extension modules.
"""

import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType, ModuleType
from typing import Any

TYPES = (
    "ndarray dtype generic number integer floating bool_ str_ datetime64 timedelta64 "
    "int8 int16 int32 int64 uint8 uint16 uint32 uint64 float32 float64"
)


class StandInType(type):
    """Answers for one of NumPy's types."""

    def __instancecheck__(cls, value: object) -> bool:
        return cls.__subclasscheck__(type(value))

    def __subclasscheck__(cls, other: type) -> bool:
        if cls.__module__ != "numpy":  # a library's own subclass
            return super().__subclasscheck__(other)
        return stand_in.real is not None and issubclass(other, getattr(stand_in.real, cls.__name__))

    def __call__(cls, *args: object, **kwargs: object) -> Any:
        caller = sys._getframe(1)
        if stand_in.is_postponing and caller.f_code.co_name == "<module>":
            stand_in.to_run_again[caller.f_code] = caller.f_globals
            return object()
        return getattr(stand_in.load(), cls.__name__)(*args, **kwargs)


class StandIn(ModuleType):
    """What `import numpy` gives until something more than a type is asked of it."""

    def __init__(self) -> None:
        super().__init__("numpy")
        self.real: ModuleType | None = None
        self.is_postponing = False
        self.to_run_again: dict[CodeType, dict[str, Any]] = {}
        self.types = {name: StandInType(name, (), {"__module__": "numpy"}) for name in TYPES.split()}

    def __getattr__(self, name: str) -> Any:
        if self.real is None and name in self.types:
            return self.types[name]
        if self.real is None and name.startswith("__") and name not in ("__path__", "__version__", "__all__"):
            raise AttributeError(name)  # `inspect` and `warnings` look over every module
        return getattr(self.load(), name)

    def load(self) -> ModuleType:
        if self.real is None:
            del sys.modules["numpy"]
            try:
                self.real = importlib.import_module("numpy")
            finally:
                sys.modules.setdefault("numpy", self)  # a failed download may be tried again
            for code, namespace in self.to_run_again.items():
                exec(code, namespace)
        return self.real


stand_in = StandIn()


@contextmanager
def postponed() -> Iterator[None]:
    """Modules imported in here get dummies for their NumPy constants, and run again once NumPy loads."""
    sys.modules["numpy"] = stand_in
    stand_in.is_postponing = True
    try:
        yield
    finally:
        stand_in.is_postponing = False
