"""The released SDK, in a process of its own, against this server."""


async def test_every_call_works(release, server):
    assert await release.run("use_everything.py", server.url) == "Every call worked.\n"
