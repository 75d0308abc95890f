import subprocess
import sys

from support.scale import PATIENCE

SCRIPT = r"""
import logging
from sweepmates_server.web.logs import log_to_stderr

log_to_stderr()
log = logging.getLogger("sweepmates_server.test")
log.info("name %s", "\x1b[2JEve\nERROR forged\u202e")
try:
    raise KeyError("ABCD-" + "EFGH at /w/" + "abcdefgh/ws \x1b[31m")
except KeyError:
    log.exception("failed")
"""


def test_a_log_shows_control_characters_as_text_and_hides_codes():
    run = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, timeout=PATIENCE)
    first, second, *_, last = run.stderr.decode().splitlines()
    assert first.endswith(r"INFO    name \x1b[2JEve\nERROR forged\u202e")
    assert second.endswith("ERROR   failed")
    assert last == r"KeyError: '[code] at /w/[code]/ws \x1b[31m'"
