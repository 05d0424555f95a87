"""Compiles one module. This runs inside Pyodide, whose bytecode is the only kind that Pyodide loads."""

import ast
import marshal
import warnings
from importlib.util import MAGIC_NUMBER

Function = ast.FunctionDef | ast.AsyncFunctionDef


def to_bytecode(source: str, name: str, lean: bool) -> bytes:
    """The content of a `.pyc` file that needs no source beside it.

    `lean` drops what only people and type checkers read: docstrings, assertions, overloads and signatures' types.
    """
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(source.removeprefix("\ufeff"), name)
        if lean:
            _drop_types(tree)
        code = compile(tree, name, "exec", dont_inherit=True, optimize=2 if lean else 0)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _drop_types(block: ast.AST) -> None:
    for part in ("body", "orelse"):
        statements = getattr(block, part, [])
        for index, statement in enumerate(statements):
            if isinstance(statement, Function) and _has_decorator(statement, "overload"):
                statements[index] = ast.copy_location(ast.Pass(), statement)
            elif isinstance(statement, Function) and not _has_decorator(statement, "register"):
                _drop_signature_types(statement)  # `singledispatch` reads those of a registered function
            _drop_types(statement)


def _has_decorator(function: Function, name: str) -> bool:
    return any(name in (getattr(d, "id", None), getattr(d, "attr", None)) for d in function.decorator_list)


def _drop_signature_types(function: Function) -> None:
    function.returns = None
    takes = function.args
    for argument in (*takes.posonlyargs, *takes.args, *takes.kwonlyargs, takes.vararg, takes.kwarg):
        if argument:
            argument.annotation = None
