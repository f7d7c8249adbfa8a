"""Calls into libpassgap."""
import ctypes
import operator
from typing import SupportsIndex

from ._bundle import LIBRARY

_library = ctypes.CDLL(str(LIBRARY))
_library.passgap_version.restype = _library.passgap_status_message.restype = ctypes.c_char_p


def version() -> str:
    return bytes(_library.passgap_version()).decode()


def _estimate(name: str, *counts: SupportsIndex) -> float:
    numbers = [operator.index(count) for count in counts]
    result = ctypes.c_double()
    # ctypes would wrap a number around, and the library refuses the largest.
    most = 2 ** 64 - 1
    status = _library[name](*(ctypes.c_uint64(one if 0 <= one < most else most) for one in numbers), ctypes.byref(result))
    if status != 0:
        raise ValueError("{} (n = {}, c = {}, k = {})".format(_library.passgap_status_message(status).decode(), *numbers))
    return result.value


def pass_at_k(n: SupportsIndex, c: SupportsIndex, k: SupportsIndex) -> float:
    """The chance that any of k attempts passes, for a problem with c passes in n samples."""
    return _estimate("passgap_pass_at_k", n, c, k)


def pass_hat_k(n: SupportsIndex, c: SupportsIndex, k: SupportsIndex) -> float:
    """The chance that all k attempts pass, for a problem with c passes in n samples."""
    return _estimate("passgap_pass_hat_k", n, c, k)
