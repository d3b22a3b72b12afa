"""Fails if the top modules of some crate import one another in a circle."""

import graphlib
import re
import sys
from pathlib import Path


def names_after(prefix: str, text: str) -> set[str]:
    """The first name of each path that goes on from `prefix`, also within braces."""
    rests = re.findall(prefix + r"(\{[^;]*\}|\w+)", text)
    return {path.split("::")[0] for rest in rests for path in re.findall(r"[\w:]+", rest)}


def imports(source: Path) -> dict[str, set[str]]:
    root = (source / "lib.rs").read_text()
    modules = set(re.findall(r"\bmod (\w+);", root)) - {"tests", "twin"}
    # What the root exports again counts as the module that it comes from.
    homes = {name: module for module in modules for name in names_after(rf"use (?:crate::)?{module}::", root)}
    graph = {}
    for module in modules:
        files = [file for file in [source / f"{module}.rs", *source.glob(f"{module}/**/*.rs")] if file.stem != "tests"]
        code = "".join(re.sub(r"//.*", "", file.read_text().split("\nmod tests {")[0]) for file in files)
        used = {name if name in modules else homes.get(name, module) for name in names_after("crate::", code)}
        graph[module] = used - {module}
    return graph


def main() -> None:
    for root in sorted(Path("crates").glob("*/src/lib.rs")):
        try:
            graphlib.TopologicalSorter(imports(root.parent)).prepare()
        except graphlib.CycleError as error:
            sys.exit(f"In {root.parent}, these modules import in a circle: {' <- '.join(error.args[1])}")


if __name__ == "__main__":
    main()
