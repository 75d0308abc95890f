"""What both stores promise of documents, shown on each."""

import asyncio

from support.stored import finished
from sweepmates_server.store.base import (
    Commit,
    Document,
    Journal,
    Retention,
)


async def test_documents_are_kept_by_kind_and_id(store, calendar):
    await store.put_document(Document("note", "b", b"first"))
    calendar.pass_days(1)
    await store.commit(Commit(room="den", documents=[Document("note", "a", b"second")]))
    await store.put_document(Document("room", "den", b"no room at all"))
    assert list((await store.load_documents("note")).items()) == [("b", b"first"), ("a", b"second")]
    await store.put_document(Document("note", "b", b"third"))
    assert await store.load_document("note", "b") == b"third"
    assert [await store.drop_document("note", "b") for _ in range(2)] == [True, False]
    assert await store.load_document("note", "b") is await store.load_document("note", "é") is None
    assert await store.load_room("den") == Journal(b"start", [])


async def test_of_documents_added_at_once_the_first_stands_until_it_expires(store, calendar):
    def add(body):
        return store.add_document(Document("note", "a", body, keep_seconds=3600))

    [standing] = set(await asyncio.gather(*(add(b"%d" % number) for number in range(5))))
    assert await store.load_document("note", "a") == standing
    calendar.pass_days(1)
    assert await add(b"later") == b"later"


async def test_a_document_lasts_as_long_as_a_replay_or_as_it_says(store, calendar):
    for name, seconds in {"result": None, "hour": 3600, "always": float("inf")}.items():
        await store.put_document(Document("note", name, b"x", keep_seconds=seconds))
    calendar.pass_days(1)
    assert await store.load_document("note", "hour") is None
    await store.prune(Retention())
    assert not await store.drop_document("note", "hour")
    assert set(await store.load_documents("note")) == {"result", "always"}
    calendar.pass_days(90)
    await store.prune(Retention())
    assert set(await store.load_documents("note")) == {"always"}


async def test_a_document_is_erased_with_the_last_of_its_guests(store):
    await store.put_document(Document("note", "both", b"x", ("ada",)))
    await store.put_document(Document("note", "both", b"y", ("bo",)))
    await store.put_document(Document("note", "own", b"x", ("bo",)))
    await store.put_document(Document("note", "nobody's", b"x"))
    await store.erase_guest("bo")
    assert set(await store.load_documents("note")) == {"both", "nobody's"}
    await store.erase_guest("ada")
    assert set(await store.load_documents("note")) == {"nobody's"}


async def test_a_replay_can_be_dropped_as_a_document(store):
    round_ = finished("r1", "ada")
    await store.commit(Commit(room="den", finished=[round_]))
    assert await store.drop_document("replay", round_.record.id)
    assert await store.load_replay(round_.record.id) is None
