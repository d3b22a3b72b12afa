"""Python's values as source code, and back."""

import ast
from itertools import chain
from typing import Any

from ._native import decimal

_COLLECTIONS: dict[type, str] = {tuple: "({})", list: "[{}]", set: "{{{}}}", frozenset: "frozenset({{{}}})"}


def literal(value: Any, depth: int = 0) -> str | None:
    """Python source for a value made of integers, strings and collections; None for any other."""
    kind = type(value)
    if kind is int:
        return decimal(value)
    if value is None or kind in (bool, str, range):
        return repr(value)
    if kind not in (dict, *_COLLECTIONS) or depth > 50:
        return None
    if not value:
        return repr(value)
    items = [literal(item, depth + 1) for item in (chain(*value.items()) if kind is dict else value)]
    texts = [item for item in items if item is not None]
    if len(texts) < len(items):
        return None
    if kind is dict:
        return "{" + ", ".join(f"{key}: {item}" for key, item in zip(texts[::2], texts[1::2], strict=True)) + "}"
    return _COLLECTIONS[kind].format(", ".join(texts) + "," * (kind is tuple and len(texts) == 1))


def evaluated(text: str) -> object:
    """The value that a rule has written so, or the text itself if it is no literal."""
    try:
        return _value(ast.parse(text, mode="eval").body)
    except (SyntaxError, ValueError):
        return text


def _value(node: ast.expr) -> Any:
    match node:
        case ast.Call(ast.Name("frozenset"), [items]):
            return frozenset(_value(items))
        case ast.Call(ast.Name("frozenset"), []):
            return frozenset()
        case ast.Tuple(items) | ast.List(items) | ast.Set(items):
            return {ast.Tuple: tuple, ast.List: list, ast.Set: set}[type(node)](map(_value, items))
    return ast.literal_eval(node)
