"""Fails if some Rust dependency can be had only under a licence that is not permissive."""

import json
import re
import subprocess
import sys

PERMISSIVE = {
    "0BSD",
    "Apache-2.0",
    "Apache-2.0 WITH LLVM-exception",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "ISC",
    "MIT",
    "NCSA",
    "Unicode-3.0",
    "Unicode-DFS-2016",
    "Zlib",
}


def is_permissive(expression: str) -> bool:
    """Evaluates an SPDX expression, in which older crates write `/` for OR."""
    while brackets := re.search(r"\(([^()]*)\)", expression):
        expression = expression.replace(brackets[0], "MIT" if is_permissive(brackets[1]) else "other")
    choices = re.split(r" OR |/", expression)
    return any(all(name.strip() in PERMISSIVE for name in choice.split(" AND ")) for choice in choices)


def main() -> None:
    metadata = subprocess.check_output(["cargo", "metadata", "--locked", "--quiet", "--format-version", "1"])
    packages = json.loads(metadata)["packages"]
    refused = [f"{one['name']}: {one['license']}" for one in packages if not is_permissive(one["license"] or "")]
    if refused:
        sys.exit("These licences are not known to be permissive:\n" + "\n".join(refused))


if __name__ == "__main__":
    main()
