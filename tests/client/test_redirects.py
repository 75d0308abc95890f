"""An address typed without a scheme, where a proxy sends plain HTTP on to HTTPS."""

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from support.caddy import caddy
from support.process import free_port
from sweepmates_client import Refused, create_room, erase_records, fetch_records, join, list_rooms

TOKEN = "token-of-ada-0001"
CADDYFILE = """{
	admin off
	skip_install_trust
	local_certs
	auto_https disable_redirects
	default_bind 127.0.0.1
}
https://127.0.0.1:{$SECURE} {
	reverse_proxy 127.0.0.1:{$SERVER}
}
"""


def redirecting(status, to):
    async def redirect(request):
        return web.Response(status=status, headers={"Location": to + request.path_qs})

    return RawTestServer(redirect, host="127.0.0.1")


async def test_every_call_follows_a_redirect_to_https(server, tmp_path, monkeypatch):
    port = free_port()
    (tmp_path / "Caddyfile").write_text(CADDYFILE)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "caddy/pki/authorities/local/root.crt"))
    ports = {"SECURE": str(port), "SERVER": str(server.port)}
    async with caddy(tmp_path, tmp_path / "Caddyfile", after="certificate obtained", **ports):
        for status in (301, 302, 307, 308):
            async with redirecting(status, f"https://127.0.0.1:{port}") as plain:
                typed = f"127.0.0.1:{plain.port}"
                links = await create_room(typed, board="expert")
                async with join(f"{typed}/r/{links.play[-9:]}", token=TOKEN) as room:
                    assert room.settings.board == "expert"
                await erase_records(typed, TOKEN)
                assert (await fetch_records(typed, TOKEN)).played == 0


async def test_a_token_follows_no_redirect_to_another_host(server):
    async with redirecting(308, f"http://localhost:{server.port}") as plain:
        with pytest.raises(Refused, match="redirects to localhost"):
            await fetch_records(f"127.0.0.1:{plain.port}", TOKEN)


@pytest.mark.parametrize(
    ("to", "cause"), [("", "in a circle"), ("gopher://127.0.0.1", "not HTTPS")]
)
async def test_a_redirect_that_leads_nowhere_is_named(to, cause):
    async with redirecting(301, to) as plain:
        with pytest.raises(Refused, match=cause):
            await list_rooms(f"127.0.0.1:{plain.port}")
