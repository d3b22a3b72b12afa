"""The `grundy` command."""

import os
import signal
import sys

from . import _native


def main() -> int:
    # The command handles Ctrl-C itself.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # A backtrace would hide why an allocation failed, which the command reports as a limit.
    os.environ["RUST_BACKTRACE"] = "0"
    return _native.command(["grundy", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
