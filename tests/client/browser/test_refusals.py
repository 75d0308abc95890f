"""The page words a refusal from its phrase, and fetches the rarer wordings when it needs one."""

SEATS = "That match needs rivals. Give the room 2 seats or more."
REFUSED = """async () => {
  const { api } = await sweepmates.load("net/api.js");
  const before = "refusal-settings-seats" in sweepmates.messages;
  const body = { mode: "race", match: "bracket", max_players: 1 };
  return [before, await api("api/rooms", { body }).catch((error) => error.message)];
}"""


async def test_a_rare_refusal_is_fetched_and_worded_for_the_form(server, visit):
    page = await visit(server.url)
    await page.get_by_role("heading").first.wait_for()
    assert await page.evaluate(REFUSED) == [False, SEATS]


async def test_a_refusal_still_shows_if_its_wording_cannot_be_fetched(server, visit):
    page = await visit(server.url)
    await page.route("**/rare-refusals.js", lambda route: route.fulfill(body=""))
    await page.get_by_role("heading").first.wait_for()
    _, message = await page.evaluate(REFUSED)
    assert message == "That match needs rivals. Set max_players to 2 or more."
