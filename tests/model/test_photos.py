from base64 import b64decode
from io import BytesIO

import pytest
from PIL import ExifTags, Image

from steward.contracts.messages import Attachment
from steward.model.photos import LARGEST_FILE
from tests.servers.anthropic import tool_use


def picture(kind="JPEG", mode="RGB", size=(40, 20), **options):
    saved = BytesIO()
    Image.new(mode, size).save(saved, kind, **options)
    return saved.getvalue()


async def send(bot, content, caption="", count=1, **fields):
    bot.chat.files["photo"] = content
    photo = Attachment(**{"kind": "photo", "reference": "photo", "size": len(content)} | fields)
    return await bot.say(caption, attachments=(photo,) * count)


async def test_a_poster_becomes_a_proposed_event(real, server):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "Ana's phone"
    server.will(tool_use("calendar_create", title="Jazz night", when="March 20 at 8pm"))
    said = await send(real, picture(size=(3136, 1000), exif=exif))
    assert "Jazz night" in said and "8:00" in said and "[Confirm]" in said
    sent = Image.open(
        BytesIO(b64decode(server.requests[0]["messages"][0]["content"][0]["source"]["data"]))
    )
    assert sent.size == (500, 1568) and not sent.getexif()
    assert "Jazz" not in await real.say("what's on my calendar on March 20?")
    await real.press("Confirm")
    assert "Jazz" in await real.say("what's on my calendar on March 20?")


@pytest.mark.parametrize(
    ("kind", "mode"), [("PNG", "RGBA"), ("GIF", "P"), ("WEBP", "RGB"), ("JPEG", "CMYK")]
)
async def test_a_picture_sent_as_a_file_is_read_too(bot, model, kind, mode):
    model.will("A black square.")
    said = await send(bot, picture(kind, mode), "what is this?", kind="file", media_type="image/x")
    assert str(said) == "A black square."


@pytest.mark.parametrize(
    ("content", "fields", "words"),
    [
        (b"not a picture", {}, "couldn't open"),
        (picture("PNG")[:45], {}, "couldn't open"),
        (picture("PNG", "1", (9000, 8000)), {}, "64 megapixels"),
        (picture(), {"size": LARGEST_FILE + 1}, "over 20 MB"),
        (picture(), {"count": 5}, "at most 4"),
    ],
    ids=["text", "cut off", "huge", "heavy", "many"],
)
async def test_what_cannot_be_read_is_named(bot, model, content, fields, words):
    assert words in await send(bot, content, **fields)
    assert not model.requests


async def test_without_a_model_it_says_what_is_needed(start, model):
    bot = await start()
    await bot.say("turn models off")
    assert "turn models on" in await send(bot, picture())
    assert "ANTHROPIC_API_KEY" in await send(await start(model=None), picture())
    assert not model.requests
