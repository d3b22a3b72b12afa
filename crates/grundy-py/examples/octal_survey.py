"""Seeks the period of every octal game with up to three digits, here or on a Dask cluster."""

import argparse
from collections import Counter

import grundy


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--digits", type=int, default=3)
    parser.add_argument("--timeout", type=float, default=10, help="seconds for each game")
    parser.add_argument("--scheduler", help="the address of a Dask scheduler [default: this machine's processors]")
    arguments = parser.parse_args()

    executor = None
    if arguments.scheduler:
        from distributed import Client

        executor = Client(arguments.scheduler).get_executor()  # type: ignore[no-untyped-call]

    games = [f"octal:0.{code:0{arguments.digits}o}" for code in range(1, 8**arguments.digits)]
    tally: Counter[str] = Counter()
    for row in grundy.survey(games, executor=executor, timeout=arguments.timeout):
        print(row, flush=True)
        tally[row.status] += 1
    print(f"{len(games)} games:", ", ".join(f"{count} {status}" for status, count in tally.most_common()))


if __name__ == "__main__":
    main()
