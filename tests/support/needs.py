"""Programs and data that a test may have to do without."""

import json
import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
DATA = ROOT.parent / "shared" / "data"


def lack(what, how):
    """Skip, saying how to get `what`; or fail, where everything is meant to be installed."""
    message = f"needs {what}: {how}"
    if os.environ.get("REQUIRE_PROGRAMS") == "1":
        pytest.fail(message)
    pytest.skip(message)


def program(name, *, package=None):
    """The path of a program that Debian has in `package`."""
    path = os.pathsep.join([os.environ.get("PATH", ""), "/usr/games", "/usr/sbin"])
    return shutil.which(name, path=path) or lack(name, f"apt-get install {package or name}")


def data_path(name):
    """A file of other people's games and answers, which lies beside the checkout if anywhere."""
    if not DATA.is_dir():
        pytest.skip("needs the reference data in a folder beside the checkout")
    return DATA / name


def data_lines(name):
    return [json.loads(line) for line in data_path(name).read_text().splitlines()]
