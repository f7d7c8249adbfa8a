"""What a user would write in place of passgap: peers.py TOOL LOG OUTPUT.

Prints the seconds that the work took after the imports.
"""
import sys
import time
from pathlib import Path
from typing import Callable

Work = Callable[[str, str], None]


def with_polars() -> Work:
    import polars as pl

    def work(log: str, output: str) -> None:
        rows = pl.scan_ndjson(log) if log.endswith(".jsonl") else pl.scan_csv(log)
        counts = rows.group_by("model", "task_id").agg(n=pl.len(), c=pl.col("passed").sum())
        counts.collect(engine="streaming").write_csv(output)
    return work


def with_duckdb() -> Work:
    import duckdb

    def work(log: str, output: str) -> None:
        duckdb.sql("SET enable_progress_bar = false")
        rows = f"'{log}'"
        if log.endswith(".json"):  # tau2-bench; naming the columns spares DuckDB the rest
            rows = f"""(SELECT info.agent_info.llm AS model, one.task_id, one.reward_info.reward = 1 AS passed
                        FROM (SELECT info, unnest(simulations) AS one
                              FROM read_json('{log}', maximum_object_size = 1200000000, columns = {{
                                  info: 'STRUCT(agent_info STRUCT(llm TEXT))',
                                  simulations: 'STRUCT(task_id TEXT, reward_info STRUCT(reward DOUBLE))[]'}})))"""
        duckdb.sql(f"""COPY (SELECT model, task_id, count(*) AS n, sum(passed::INT) AS c
                             FROM {rows} GROUP BY ALL) TO '{output}'""")
    return work


def with_pandas() -> Work:
    """The three charts of a report on one run, at its size and density, without its intervals."""
    import matplotlib
    matplotlib.use("Agg")
    import matplotlib.pyplot as plt
    import numpy as np
    import pandas as pd

    def work(log: str, output: str) -> None:
        counts = pd.read_csv(log).groupby(["model", "task_id"])["passed"].agg(n="size", c="sum")
        counts.to_csv(output)
        n, c = counts.n.to_numpy()[:, None], counts.c.to_numpy()[:, None]
        k = np.arange(n.min())
        any_passes = 1 - np.cumprod((n - c - k).clip(0) / (n - k), axis=1).mean(axis=0)
        all_pass = np.cumprod((c - k).clip(0) / (n - k), axis=1).mean(axis=0)
        figures = [plt.subplots(rows, figsize=(7, 4.7)) for rows in (1, 2, 1)]
        gap, (curves, bars), cells = (axes for _, axes in figures)
        gap.fill_between(k + 1, all_pass, any_passes, alpha=0.1)
        gap.semilogx(k + 1, any_passes, k + 1, all_pass)
        gap.set(title="The gap", xlabel="Attempts")
        rates = np.linspace(0, 1, 201)
        curves.plot(rates, 1 - (1 - rates) ** 10, rates, rates ** 10, rates, rates)
        bars.bar_label(bars.hist(c / n, bins=21)[2])
        grid = np.array([[1 - (1 - p) ** j - p ** j for p in rates[::20]] for j in range(2, 11)])
        cells.imshow(grid)
        for (row, column), value in np.ndenumerate(grid):
            cells.text(column, row, f"{100 * value:.0f}", ha="center")
        for number, (figure, _) in enumerate(figures):
            for suffix in ("png", "svg"):
                figure.savefig(Path(output).with_name(f"peer-{number}.{suffix}"), dpi=192)
    return work


if __name__ == "__main__":
    chosen = {"polars": with_polars, "duckdb": with_duckdb, "pandas": with_pandas}[sys.argv[1]]()
    start = time.perf_counter()
    chosen(*sys.argv[2:4])
    print(time.perf_counter() - start)
