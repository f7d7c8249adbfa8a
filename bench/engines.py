"""Runs the recipes of docs/scale.md, and compares each with a direct run: engines.py BUILD WORK."""
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import duckdb

from logs import as_csv

BUILD, WORK = (Path(argument).resolve() for argument in sys.argv[1:3])
PAGE = (Path(__file__).resolve().parents[1] / "docs/scale.md").read_text()
SHARDS = 4


def recipe(holding: str) -> str:
    """The one block of code on the page that holds this text."""
    blocks: list[str] = re.findall(r"^```\w+\n(.*?)^```", PAGE, re.S | re.M)
    block, = [block for block in blocks if holding in block]
    return block


def shell(script: str, **variables: str) -> bytes:
    path = f"{BUILD}{os.pathsep}{os.environ['PATH']}"
    return subprocess.check_output(["bash", "-ec", script],
                                   env={**os.environ, "PATH": path, **variables})


def check(name: str, counts: str) -> None:
    direct, merged = (json.loads(shell(f"passgap report {log} -q --format json --json 2>/dev/null"))["runs"]
                      for log in ("log.csv", counts))
    if sorted(merged, key=lambda run: str(run["name"])) != direct:
        sys.exit(f"{name} differs from a direct run")
    print(f"{name}: the numbers of a direct run, {sum(run['samples'] for run in direct):,} samples")


def make_inputs() -> None:
    """Every 97th sample has no verdict."""
    recipe = as_csv((3, 2000, 50))._replace(order="shuffled")
    rows = subprocess.check_output([BUILD / "bench/generate", *recipe.arguments()]).decode().splitlines()
    header = rows.pop(0)
    rows[::97] = [row.rpartition(",")[0] + "," for row in rows[::97]]
    Path("log.csv").write_text("\n".join([header, *rows, ""]))
    for folder in ("shards", "logs"):
        os.mkdir(folder)
    for i in range(SHARDS):
        Path(f"shards/{i}.csv").write_text("\n".join([header, *rows[i::SHARDS], ""]))
        duckdb.sql(f"COPY (FROM 'shards/{i}.csv') TO 'logs/{i}.parquet'")


def main() -> None:
    make_inputs()
    shell(recipe("parallel "))
    check("GNU parallel", "counts")
    shell("rm -r counts")
    for task in range(SHARDS):
        shell(recipe("#SBATCH"), SLURM_ARRAY_TASK_ID=str(task))
    check("The Slurm script, each task run in turn", "counts")
    duckdb.sql(recipe("read_parquet"))
    check("DuckDB", "counts.csv")
    subprocess.run([sys.executable, "-c", recipe("SparkSession")], check=True)
    check("Spark in local mode", "spark-counts")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(dir=WORK) as scratch:
        os.chdir(scratch)
        main()
