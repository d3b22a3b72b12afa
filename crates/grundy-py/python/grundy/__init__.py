"""Impartial games by Sprague-Grundy theory: who wins, the Grundy value, the winning moves and why.

>>> import grundy
>>> grundy.solve("nim", 3, 4, 5).value
2
>>> grundy.pattern("kayles")[0].period
12
"""

from . import _native
from ._answers import Answer, Check, Counterexample, Counts, Move, Pattern, Patterns, Picture
from ._errors import Error, InputError, LimitError
from ._nimber import Nimber
from ._queries import check, count, pattern, plot, solve, split, table
from ._survey import SurveyRow, survey

__version__: str = _native.VERSION

__all__ = [
    "Answer",
    "Check",
    "Counterexample",
    "Counts",
    "Error",
    "InputError",
    "LimitError",
    "Move",
    "Nimber",
    "Pattern",
    "Patterns",
    "Picture",
    "SurveyRow",
    "check",
    "count",
    "pattern",
    "plot",
    "solve",
    "split",
    "survey",
    "table",
]

# Pickles and tracebacks then name the public place, whatever becomes of the private modules.
for _name in __all__:
    globals()[_name].__module__ = __name__
