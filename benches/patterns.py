"""Times `grundy pattern` beyond the time of its table, on tables of growing size."""

from timing import ROOT, build_grundy, side_by_side

NO_LAW = "(n - k for k in (1, 2, 3, 4) if k <= n and (n * n * k + n // 7) % 1009 * n % 1013 % 3)"
# Each shape, with a game that has it and its number of parameters.
GAMES = {
    "Period": (["-e", "[n - 1 - n % 3 % 2] * (n > 2)"], 1),
    "Self-similar": ([str(ROOT / "examples" / "cows.py")], 1),
    "XOR of bits": ([str(ROOT / "examples" / "turtles.py")], 1),
    "No law": (["-e", NO_LAW], 1),
}
CELLS = [10**4, 10**5, 10**6, 4 * 10**6]

if __name__ == "__main__":
    grundy = build_grundy()
    print("| Law | " + " | ".join(f"{cells:,} cells" for cells in CELLS) + " |\n|---|" + "--:|" * len(CELLS))
    for shape, (game, parameters) in GAMES.items():
        row = []
        for cells in CELLS:
            ranges = [f"1..{round(cells ** (1 / parameters))}"] * parameters
            commands = [[grundy, "table", *game, *ranges, "--summary"], [grundy, "pattern", *game, *ranges]]
            table, pattern = side_by_side(commands, 3)
            row.append(f"{pattern.seconds - table.seconds:.2f}")
        print(f"| {shape} | {' | '.join(row)} |", flush=True)
