"""From Python's values to a command line. Rows in memory become JSON Lines in a temporary folder."""
import json
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

LETTERS = {"k", "n", "c"}
# Other flags are repeated for each item of a list.
WITH_COMMAS = {"k", "tau", "rates", "format", "columns", "metric", "panels", "runs", "pass_values", "free_axes"}


def _is_list(value: Any) -> bool:
    return isinstance(value, (list, tuple, range)) or (hasattr(value, "tolist") and getattr(value, "ndim", 0) == 1)


def _is_rows(value: Any) -> bool:
    if isinstance(value, (list, tuple)):
        return any(isinstance(one, Mapping) for one in value)
    return hasattr(type(value), "columns")


def _plain(value: Any) -> Any:
    """Of NumPy's numbers and arrays, and of what else JSON has no form for."""
    return value.tolist() if hasattr(value, "tolist") else str(value)


def _store(rows: Any, folder: Path) -> str:
    count = len(list(folder.glob("data*")))
    path = folder / (f"data-{count + 1}.jsonl" if count else "data.jsonl")
    if hasattr(rows, "lazy"):
        frame = rows.lazy().collect()
        frame.with_columns([column.dt.total_microseconds() / 1e6 for column in frame if "Duration" in str(column.dtype)]
                           ).write_ndjson(path)
    elif hasattr(rows, "to_json"):
        rows = rows.assign(**{name: spans.dt.total_seconds() for name, spans in rows.select_dtypes("timedelta").items()})
        is_named = [name for name in rows.index.names if name is not None and name not in rows.columns]
        (rows.reset_index(is_named) if is_named else rows).to_json(
            path, orient="records", lines=True, double_precision=15, date_format="iso", default_handler=str)
    else:
        with path.open("w", encoding="utf-8") as file:
            file.writelines(json.dumps(dict(row), default=_plain) + "\n" for row in rows)
    return str(path)


def _texts(value: Any, folder: Path) -> Iterator[str]:
    """A dict gives NAME=VALUE for each of its values."""
    if isinstance(value, (str, os.PathLike)):
        yield os.fsdecode(value)
    elif isinstance(value, Mapping):
        yield from (f"{name}={text}" for name, inner in value.items() for text in _texts(inner, folder))
    elif _is_rows(value):
        yield _store(value, folder)
    elif _is_list(value):
        yield from (text for item in value for text in _texts(item, folder))
    else:
        yield str(value)


def log_arguments(logs: tuple[Any, ...], folder: Path) -> list[str]:
    return [text for log in logs for text in _texts(log, folder)]


def flag_arguments(name: str, value: Any, folder: Path) -> list[str]:
    flag = f"-{name}" if name in LETTERS else f"--{name.replace('_', '-')}"
    if value is None or isinstance(value, bool):
        return [flag] if value else []
    texts = list(_texts(value, folder))
    if name == "y_range":
        texts = [":".join(texts)]
    elif name in WITH_COMMAS and _is_list(value):
        texts = [",".join(text.replace(",", "\\,") for text in texts)]
    return [argument for text in texts for argument in ([flag, text] if name in LETTERS else [f"{flag}={text}"])]
