"""A worker process: it reads a job on stdin, answers on stdout, and ends with its parent.

Both ways, a message is a length and a pickle. A job gets three: an empty one as it arrives, which
shows that the worker is awake; another once it is prepared, which starts its deadline; and the
answer.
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


# Made in advance, since there may be no memory for it when it is needed.
_OUT_OF_MEMORY: Final = packed((None, MemoryError()))


def _confine() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        # Signals from the terminal are for the server. A session of its own would keep them off
        # too, but Linux heeds niceness only among the processes of one session.
        os.setpgrp()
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

    def send(message: bytes) -> None:
        answers.write(message)
        answers.flush()

    while head := jobs.read(LENGTH.size):
        send(packed(None))
        function, args, deadline, prepare = pickle.loads(jobs.read(*LENGTH.unpack(head)))
        if prepare:
            prepare()
        send(packed(None))
        # The parent kills an overrun. Should it be gone, this timer works even inside native code.
        faulthandler.dump_traceback_later(deadline + 1, exit=True, file=nowhere)
        try:
            answer = packed((function(*args), None))
        except MemoryError:
            answer = _OUT_OF_MEMORY
        except Exception as error:
            error.add_note("In a worker:\n" + "".join(traceback.format_tb(error.__traceback__)))
            answer = packed((None, error))
        faulthandler.cancel_dump_traceback_later()
        send(answer)


if __name__ == "__main__":
    _confine()
    with contextlib.suppress(BrokenPipeError, EOFError, pickle.UnpicklingError):
        _serve()
    os._exit(0)
