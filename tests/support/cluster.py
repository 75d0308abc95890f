"""The cluster of deploy/cluster.yaml as plain processes on loopback."""

import asyncio
import contextlib
import shlex
from dataclasses import dataclass

import aiohttp
import yaml

from support.bare import fetch, metric
from support.caddy import caddy
from support.needs import ROOT
from support.process import ServerProcess, free_port
from support.redis import RedisProcess
from support.scale import PATIENCE
from sweepmates_protocol.links import read_link


def through(node, link):
    """The same link, by way of one node."""
    return str(read_link(link)._replace(server=node.url))


async def until_status(url, status):
    """Nothing announces a change of health, so this asks until it comes. Returns the answer."""
    async with asyncio.timeout(PATIENCE):
        while True:
            with contextlib.suppress(aiohttp.ClientConnectionError):
                if (answer := await fetch(url)).status == status:
                    return answer
            await asyncio.sleep(0.05)


@dataclass
class Cluster:
    """`url` is Caddy's."""

    url: str
    nodes: list[ServerProcess]
    redis: RedisProcess

    async def busiest(self):
        """The node that owns the most rooms."""
        rooms = [await metric(node.url, "rooms") for node in self.nodes]
        return self.nodes[rooms.index(max(rooms))]


@contextlib.asynccontextmanager
async def cluster(folder):
    services = yaml.safe_load((ROOT / "deploy" / "cluster.yaml").read_text())["services"]
    _, *settings = shlex.split(services["valkey"]["command"])
    async with contextlib.AsyncExitStack() as stack:
        redis = await stack.enter_async_context(RedisProcess(folder / "redis", options=settings))
        options = "--redis", redis.url, "--trusted-proxy", "127.0.0.1"
        nodes = [ServerProcess(folder / name, *options) for name in services if "node" in name]
        async with asyncio.TaskGroup() as starting:
            for node in nodes:
                starting.create_task(stack.enter_async_context(node))
        port, upstreams = free_port(), " ".join(f"127.0.0.1:{node.port}" for node in nodes)
        places = {"BIND": "127.0.0.1", "PORT": str(port), "NODES": upstreams}
        await stack.enter_async_context(caddy(folder, ROOT / "deploy" / "Caddyfile", **places))
        url = f"http://127.0.0.1:{port}"
        await until_status(f"{url}/healthz", 200)
        yield Cluster(url, nodes, redis)
