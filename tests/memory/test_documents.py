import pytest

from steward.domain.memory import passages
from steward.domain.memory.passages import Backlog, Passage, cut
from steward.domain.memory.recall import Recall
from steward.skills.memory import models
from steward.skills.memory.models import Fact
from steward.skills.memory.tools import documents
from tests.support.documents import pdf, word

RENT, PETS = "The rent is 950 euros a month.", "Pets need the landlord's consent."


async def keep(bot, name, content):
    await bot.attach(name, content)
    return await bot.press("Confirm")


@pytest.mark.parametrize(("name", "make"), [("lease.pdf", pdf), ("lease.docx", word)])
async def test_an_answer_cites_file_and_page(bot, name, make):
    await keep(bot, name, make(PETS, RENT))
    assert f"“{RENT}” ({name}, page 2)" in await bot.say("how much is the rent?")
    assert "950" not in await bot.say("search my documents for rent", user="ben")


async def test_nothing_is_kept_before_confirm(bot):
    assert "[Confirm]" in await bot.attach("lease.txt", RENT.encode())
    assert "no documents" in await bot.say("show my documents")


async def test_a_file_is_kept_once_and_a_newer_one_takes_its_place(bot):
    await keep(bot, "lease.txt", RENT.encode())
    assert "already" in await bot.attach("copy.txt", RENT.encode())
    await keep(bot, "lease.txt", RENT.replace("950", "990").encode())
    found = await bot.say("search my documents for rent")
    assert "990" in found and "950" not in found


async def test_a_forgotten_file_takes_its_passages_along(bot):
    await keep(bot, "lease.pdf", pdf(PETS, RENT))
    await bot.say("forget lease.pdf")
    await bot.press("Confirm")
    assert await bot.work(lambda ctx: ctx.mine.all(Passage)) == []


async def test_cards_in_a_file_are_masked(bot):
    assert "last four" in await keep(bot, "bills.md", b"Pay with 4242 4242 4242 4242")
    assert "Pay with ••••4242" in await bot.say("search my documents for pay")


async def test_a_file_that_cannot_be_read_says_why(bot):
    assert "encrypted" in await bot.attach("a.pdf", pdf(RENT, password="secret"))
    assert "scanned" in await bot.attach("a.pdf", pdf(""))
    assert "UTF-8" in await bot.attach("a.txt", bytes(range(256)))
    assert "20 MB" in await bot.attach("a.txt", bytes(21 * 2**20))


async def test_a_long_file_is_read_in_the_background_with_progress(bot, monkeypatch):
    monkeypatch.setattr(documents, "AT_ONCE", 25)
    monkeypatch.setattr(documents, "WORTH_PROGRESS", 25)
    said = await keep(bot, "log.pdf", pdf(*(f"Crate {n}" for n in range(69)), RENT))
    assert [sent.text[:24] for sent in said] == [
        "log.pdf is long, so I'm ",
        "Reading log.pdf: 25%",
        "Reading log.pdf: 75%",
        "I've kept log.pdf. Searc",
    ]
    assert "page 70" in await bot.say("how much is the rent?")
    assert await bot.work(lambda ctx: ctx.mine.all(Backlog)) == []


@pytest.mark.parametrize(
    "text", ["One two three. " * 200, "句子很短。" * 300, "x" * 2000, "a\n\n" * 300]
)
def test_passages_are_short_and_lose_nothing(text):
    cuts = list(cut(text))
    assert max(map(len, cuts)) <= passages.LONGEST
    assert "".join("".join(cuts).split()) == "".join(text.split())


async def test_a_search_does_not_wait_for_an_import(bot):
    def arrange(ctx):
        part = {"document": "d", "name": "log.txt", "page": None, "at": ctx.now}
        ctx.put(Passage(title=RENT, **part))
        models.keep(ctx.mine, "I live in Ghent", ctx.now)
        return ctx.owner

    owner, recall, found = await bot.work(arrange), bot.services.provide(Recall), []

    async def search(*_):
        hits = await recall.search(owner, "rent", bot.clock.now(), [Fact, Passage])
        found.append([hit.item.title for hit in hits])

    await recall.catch_up(owner, progress=search)
    await search()
    assert found == [["I live in Ghent"], [RENT, "I live in Ghent"]]


@pytest.mark.parametrize(
    ("request_", "left"),
    [("remove lease.txt", 1), ("delete the lease", 1), ("forget all my documents", 0)],
)
async def test_documents_are_deleted_by_name_or_all_at_once(bot, request_, left):
    for name in ("lease.txt", "handbook.md"):
        await bot.attach(name, f"This is {name}.".encode())
        await bot.press("Confirm")
    await bot.say(request_)
    await bot.press("Confirm")
    listed = str(await bot.say("what files have I sent you"))
    assert "lease" not in listed and listed.count("(document") == left
