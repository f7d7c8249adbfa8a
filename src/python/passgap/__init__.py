"""pass@k and pass^k from logs of repeated samples.

Each function runs the passgap command of its name. A log is a path, a pandas or Polars frame, a list of
dicts, or a dict from run names to any of those. Flags are keyword arguments, with `_` for `-`.
"""
from pathlib import Path
from typing import Any

from ._call import Call, PassgapError, PassgapWarning
from ._library import pass_at_k, pass_hat_k, version
from ._results import Figure, Report, Result

__all__ = ["Figure", "PassgapError", "PassgapWarning", "Report", "Result",
           "calc", "pass_at_k", "pass_hat_k", "plot", "report", "sla", "table"]
__version__ = version()


def report(*logs: Any, **flags: Any) -> Report:
    """The whole report. Its files are kept only with `output`. A gate that fails raises nothing: see `passed`."""
    with Call(["report"], logs, flags) as call:
        folder = Path(flags.get("output") or call.folder / "report")
        formats = flags.get("format") or ("md,json,csv,png,svg,html" if flags.get("output") else "html")
        data = call.data(output=folder, format=formats)
        return Report(data, (folder / "report.html").read_text(encoding="utf-8") if "html" in formats else None)


def plot(chart: str, *logs: Any, **flags: Any) -> Figure:
    """One chart. `output` also writes it as PNG, SVG or PDF."""
    with Call(["plot", chart], logs, flags) as call:
        return Figure(*call.data_and_file(".png"))


def table(*logs: Any, **flags: Any) -> Result:
    """A row for each run. `output` also writes it as LaTeX, Markdown or CSV."""
    with Call(["table"], logs, flags) as call:
        data, markdown = call.data_and_file(".md")
        return Result(data, markdown.decode())


def calc(**flags: Any) -> Result:
    """Both metrics for one `rate`, or for `n` and `c`."""
    with Call(["calc"], (), flags) as call:
        return Result.printed(call.data(), call.text())


def sla(*logs: Any, **flags: Any) -> Result:
    """The success rate that a `target` needs, and with logs the k that each run can promise."""
    with Call(["sla"], logs, flags) as call:
        return Result.printed(call.data(), call.text())
