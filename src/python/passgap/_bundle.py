"""Where the wheel keeps the program and libpassgap."""
from pathlib import Path

PROGRAM = Path(__file__).parent / "bundle/bin/passgap"
LIBRARY = Path(__file__).parent / "bundle/lib/libpassgap.so"
