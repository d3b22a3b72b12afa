"""A named tuple or a dataclass as source code, rebuilt from the class itself."""

import dataclasses
import inspect
from types import FunctionType
from typing import Any, NamedTuple

from ._literals import literal

_IMPORTS = "from dataclasses import dataclass as _dataclass\nfrom typing import NamedTuple as _NamedTuple\n"
_FLAGS = ("init", "repr", "eq", "order", "unsafe_hash", "frozen")


class Record(NamedTuple):
    """The text of a class up to its methods, and the methods and properties that its author added."""

    text: str
    fields: list[str]
    methods: dict[str, FunctionType | property]


def record_of(kind: Any) -> Record | None:
    """None unless the text, with the methods, is sure to mean the same."""
    if params := vars(kind).get("__dataclass_params__"):
        every = dataclasses.fields(kind)
        fields = [field.name for field in every]
        defaults = {field.name: field.default for field in every if field.default is not dataclasses.MISSING}
        flags = ", ".join(f"{flag}={bool(getattr(params, flag))}" for flag in _FLAGS)
        heading = f"@_dataclass({flags})\nclass {kind.__name__}:"
    elif issubclass(kind, tuple) and hasattr(kind, "_field_defaults"):
        fields, defaults, heading = list(kind._fields), kind._field_defaults, f"class {kind.__name__}(_NamedTuple):"
    else:
        return None
    values = {name: literal(value) for name, value in defaults.items()}
    if None in values.values() or not all(name.isidentifier() for name in [kind.__name__, *fields]):
        return None
    lines = (f"\n    {name}: int" + (f" = {values[name]}" if name in values else "") for name in fields)
    text = _IMPORTS + heading + "".join(lines)
    names: dict[str, Any] = {"__name__": __name__}
    try:
        exec(text, names)
    except (SyntaxError, TypeError, ValueError):
        return None
    methods = _added(kind, names[kind.__name__])
    return None if methods is None else Record(text, fields, methods)


def _added(kind: type, plain: type) -> dict[str, FunctionType | property] | None:
    """The members that a class has beyond those of its plain twin; None if the two differ in any other way."""
    if kind.__mro__[1:] != plain.__mro__[1:]:
        return None
    added: dict[str, FunctionType | property] = {}
    for name in dict.fromkeys([*vars(kind), *vars(plain)]):
        member, twin = vars(kind).get(name), vars(plain).get(name)
        if isinstance(member, FunctionType | property) and name not in vars(plain) and not name.startswith("__"):
            added[name] = member
        elif name.startswith("__annotat"):
            continue
        elif _behaviour(member) != _behaviour(twin) or (name not in vars(plain) and not name.startswith("__")):
            return None
    return added


def _behaviour(member: object) -> object:
    """What it does, as far as that is code."""
    if isinstance(member, staticmethod | classmethod):
        member = member.__func__
    if isinstance(member, FunctionType):
        function = inspect.unwrap(member)
        code = function.__code__
        return code.co_code, code.co_names, code.co_varnames, code.co_consts, function.__defaults__
    return member if callable(member) or isinstance(member, property) else None
