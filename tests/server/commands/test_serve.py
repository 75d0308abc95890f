import asyncio
import os
import re
import resource
import signal
import socket
import sys

import psutil
import pytest
import segno
from click.testing import CliRunner

from support.bare import bare, fetch
from support.inprocess import MovableClock, in_process
from support.process import SWEEPMATES, ServerProcess
from support.scale import PATIENCE
from sweepmates_client import Refused, create_room, join
from sweepmates_server.commands import foreground
from sweepmates_server.commands.serve import serve
from sweepmates_server.store.base import Retention
from sweepmates_server.web import network


@pytest.fixture
def chosen(monkeypatch):
    """The configuration that some options and variables come to. No server is started."""

    def choose(*options, **variables):
        configs = []
        monkeypatch.setattr(foreground, "run", configs.append)
        result = CliRunner().invoke(serve, options, env=variables)
        return configs[0] if configs else result

    return choose


async def complaint(*options):
    """What a server that cannot start prints."""
    pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.STDOUT}
    process = await asyncio.create_subprocess_exec(*SWEEPMATES, "serve", *options, **pipes)
    try:
        output, _ = await asyncio.wait_for(process.communicate(), PATIENCE)
    finally:
        if process.returncode is None:
            process.kill()
    assert process.returncode == 1
    [line] = output.decode().splitlines()
    return line


def test_the_defaults_need_no_set_up(chosen, tmp_path):
    config = chosen(XDG_DATA_HOME=str(tmp_path))
    assert (config.host, config.port, config.rate_limits) == ("127.0.0.1", 8765, True)
    assert sys.platform != "linux" or config.data == tmp_path / "sweepmates"
    assert chosen("--lan").host == "0.0.0.0"


def test_every_option_is_also_a_variable(chosen):
    values = {"host": "::", "data": "games", "redis": "redis://localhost"}
    values |= {"public_url": "https://Example.com/mines/", "trusted_proxy": "10.0.0.0/8,::1"}
    for option in serve.params:
        value = "1" if option.is_flag else values.get(option.name, "2345")
        by_option = chosen(*option.opts, *([] if option.is_flag else [value]))
        assert by_option == chosen(**{f"SWEEPMATES_{option.name.upper()}": value}) != chosen()
    assert chosen("--port", "1", SWEEPMATES_PORT="2").port == 1
    assert chosen("--public-url", values["public_url"]).public_url == "https://example.com/mines"


@pytest.mark.parametrize(
    ("options", "variables", "cause"),
    [
        (["--prot", "1"], {}, "--port"),
        (["--port"], {}, "requires an argument"),
        (["--port", "70000"], {}, "0 to 65535"),
        ([], {"SWEEPMATES_PORT": "http"}, "SWEEPMATES_PORT"),
        ([], {"SWEEPMATES_LAN": "maybe"}, "SWEEPMATES_LAN"),
        (["--public-url", "example.com"], {}, "https://example.com/mines"),
        (["--public-url", "https://example.com/{a}"], {}, "path"),
        (["--trusted-proxy", "caddy"], {}, "10.0.0.0/8"),
        (["--moves-per-second", "0"], {}, "from 1"),
        (["--idle-seconds", "nan"], {}, "--idle-seconds"),
        (["--data", __file__], {}, "is a file"),
        (["--lan", "--host", "localhost"], {}, "only this machine"),
    ],
)
def test_a_bad_option_gets_one_clear_line(chosen, options, variables, cause):
    result = chosen(*options, **variables)
    [line] = result.output.splitlines()
    assert result.exit_code == 2 and cause in line


async def test_a_taken_port_or_folder_gets_one_clear_line(tmp_path):
    async with in_process(tmp_path / "taken") as first:
        port = first.url.rpartition(":")[2]
        line = await complaint("--port", port, "--data", tmp_path / "other")
        assert f"Port {port} is in use" in line and not (tmp_path / "other").exists()
        assert "taken" in await complaint("--port", "0", "--data", tmp_path / "taken")
        await create_room(first.url)


async def test_port_0_prints_the_port_it_took_and_ctrl_c_stops_it_quietly(tmp_path):
    def few_files():
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, 1000))

    process = await asyncio.create_subprocess_exec(
        *[*SWEEPMATES, "serve", "--port", "0", "--data", tmp_path],
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        preexec_fn=few_files,
        start_new_session=True,
    )
    try:
        first = await asyncio.wait_for(process.stdout.readline(), PATIENCE)
        url = re.search(r"http://127.0.0.1:\d+", first.decode())[0]
        assert psutil.Process(process.pid).rlimit(resource.RLIMIT_NOFILE) == (1000, 1000)
        async with join((await create_room(url, board="100x100/999")).host) as room:
            await room.reveal(0, 0)  # This deal starts a worker, which a terminal signals too.
    finally:
        os.killpg(process.pid, signal.SIGINT)
    rest = (await asyncio.wait_for(process.communicate(), PATIENCE))[0].decode()
    assert process.returncode == 0 and "Traceback" not in rest
    assert "Add --lan" in rest and str(tmp_path) in rest and "allows 872 connections" in rest


def test_lan_prints_the_home_network_s_link_and_its_qr_code(chosen, monkeypatch):
    class Adapter:
        def __init__(self, name, address):
            self.nice_name, self.ips = name, [network.ifaddr.IP(address, 24, name)]

    addresses = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.0.9"}
    adapters = [Adapter(*pair) for pair in (addresses | {"wlan0": "192.168.1.20"}).items()]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    config = chosen("--lan")
    with socket.socket() as unbound:  # It has the wildcard address, and listens to nobody.
        url, lan_url = network.urls_of(unbound, config)
    assert (url, lan_url) == ("http://127.0.0.1:0", "http://192.168.1.20:0")

    greeting = foreground._greeting(foreground.Server(url, lan_url, None, None, None), config)
    text = re.sub(r"\x1b\[\d+m", "", greeting)
    assert f"join at {lan_url}/" in text
    lines = [line for line in text.splitlines() if line.startswith(("█", "▀"))]
    dark = [[block not in lit for block in line] for line in lines for lit in ("█▀", "█▄")]
    code = [list(map(bool, row)) for row in segno.make_qr(f"{lan_url}/").matrix_iter(border=2)]
    assert dark[: len(code)] == code


async def test_logs_and_metrics_hold_no_token_code_or_stranger_s_text(tmp_path):
    async with ServerProcess(tmp_path, "--chats-per-minute", "1", limits=True) as server:
        links = await create_room(server.url)
        async with join(links.host, "Eve\x1b[2J") as room:
            await room.chat("marmalade")
            with pytest.raises(Refused):
                await room.chat("marmalade")
        async with bare(links.play) as client:
            await client.hello(token=room.token, secret="marmalade")
        for request in f"GET /r/{links.play[-9:]} HTTP/9 marmalade\r\n\r\n", "\x16\x03\x01\r\n\r\n":
            reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
            writer.write(request.encode())
            assert b" 400 " in await asyncio.wait_for(reader.read(), PATIENCE)
            writer.close()
        await fetch(f"{server.url}/api/records", headers={"Authorization": f"Bearer {room.token}"})
        metrics = (await fetch(f"{server.url}/metrics")).text
        await server.stop()
    log = server.log.read_text()
    assert re.search(r"WARNING The chats-per-minute guard turned down 127.0.0.1.\n", log)
    for secret in (
        room.token,
        links.play[-9:],
        links.watch[-9:],
        links.host[-20:],
        "marmalade",
        "Eve",
    ):
        assert secret not in log + metrics


async def test_old_rooms_are_pruned_every_hour_but_not_one_in_play(tmp_path, monkeypatch):
    clock = MovableClock()
    async with in_process(tmp_path, clock=clock, retention=Retention(room_days=0)) as server:
        prune, pruned = server.store.prune, asyncio.Event()

        async def prune_and_tell(*args, **kwargs):
            await prune(*args, **kwargs)
            pruned.set()

        await prune(Retention())  # Queues behind the one at start-up.
        monkeypatch.setattr(server.store, "prune", prune_and_tell)
        abandoned, live = await create_room(server.url), await create_room(server.url)
        async with join(live.host) as room:
            pruned.clear()
            clock.advance(3600)
            await asyncio.wait_for(pruned.wait(), PATIENCE)
            await room.flag(0, 0)
            async with bare(abandoned.play) as gone, bare(live.watch) as kept:
                assert (await gone.hello())["code"] == "unknown_room"
                assert (await kept.hello())["type"] == "snapshot"
