"""Times passgap and its peers in turn, and checks that they count alike: speed.py BUILD WORK."""
import csv
import os
import statistics
import subprocess
import sys
import time
from importlib.metadata import version
from pathlib import Path
from typing import Mapping, NamedTuple, Sequence

ROUNDS = 9
BUILD, WORK = (Path(argument).resolve() for argument in sys.argv[1:3])
PASSGAP = BUILD / "passgap"
Command = Sequence[object]


class Timing(NamedTuple):
    seconds: float
    megabytes: float
    working: float  # the seconds less a Python peer's start and imports


def generated(name: str, *recipe: object) -> Path:
    path = WORK / name
    if not path.exists():
        with (WORK / "partial").open("wb") as file:
            subprocess.run([BUILD / "bench/generate", *map(str, recipe)], stdout=file, check=True)
        (WORK / "partial").rename(path)
    return path


def run(name: str, command: Command) -> Timing:
    """GNU time measures the memory, since a child of Python would inherit Python's peak."""
    memory = WORK / "memory"
    with (WORK / f"{name}.out").open("wb") as output:
        start = time.perf_counter()
        subprocess.run(["time", "-f", "%M", "-o", memory, *map(str, command)],
                       stdout=output, check=True)
        seconds = time.perf_counter() - start
    is_peer = command[0] == sys.executable
    return Timing(seconds, int(memory.read_text()) * 1024 / 1e6,
                  float((WORK / f"{name}.out").read_text()) if is_peer else seconds)


def race(commands: Mapping[str, Command]) -> dict[str, Timing]:
    """The median time and the highest memory. The first round only fills the page cache."""
    rounds = [{name: run(name, command) for name, command in commands.items()}
              for _ in range(ROUNDS + 1)][1:]
    return {name: Timing(statistics.median(one[name].seconds for one in rounds),
                         max(one[name].megabytes for one in rounds),
                         statistics.median(one[name].working for one in rounds))
            for name in commands}


def peer(tool: str, log: Path) -> Command:
    return [sys.executable, Path(__file__).with_name("peers.py"), tool, log, WORK / f"{tool}.csv"]


def check_counts(ours: Path, *tools: str) -> None:
    def read(path: Path, *columns: str) -> list[tuple[str, ...]]:
        with path.open() as file:
            return sorted(tuple(row[column] for column in columns) for row in csv.DictReader(file))

    for tool in tools:
        theirs = read(WORK / f"{tool}.csv", "model", "task_id", "n", "c")
        if not theirs or theirs != read(ours, "run", "problem", "n", "c"):
            sys.exit(f"passgap and {tool} give different counts")


def report(log: Path) -> Command:
    return [PASSGAP, "report", log, "-q", "-o", WORK / "report"]


def time_tallies(logs: Mapping[str, Path]) -> None:
    print("| `tally` of | passgap | Polars | DuckDB | `wc -l` | Against the faster "
          "| less its imports | Memory |\n|:--|--:|--:|--:|--:|--:|--:|--:|")
    for title, log in logs.items():
        found = race({"passgap": [PASSGAP, "tally", log], "polars": peer("polars", log),
                      "duckdb": peer("duckdb", log), "wc": ["wc", "-l", log]})
        check_counts(WORK / "passgap.out", "polars", "duckdb")
        ours, peers = found["passgap"], [found["polars"], found["duckdb"]]
        times = " | ".join(f"{timing.seconds:.2f} s" for timing in found.values())
        print(f"| {title}, {log.stat().st_size / 1e6:.0f} MB | {times} "
              f"| {min(one.seconds for one in peers) / ours.seconds:.1f} x "
              f"| {min(one.working for one in peers) / ours.seconds:.1f} x "
              f"| {ours.megabytes:.0f} MB |", flush=True)


def time_reports(big: Path) -> None:
    print("\n| `report` on | passgap | Beside |\n|:--|--:|:--|")
    small = generated("small.csv", "grouped", 1, 164, 200)
    found = race({"passgap": report(small), "pandas": peer("pandas", small)})
    check_counts(WORK / "report/counts.csv", "pandas")
    if len(list(WORK.glob("report/charts/*"))) != len(list(WORK.glob("peer-*"))):
        sys.exit("passgap and matplotlib drew different numbers of charts")
    ours, theirs = found["passgap"].seconds, found["pandas"].seconds
    print(f"| 164 problems x 200 | {ours:.3f} s "
          f"| pandas and matplotlib: {theirs:.2f} s, {theirs / ours:.1f} x |")
    found = race({"report": report(big), "tally": [PASSGAP, "tally", big]})
    ours, theirs = found["report"].seconds, found["tally"].seconds
    print(f"| the 20M grouped rows | {ours:.2f} s | its tally: {theirs:.2f} s, "
          f"{ours - theirs:.2f} s less |")
    found = race({"report": report(generated("deep.csv", "grouped", 1, 164, 10000))})
    print(f"| 164 problems x 10,000 | {found['report'].seconds:.2f} s | |")


def main() -> None:
    versions = ", ".join(f"{name} {version(name)}"
                         for name in ("polars", "duckdb", "pandas", "matplotlib"))
    print(f"{len(os.sched_getaffinity(0))} cores; {versions}; medians of {ROUNDS} rounds\n")
    grouped = generated("grouped.csv", "grouped", 4, 25000, 200)
    time_tallies({
        "20M short rows, grouped": grouped,
        "the same, shuffled": generated("shuffled.csv", "shuffled", 4, 25000, 200),
        "CSV with multi-line code": generated("code.csv", "code", 4, 625, 200),
        "the same as JSON Lines": generated("code.jsonl", "jsonl", 4, 625, 200),
    })
    time_reports(grouped)


if __name__ == "__main__":
    main()
