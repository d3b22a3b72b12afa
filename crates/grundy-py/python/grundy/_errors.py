"""Why a question got no answer."""


class Error(Exception):
    """A question that grundy did not answer."""


class InputError(Error, ValueError):
    """The game, the position or the rule is wrong. The command ends with status 2 for these."""


class LimitError(Error):
    """Time, memory or a fixed limit ran out. The command ends with status 3 for these."""
