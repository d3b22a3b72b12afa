"""A function as a rule file, so that it can be compiled.

The file holds the function, the functions and classes that it calls, and the present values of the names that
they use. It is made only if it is sure to mean the same: otherwise CPython calls the function.
"""

import ast
import builtins
import copy
import dataclasses
import dis
import functools
import linecache
import math
import re
import sys
import warnings
from collections.abc import Iterator
from types import BuiltinFunctionType, CodeType, FunctionType, ModuleType
from typing import Any

from . import _native
from ._literals import literal
from ._records import Record, record_of

# With `/` CPython runs a copy of the file, and a record is copied whenever it passes between the engines.
_NEEDS_THE_CLASS_ITSELF = re.compile(r"(?<!/)/(?!/)|\bis (?!(not )?(None|True|False)\b)")
_MEMOISED = type(functools.cache(math.gcd))


class _Opaque(Exception):
    """The function cannot be written down."""


def source_of(function: object, codec: _native.Codec) -> str | None:
    """The file, if there can be one. The codec learns of the classes in it."""
    program = _Program()
    try:
        program.bind("moves", function)
    except _Opaque:
        return None
    text = "\n".join(program.statements) + "\n"
    if program.fields and (_NEEDS_THE_CLASS_ITSELF.search(text) or not codec.learn(program.fields)):
        return None
    return text


class _Program:
    def __init__(self) -> None:
        self.values: dict[str, object] = {}
        self.statements: list[str] = []
        self.fields: dict[type, list[str]] = {}

    def bind(self, name: str, value: object) -> None:
        if name in self.values:
            if self.values[name] is not value:
                raise _Opaque
        else:
            self.values[name] = value
            if value is not getattr(builtins, name, self):
                self.statements.append(self.statement(name, value))

    def statement(self, name: str, value: Any) -> str:
        if value is sys.modules["grundy"].split:
            return f"from grundy import split as {name}"
        if isinstance(value, ModuleType) and value is sys.modules.get(value.__name__):
            return f"import {value.__name__} as {name}"
        if isinstance(value, BuiltinFunctionType | type):
            home, own_name = value.__module__, value.__name__
            if home in sys.stdlib_module_names and getattr(sys.modules.get(home), own_name, None) is value:
                return f"from {home} import {own_name} as {name}"
        if isinstance(value, type) and (record := record_of(value)):
            return self.class_definition(name, value, record)
        if value is dataclasses.replace:
            return f"from dataclasses import replace as {name}"
        if isinstance(value, _MEMOISED) and isinstance(value.__wrapped__, FunctionType):
            self.bind("_cache", functools.cache)
            return "@_cache\n" + self.definition(name, value.__wrapped__)
        if value is functools.cache:
            return f"from functools import cache as {name}"
        if isinstance(value, FunctionType):
            return self.definition(name, value)
        return f"{name} = {_written(value)}"

    def class_definition(self, name: str, kind: type, record: Record) -> str:
        if name != kind.__name__:
            self.bind(kind.__name__, kind)
            return f"{name} = {kind.__name__}"
        self.fields[kind] = record.fields
        module: Any = ast.parse(record.text)
        for member, method in record.methods.items():
            function = method.fget if isinstance(method, property) else method
            if not isinstance(function, FunctionType):
                raise _Opaque
            text = "@property\n" * isinstance(method, property) + self.definition(member, function)
            module.body[-1].body += ast.parse(text).body
        return ast.unparse(module)

    def definition(self, name: str, function: FunctionType) -> str:
        code = function.__code__
        for cell_name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
            try:
                self.bind(cell_name, cell.cell_contents)
            except ValueError:
                raise _Opaque from None
        for step in (step for inner in _within(code) for step in dis.get_instructions(inner)):
            changes_outside = step.opname in ("STORE_DEREF", "DELETE_DEREF") and step.argval in code.co_freevars
            if changes_outside or step.opname in ("STORE_GLOBAL", "DELETE_GLOBAL", "LOAD_NAME"):
                raise _Opaque
            if step.opname == "LOAD_GLOBAL":
                self.bind(step.argval, function.__globals__.get(step.argval, vars(builtins).get(step.argval, self)))

        node = _syntax(function)
        parameters = copy.deepcopy(node.args)
        for parameter in ast.walk(parameters):
            if isinstance(parameter, ast.arg):
                parameter.annotation = None
        if function.__kwdefaults__:
            raise _Opaque
        parameters.defaults = [ast.parse(_written(value), mode="eval").body for value in function.__defaults__ or ()]
        body = [ast.Return(node.body)] if isinstance(node, ast.Lambda) else node.body
        definition: Any = ast.parse(f"def {name}(): pass").body[0]
        definition.args, definition.body = parameters, body
        return ast.unparse(definition)


def _written(value: object) -> str:
    text = literal(value)
    if text is None:
        raise _Opaque
    return text


def _within(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _within(constant)


def _syntax(function: FunctionType) -> ast.FunctionDef | ast.Lambda:
    """Its definition, from a file that still compiles to the very code that it has."""
    code = function.__code__
    linecache.checkcache(code.co_filename)
    return _definition(code, "".join(linecache.getlines(code.co_filename, function.__globals__)))


@functools.lru_cache(maxsize=64)
def _definition(code: CodeType, text: str) -> ast.FunctionDef | ast.Lambda:
    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(text)
            found = [(top, node) for top in module.body for node in ast.walk(top) if _may_define(node, code)]
            if not found:
                raise _Opaque
            # Of nested lambdas on one line, the innermost that holds all the code is the one.
            top, node = found[-1]
            # A notebook compiles a cell one statement at a time.
            for unit in ast.Module([top], []), module:
                if code in _within(compile(unit, code.co_filename, "exec", dont_inherit=True)):
                    assert isinstance(node, ast.FunctionDef | ast.Lambda)
                    return node
    except (SyntaxError, ValueError, RecursionError):
        pass
    raise _Opaque


def _may_define(node: ast.AST, code: CodeType) -> bool:
    if isinstance(node, ast.FunctionDef):
        first_line = node.decorator_list[0].lineno if node.decorator_list else node.lineno
        return node.name == code.co_name and first_line == code.co_firstlineno
    if not isinstance(node, ast.Lambda) or code.co_name != "<lambda>" or node.lineno != code.co_firstlineno:
        return False
    body = node.body
    starts = [(line, column) for line, _, column, end in code.co_positions() if line and column is not None and end]
    whole = (node.lineno, node.col_offset)
    is_inside = [
        (body.lineno, body.col_offset) <= start < (body.end_lineno or 0, body.end_col_offset or 0)
        for start in starts
        if start != whole
    ]
    return bool(is_inside) and all(is_inside)
