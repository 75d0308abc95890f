import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.parlour import refused
from sweepmates_protocol.links import Link, code_from, read_code, read_link


@given(st.binary(min_size=16, max_size=32))
def test_a_code_survives_being_typed_carelessly(entropy):
    code = code_from(entropy)
    assert not set(code) & set("01ILO")
    assert read_code(f" {code.lower().replace('-', ' ')}. ") == code


@pytest.mark.parametrize(
    "pasted",
    [
        "http://pc:8765/mines/r/ABCD-EFGH",
        " <http://pc:8765/mines/r/abcdefgh/> ",
        "pc:8765/mines/R/abcd%20efgh.",
        "http://pc:8765/mines/r/ABCD-EFGH?utm_source=chat",
    ],
)
def test_a_link_is_read_as_people_paste_it(pasted):
    link = read_link(pasted)
    assert link == Link("http://pc:8765/mines", "r", "ABCD-EFGH")
    assert link.socket == "ws://pc:8765/mines/r/ABCD-EFGH/ws"


def test_a_host_link_keeps_its_secret_out_of_the_sockets_address():
    link = read_link("https://pc/r/ABCD-EFGH#0123abcd.")
    assert (link.secret, link.socket) == ("0123abcd", "wss://pc/r/ABCD-EFGH/ws")
    assert str(link) == "https://pc/r/ABCD-EFGH#0123abcd"


@pytest.mark.parametrize("pasted", ["", "http://pc/", "ftp://pc/r/ABCD-EFGH", "http://pc:x/r/A"])
def test_what_is_no_link_is_refused(pasted):
    with refused("bad_link"):
        read_link(pasted)
