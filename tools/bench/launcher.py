"""Runs a command, and prints its status, CPU time, wall time and peak memory as JSON.

A child's peak memory starts from its parent's, so the parent has to be as small as this.
"""

import json
import os
import sys
import time

if __name__ == "__main__":
    output, *command = sys.argv[1:]
    to_file = (os.POSIX_SPAWN_OPEN, 1, output, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
    started = time.perf_counter()
    child = os.posix_spawn(command[0], command, os.environ, file_actions=[to_file])
    _, status, usage = os.wait4(child, 0)
    wall, cpu = time.perf_counter() - started, usage.ru_utime + usage.ru_stime
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(json.dumps([os.waitstatus_to_exitcode(status), cpu, wall, megabytes]))
