"""Avoiding page faults on large tensors. Only a process that is ours has its settings changed."""

import ctypes
import platform

_MALLOC_TRIM_THRESHOLD, _MALLOC_MMAP_THRESHOLD = -1, -3


def keep_freed_memory() -> None:
    """Stop glibc from handing large tensors back to the system, only to fault them in again."""
    if platform.libc_ver()[0] == "glibc":
        for option in (_MALLOC_TRIM_THRESHOLD, _MALLOC_MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(option, 2**30)


def free_a_large_block() -> None:
    """Left to itself, glibc reuses blocks as large as any that it has seen freed, up to 32 MB."""
    bytes(31 * 2**20)
