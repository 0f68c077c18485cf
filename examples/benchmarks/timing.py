"""Timing a whole command. It needs Linux."""

import os
import subprocess
import sys
import time


def timed(line, program=("-m", "plantfusion"), **options):
    """Return the command's seconds, its peak megabytes, and how many lines it printed."""
    started = time.monotonic()
    process = subprocess.Popen([sys.executable, *program, *line], stdout=subprocess.PIPE, **options)
    lines = sum(1 for _ in process.stdout)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(map(str, line))} failed.")
    return time.monotonic() - started, usage.ru_maxrss / 1000, lines
