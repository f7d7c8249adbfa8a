"""Running the program. Its errors become exceptions, and its notes warnings."""
import json
import os
import subprocess
import tempfile
import warnings
from pathlib import Path
from typing import Any

from ._arguments import flag_arguments, log_arguments
from ._bundle import PROGRAM


class PassgapError(Exception):
    """`status` is the exit code: 2 for wrong usage, and 3 where input or output failed."""

    def __init__(self, message: str, status: int = 3):
        super().__init__(message)
        self.status = status


class PassgapWarning(UserWarning):
    """A note on how to read a result."""


class Call:
    """One command with its arguments, and a folder that lasts for a `with` block."""

    def __init__(self, command: list[str], logs: tuple[Any, ...], flags: dict[str, Any]):
        self._temporary = tempfile.TemporaryDirectory(prefix="passgap-")
        self.folder = Path(self._temporary.name)
        self._command = command
        self._output = flags.get("output")
        self._logs = log_arguments(logs, self.folder)
        self._flags = {name: flag_arguments(name, value, self.folder) for name, value in flags.items()}

    def __enter__(self) -> "Call":
        return self

    def __exit__(self, *exception: object) -> None:
        self._temporary.cleanup()

    def text(self, **changed: Any) -> str:
        flags = {**self._flags, **{name: flag_arguments(name, value, self.folder) for name, value in changed.items()}}
        done = subprocess.run([str(PROGRAM), *self._command, *(word for words in flags.values() for word in words),
                               "--", *self._logs],
                              stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace")
        if done.returncode not in (0, 1):
            message = done.stderr.rpartition("passgap: error: ")[2].strip().replace(f"{self.folder}{os.sep}", "")
            raise PassgapError(message or f"passgap ended with status {done.returncode}", done.returncode)
        return done.stdout

    def data(self, *, depth: int = 3, **changed: Any) -> dict[str, Any]:
        """`depth` counts the calls up to the user's, whose line a warning names."""
        data: dict[str, Any] = json.loads(self.text(json=True, **changed))
        for note in data.get("notes", ()):
            warnings.warn(note["message"], PassgapWarning, stacklevel=depth)
        return data

    def data_and_file(self, suffix: str) -> tuple[dict[str, Any], bytes]:
        """A file of this kind is made to be shown, beside any that `output` asks for."""
        asked = Path(self._output or self.folder / f"shown{suffix}")
        data = self.data(depth=4, output=asked)
        shown = asked if asked.suffix == suffix else self.folder / f"shown{suffix}"
        if shown != asked:
            self.text(output=shown)
        return data, shown.read_bytes()
