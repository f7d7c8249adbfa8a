"""The passgap command, which hands over to the program."""
import os
import sys

from ._bundle import PROGRAM


def main() -> None:
    os.execv(PROGRAM, ["passgap", *sys.argv[1:]])


if __name__ == "__main__":
    main()
