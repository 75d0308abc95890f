"""A worker process: it reads a job on stdin, answers on stdout, and ends with its parent.

Both ways, a message is a length and a pickle. A job gets two: an empty one once it is loaded and
prepared, which starts its deadline, and then the answer.
"""

import contextlib
import ctypes
import faulthandler
import os
import pickle
import signal
import struct
import sys
import tempfile
import traceback
from typing import Final

LENGTH: Final = struct.Struct("!Q")
_PR_SET_PDEATHSIG: Final = 1
# Counting the odds of a hard position can eat memory as fast as it eats time.
_MAX_MEMORY: Final = 1 << 30


def packed(value: object) -> bytes:
    body = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(body)) + body


def _confine() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # When ms_toollib panics it leaves a crash.log in the working folder.
    os.chdir(tempfile.gettempdir())
    if sys.platform == "linux":
        import resource

        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        # This fails only where the limit is lower already.
        with contextlib.suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY, _MAX_MEMORY))


def _serve() -> None:
    jobs, answers = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    # Whatever a library prints must not get in among the answers.
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 1)
    while head := jobs.read(LENGTH.size):
        function, args, deadline, prepare = pickle.loads(jobs.read(*LENGTH.unpack(head)))
        if prepare:
            prepare()
        answers.write(packed(None))
        answers.flush()
        # The parent kills an overrun. Should it be gone, this timer works even inside native code.
        faulthandler.dump_traceback_later(deadline + 1, exit=True, file=nowhere)
        try:
            answer = packed((function(*args), None))
        except Exception as error:
            error.add_note("In a worker:\n" + "".join(traceback.format_tb(error.__traceback__)))
            answer = packed((None, error))
        faulthandler.cancel_dump_traceback_later()
        answers.write(answer)
        answers.flush()


if __name__ == "__main__":
    _confine()
    with contextlib.suppress(BrokenPipeError, EOFError, pickle.UnpicklingError):
        _serve()
    os._exit(0)
