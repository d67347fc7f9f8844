"""The picture of the week."""

from hashlib import sha256
from io import BytesIO

from PIL import Image, ImageColor

from steward.skills.calendar import drawing
from steward.skills.calendar.chart import Box, Column, WeekChart


def area(file, style):
    colours = Image.open(BytesIO(file.content)).getcolors(2**16)
    return sum(n for n, colour in colours if colour == ImageColor.getrgb(drawing.COLOURS[style][0]))


async def test_it_shows_meetings_blocks_and_gaps_and_says_the_same_in_words(bot):
    [empty] = await bot.say("/week")
    await bot.say("schedule 预算评审 tomorrow 2-4pm")
    await bot.say("add write report to my todo list")
    await bot.say("plan my day")
    await bot.press("Confirm")
    [sent] = await bot.say("show me a picture of my week")
    before, after = empty.reply.file, sent.reply.file
    assert area(after, "meeting") > area(before, "meeting")
    assert area(after, "block") > area(before, "block")
    assert area(after, "gap") < area(before, "gap")
    assert after.alt == sent.text
    assert "9:00 AM–9:30 AM write report (planned) · free 9:30 AM–6:00 PM" in after.alt
    assert "2:00 PM–4:00 PM 预算评审 · free 9:00 AM–2:00 PM, 4:00 PM–6:00 PM" in after.alt


async def test_it_is_one_week_and_stays_out_of_a_channel(bot):
    assert "one week" in await bot.say("/week April")
    await bot.say("schedule night shift March 2 2028 10pm-6am")
    said = await bot.say("/week March 2 2028", chat="team")
    assert not any(each.reply.file for each in said.to("team"))
    assert said.to("ana")[0].reply.file.alt.count("night shift") == 2


def test_the_font_has_chinese_and_draws_no_empty_frames():
    assert "".join(map(drawing.legible, "周会 會議 Café🎉")) == "周会 會議 Café"


def test_the_font_is_the_file_that_debian_ships_in_fonts_noto_cjk():
    digest = sha256(drawing.FONT.read_bytes()).hexdigest()
    assert digest == "b76b0433203017ca80401b2ee0dd69350349871c4b19d504c34dbdd80541690a"


def test_a_crowded_day_is_drawn():
    boxes = [Box("meeting", "x" * 3000, 1439, 1439), *[Box("meeting", "", 1380, 1440)] * 500]
    chart = WeekChart("", [Column("", False, boxes, boxes)], {23: "23:00"}, [])
    assert Image.open(BytesIO(drawing.draw(chart))).height < 500
