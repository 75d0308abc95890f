import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.local_room import refused
from sweepmates_protocol.links import Link, code_from, read_code, read_link

CASES = json.loads(Path(__file__).with_name("pasted_links.json").read_text(encoding="utf-8"))


@given(st.binary(min_size=16, max_size=32))
def test_a_code_survives_being_typed_carelessly(entropy):
    code = code_from(entropy)
    assert not set(code) & set("01ILO")
    assert read_code(f" {code.lower().replace('-', ' ')}. ") == code


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["pasted"])
def test_the_link_is_found_in_what_was_pasted(case):
    if "refused" in case:
        with refused(case["refused"]):
            read_link(case["pasted"])
    else:
        assert read_link(case["pasted"]) == tuple(case[part] for part in Link._fields)


@pytest.mark.parametrize("typed", ['ABCD-EFGH"', "ABCD-EFGH%22", "abcd-efgh%E2%80%9D"])
def test_a_code_is_read_without_the_quote_that_followed_its_link(typed):
    assert read_code(typed) == "ABCD-EFGH"


def test_a_host_link_keeps_its_secret_out_of_the_sockets_address():
    link = read_link("https://pc/r/ABCD-EFGH#0123abcd.")
    assert (link.secret, link.socket) == ("0123abcd", "wss://pc/r/ABCD-EFGH/ws")
    assert str(link) == "https://pc/r/ABCD-EFGH#0123abcd"
