#!/usr/bin/env python3
"""Writes seeded synthetic logs: the same bytes every time, and no real model's results.

  scripts/synthetic.py sample sample-data   the sample logs
  scripts/synthetic.py awkward DIR          logs that strain the charts, a file a case
"""
import csv
import math
import random
import sys
from pathlib import Path
from typing import Iterable, Iterator, NamedTuple, Sequence

Row = Sequence[object]


class Task(NamedTuple):
    benchmark: str
    category: str
    name: str
    hardness: float


def bell(rng: random.Random) -> float:
    """Nearly normal. Only random() is promised to give the same numbers in every Python."""
    return sum(rng.random() for _ in range(12)) - 6


def passes(rng: random.Random, n: int, odds: float) -> int:
    rate = 1 / (1 + math.exp(-odds))
    return sum(rng.random() < rate for _ in range(n))


def write(path: Path, header: str, rows: Iterable[Row]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, lineterminator="\n").writerows([header.split(","), *rows])


def write_sample(folder: Path) -> None:
    rng = random.Random(7)
    kinds = [("coding", "refactor", -0.9), ("coding", "debug", 0.9),
             ("support", "lookup", -1.5), ("support", "refund", 0.6)]
    tasks = [Task(benchmark, category, f"{category}-{i:02}", offset + 2.9 * bell(rng))
             for benchmark, category, offset in kinds for i in range(1, 26)]

    def odds(task: Task, skill: float, steadiness: float) -> float:
        return steadiness * (skill - task.hardness + 0.6 * bell(rng))

    def samples() -> Iterator[Row]:
        for model, skill, steadiness, price in [("alder-8b", -0.9, 1.1, 0.002),
                                                ("birch-70b", 1.0, 0.7, 0.011),
                                                ("cedar-pro", 1.5, 2.2, 0.034)]:
            for task in tasks:
                own = odds(task, skill, steadiness)
                for trial in range(10):
                    passed = "true" if passes(rng, 1, own) else "false"
                    yield model, *task[:3], trial, passed, f"{price * (0.5 + rng.random()):.4f}"

    write(folder / "synthetic-agents.csv", "model,benchmark,category,task_id,trial,passed,cost",
          samples())
    write(folder / "synthetic-n200.csv", "model,benchmark,category,task_id,n,c",
          [("dogwood-3b", *task[:3], 200, passes(rng, 200, odds(task, -2.0, 0.9)))
           for task in tasks])


def counts(runs: Sequence[str], problems: int = 40, n: Sequence[int] = (10,),
           groups: Sequence[str] = ("",), skill: float = 0) -> Iterator[Row]:
    """Run i takes n[i]; its problems go round the groups, and round two datasets."""
    rng = random.Random(len(runs) * problems)
    hardness = [1.8 * bell(rng) for _ in range(problems)]
    for i, run in enumerate(runs):
        own = skill + 1.2 * bell(rng)
        size = n[i % len(n)]
        for j in range(problems):
            dataset = ("airline", "retail")[j // len(groups) % 2] if groups[0] else ""
            yield (run, dataset, groups[j % len(groups)], f"p{j}", size,
                   passes(rng, size, own - hardness[j]))


def write_awkward(folder: Path) -> None:
    stem = "organisation/a-model-with-a-very-long-name-fine-tuned-on-"
    tail = "-at-temperature-0.8-with-nucleus-sampling-and-a-long-prompt"
    long = [f"{stem}set{i}{tail}" for i in range(3)]
    foreign = ["通义千问-七十二", "نموذج اللغة 7", "<b>&amp; \"x\" `y`|_z_"]
    cases = {
        "one-problem": counts(["solo"], 1),
        "n-1": counts(["a", "b"], n=[1], groups=["easy", "hard"]),
        "all-pass": counts(["perfect"], skill=40, groups=["easy", "hard"]),
        "all-fail": counts(["hopeless"], skill=-40, groups=["easy", "hard"]),
        "nearly-all-pass": counts(["steady", "steadier"], 400, [50], skill=9),
        "n-10000": counts(["base", "tuned"], 60, [10000], skill=-3),
        "unequal-n": counts(["n-4", "n-200", "n-25", "n-1"], n=[4, 200, 25, 1]),
        "runs-12": counts([f"model-{i}" for i in range(1, 13)], groups=["easy", "hard"]),
        "runs-60": counts([f"step-{i * 500}" for i in range(1, 61)]),
        "groups-40": counts(["a", "b"], 400, groups=[f"subject {i}" for i in range(1, 41)]),
        "long-names": counts(long, groups=long),
        "scripts": counts(foreign, groups=foreign),
    }
    for name, rows in cases.items():
        write(folder / f"{name}.csv", "model,dataset,category,task_id,n,c", rows)


if __name__ == "__main__":
    writers = {"sample": write_sample, "awkward": write_awkward}
    if len(sys.argv) != 3 or sys.argv[1] not in writers:
        sys.exit(__doc__)
    writers[sys.argv[1]](Path(sys.argv[2]))
