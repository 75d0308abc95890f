"""Today's public surface against the released one: it may grow, in ways that break no program."""

import json
import runpy
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

import pytest

from sweepmates_protocol.revisions import FIRST_REVISION, NEWER_VALUES, code_for


@pytest.fixture(scope="module")
async def old(release):
    return json.loads(await release.run("describe_surface.py"))


@pytest.fixture(scope="module")
def new():
    with redirect_stdout(StringIO()) as printed:
        runpy.run_path(str(Path(__file__).with_name("programs") / "describe_surface.py"))
    return json.loads(printed.getvalue())


def test_no_name_member_message_command_or_flag_has_gone(old, new):
    assert {"Room.reveal", "AnyChange cells", "sweepmates host --board"} <= set(old["names"])
    assert set(old["names"]) - set(new["names"]) == set()


def test_every_call_that_was_valid_still_is(old, new):
    def positional(parameters):
        return [name for name, kind, _ in parameters if kind == "POSITIONAL_OR_KEYWORD"]

    def required(parameters):
        return {name for name, kind, needed in parameters if needed and "VAR" not in kind}

    for name, before in old["parameters"].items():
        now = new["parameters"][name]
        assert positional(now)[: len(positional(before))] == positional(before), name
        assert {each[0] for each in before} <= {each[0] for each in now}, name
        assert required(now) <= required(before), name


def test_each_new_value_of_a_released_enum_is_kept_from_older_clients(old, new):
    assert "race" in old["enums"]["settings.Settings.mode"]
    for field, before in old["enums"].items():
        assert set(before) <= set(new["enums"][field]), field
        if not field.startswith("requests."):
            for value in set(new["enums"][field]) - set(before):
                name = field.rpartition(".")[2]
                marked = any(row.field == name and value in row.values for row in NEWER_VALUES)
                assert marked, f"{field} = {value!r} needs a row in revisions.NEWER_VALUES"


def test_each_code_has_one_that_the_release_knows(old, new):
    assert {code_for(FIRST_REVISION, code) for code in new["codes"]} <= set(old["codes"])


def test_no_map_has_keys_that_the_release_cannot_read(new):
    assert set(new["maps"].values()) == {"StrType"}
