from steward.contracts.index import IndexUnavailable
from steward.domain.memory.recall import Recall
from tests.support.documents import pdf
from tests.support.imports import take, todoist


async def test_one_search_finds_every_kind_and_follow_ups_work(bot):
    for request in (
        "todo: copy the passport",
        "mark copy the passport as done",
        "todo: renew passport",
        "schedule passport photos friday 10am",
        "remind me saturday at 9am to post the passport form",
        "remember that my passport is in the blue drawer",
        "todo: buy a kite",
    ):
        await bot.say(request)
    await take(bot, "visa.pdf", pdf("Fees", "Bring two passports."))
    lines = str(await bot.say("/find passport")).splitlines()[1:]
    starts = ["Event: passport photos", "Reminder: post", "Todo: renew", "Note: my", "visa", "Done"]
    assert [line[3:][: len(start)] for line, start in zip(lines, starts, strict=True)] == starts
    assert "page 2: “Bring two passports.”" in lines[4]
    assert "Done: renew passport" in await bot.say("done 3")
    await bot.say("/find passport")
    assert "passport photos" in await bot.say("move 1 to Monday at 11am")
    assert "nothing" in await bot.say("/find passport", "ben")


async def test_details_slips_and_other_words_are_found(bot):
    await take(bot, "Home.csv")
    await bot.say("remember that my dentist is Dr Okafor")
    assert "Service the boiler" in await bot.say("find everything about the cellar")
    assert "The closest:\n1. Todo: Service the boiler" in await bot.say("/find bolier")
    assert "Okafor" in await bot.say("/find who looks after my teeth dentist")
    assert "nothing" in await bot.say("/find zebra")


async def test_many_matches_come_a_page_at_a_time(bot):
    await take(bot, "a.csv", todoist(*((f"Crate {n}", "") for n in range(25))))
    assert "21. " not in await bot.say("/find crate")
    assert "25. Todo: Crate 24" in await bot.press("More")


async def test_the_rest_is_searched_while_the_index_is_down(bot, monkeypatch):
    async def down(*_):
        raise IndexUnavailable

    monkeypatch.setattr(Recall, "search", down)
    await bot.say("todo: renew passport")
    said = await bot.say("/find passport")
    assert "renew passport" in said and "couldn't search your notes" in said
