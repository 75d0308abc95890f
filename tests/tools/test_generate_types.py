import json
import runpy

import jsonschema
import pytest

from support.bare import bare
from support.needs import ROOT
from sweepmates_client import create_room

GENERATED = runpy.run_path(ROOT / "tools" / "generate_types.py")["generated"]()


@pytest.mark.parametrize("path", GENERATED, ids=lambda path: path.name)
def test_the_generated_file_is_up_to_date(path):
    assert path.read_text(encoding="utf-8") == GENERATED[path], "run `make types`"


async def test_the_schema_takes_what_a_server_says_and_refuses_a_bad_move(server):
    schema = json.loads((ROOT / "docs" / "protocol.schema.json").read_text(encoding="utf-8"))
    validator = jsonschema.Draft202012Validator(schema)
    validator.check_schema(schema)
    async with bare((await create_room(server.url)).play) as client:
        await client.send("hello")
        await client.send("reveal", seq=1, round=1, x=3, y=3)
        kinds = set()
        while "ack" not in kinds:
            message = await client.next()
            validator.validate(message)
            kinds.add(message["type"])
    assert kinds >= {"welcome", "you", "snapshot", "update"}
    assert not validator.is_valid({"type": "reveal", "seq": 1, "round": 1, "x": "3", "y": 3})
