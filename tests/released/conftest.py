"""The code of the first release, taken from git, so that the tests here run the real thing."""

import asyncio
import contextlib
import os
import subprocess
import sys
from pathlib import Path

import pytest

from support.needs import ROOT, lack, program

COMMIT = "5b7d319"
SOURCES = ("protocol", "server", "client")


class Release:
    """With `env`, a Python process imports the released packages in place of today's."""

    def __init__(self, folder):
        path = os.pathsep.join(str(folder / source) for source in SOURCES)
        self.env = os.environ | {"PYTHONPATH": path}

    @contextlib.asynccontextmanager
    async def running(self, name, *arguments):
        """A process of one of the files in programs/, with pipes for its input and output."""
        process = await asyncio.create_subprocess_exec(
            sys.executable,
            Path(__file__).with_name("programs") / name,
            *arguments,
            env=self.env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            limit=2**24,
        )
        try:
            yield process
        finally:
            if process.returncode is None:
                process.kill()
            await process.wait()

    async def run(self, name, *arguments):
        """What the program printed. It must succeed."""
        async with self.running(name, *arguments) as process:
            printed, _ = await process.communicate()
        assert process.returncode == 0
        return printed.decode()


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    archive = subprocess.run(
        [program("git"), "archive", COMMIT, *SOURCES], cwd=ROOT, capture_output=True
    )
    if archive.returncode:
        lack(f"commit {COMMIT}", "use a clone with its history, or git fetch --unshallow")
    subprocess.run([program("tar"), "-x"], input=archive.stdout, cwd=folder, check=True)
    release = Release(folder)
    where = [sys.executable, "-c", "import sweepmates_client as sdk; print(sdk.__file__)"]
    assert str(folder) in subprocess.check_output(where, env=release.env, text=True)
    return release
