from datetime import date, timedelta

from tests.support.ics import calendar, event
from tests.support.imports import sample, take, todoist, todos, zipped


def vtodo(*lines):
    return "\r\n".join(["BEGIN:VTODO", *lines, "END:VTODO\r\n"])


def in_calendar(*components):
    return f"BEGIN:VCALENDAR\r\n{''.join(components)}END:VCALENDAR\r\n".encode()


async def test_todoist(bot):
    await take(bot, "Home.csv")
    boiler, bins = (await todos(bot)).values()
    assert (boiler.title, boiler.list_name, boiler.priority) == (
        "Service the boiler",
        "Home",
        "high",
    )
    assert (boiler.effort, boiler.tags) == (timedelta(minutes=45), ("house", "Upkeep"))
    assert [step.title for step in boiler.steps] == ["Find the manual"]
    assert boiler.note == "Model 24, in the cellar\nFind the manual: Ask for the usual engineer"
    assert bins.priority == "normal"
    assert "Mar 19" in await bot.say("/find boiler")
    assert "bins" in await bot.wait(days=6)


async def test_todoist_as_a_spreadsheet_saves_it(bot):
    text = "My tasks\r\n\r\nType;Content;Priority\r\ntask;Café für Zoë;1,0\r\n;;\r\ntask;a;1;2\r\n"
    said = await take(bot, "Inbox.csv", text.encode("utf-16"))
    [todo] = (await todos(bot)).values()
    assert (todo.title, todo.priority, todo.list_name) == ("Café für Zoë", "high", "")
    assert "Skipped line 6: it has more cells" in said


async def test_a_past_date_stays_past_and_does_not_ring(bot):
    days = {
        "Oct 5 2026": date(2026, 10, 5),
        "Mar 5": date(2027, 3, 5),
        "yesterday": date(2027, 3, 9),
        "today": date(2027, 3, 10),
        "Friday": date(2027, 3, 12),
        "Jun 1": date(2027, 6, 1),
    }
    await take(bot, "a.csv", todoist(*((f"for {when}", when) for when in days)))
    assert [todo.day for todo in (await todos(bot)).values()] == list(days.values())
    assert not await bot.wait(days=1)


async def test_an_unreadable_date_is_named_and_kept_in_the_note(bot):
    said = await take(bot, "a.csv", todoist(("Oil", "jeden Montag"), ("Mow", "every! 10 days")))
    oil, mow = (await todos(bot)).values()
    assert "No due date for Oil (line 2)" in said
    assert (oil.due, oil.note, mow.after_done) == (None, "Due: jeden Montag", True)


async def test_an_unreadable_priority_length_or_type_is_named(bot):
    rows = "Type,Content,Priority,Duration,Duration Unit\ntask,Oil,#N/A,ages,\ntsak,Mow\n"
    said = await take(bot, "a.csv", f"{rows}task,Sow,p1,20,minutes".encode())
    oil, sow = (await todos(bot)).values()
    assert "No priority for Oil (line 2)" in said and "Mow (line 3): its type is “tsak”" in said
    assert oil.note == "Priority: #N/A\nLength: ages"
    assert (sow.priority, sow.effort) == ("high", timedelta(minutes=20))
    assert "is empty" in await bot.attach("b.csv", b"\r\n")


async def test_half_an_emoji_or_a_control_character_costs_no_task(bot):
    tasks = rb'{"kind": "tasks#tasks", "items": [{"title": "Bake \ud83c"}, {"title": "Ice\u0000"}]}'
    await take(bot, "Tasks.json", tasks)
    assert list(await todos(bot)) == ["Bake ?", "Ice"]


async def test_ticktick_days_are_those_of_the_tasks_zone(bot):
    said = await take(bot, "ticktick-backup.csv")
    [tyres] = (await todos(bot)).values()
    assert (tyres.day, tyres.priority, tyres.list_name) == (date(2027, 3, 18), "high", "Car")
    assert [step.done for step in tyres.steps] == [False, True]
    assert "Skipped Pay the toll (line 10): it was done" in said


async def test_ticktick_repeats_subtasks_and_abandoned_tasks(bot):
    rows = [
        "List Name,Title,Due Date,Repeat,Status,taskId,parentId",
        "Inbox,Rent,2027-02-12T15:00:00+0000,RRULE:FREQ=MONTHLY;COUNT=3,0,1,",
        "Inbox,Find the card,,,0,2,1",
        "Inbox,Top up,2027-03-11T15:00:00+0000,,0,3,1",
        "Inbox,Never,2027-03-11T15:00:00+0000,FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30,0,4,",
        "Inbox,Juggle,,,-1,5,",
    ]
    said = await take(bot, "backup.csv", "\n".join(rows).encode())
    found = await todos(bot)
    assert list(found) == ["Rent", "Top up", "Never"]
    assert [at.month for at in found["Rent"].repeats.occurrences()] == [2, 3, 4]
    assert "No repeat for Never" in said and "Juggle (line 6): it was cancelled" in said


async def test_googles_due_day_is_the_same_day_in_new_york(bot):
    assert "no title" in await take(bot, "Tasks.json")
    assert "due Wed Mar 17 · 0/1 steps" in await bot.say("/find library")


async def test_todo_txt(bot):
    await take(bot, "todo.txt")
    bank, parcel, kettle, _ = (await todos(bot)).values()
    assert (bank.title, bank.list_name, bank.tags) == (
        "Ring the bank at 10:30",
        "Money",
        ("phone",),
    )
    assert (bank.priority, bank.day) == ("high", date(2027, 3, 19))
    assert (parcel.done_at.date(), kettle.interval()) == (date(2027, 3, 8), ("days", 30))


async def test_a_checklist_keeps_its_ticks_and_prose_is_a_document(bot):
    await take(bot, "checklist.md")
    found = await todos(bot)
    assert {title: bool(todo.done_at) for title, todo in found.items()} == {
        "book the campsite": True,
        "pack the tent": False,
        "buy gas": False,
    }
    minutes = b"We met.\n\nWe spoke.\n\nWe left.\n- [ ] send the minutes"
    assert "Keep minutes.md" in await bot.attach("minutes.md", minutes)
    assert "Import 1 todo" in await bot.attach("minutes.md", minutes, "import the todos")


async def test_todos_in_a_calendar_file_are_not_dropped(bot):
    assert "1 todo and 1 event" in await take(bot, "mixed.ics")
    assert "Sign the lease — due Mon Mar 22 · high" in await bot.say("/find lease")
    data = in_calendar(
        vtodo("UID:b", "SUMMARY:Tape", "RELATED-TO:a", "STATUS:COMPLETED"),
        vtodo("UID:a", "SUMMARY:Pack", "DUE;TZID=Europe/Berlin:20270312T180000", "PRIORITY:9"),
        vtodo("UID:c", "SUMMARY:Odd", "DUE:soon"),
        "BEGIN:VTODO\r\nSUMMARY:Cut off\r\n",
    )
    said = await take(bot, "a.ics", data)
    assert "No due date for Odd" in said and "Skipped Cut off" in said
    assert "Fri Mar 12 at 12:00 PM · low priority · 1/1 steps" in await bot.say("/find pack")


async def test_birthdays(bot):
    cards = [
        "FN:Leap\nBDAY;X-APPLE-OMIT-YEAR=1604:1604-02-29",
        "N;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:=E6=9D=8E;=\n=E9=9B=B7;;;\nBDAY:19800402",
        "FN:Vague\nBDAY;VALUE=text:circa 1800",
    ]
    more = "".join(f"BEGIN:VCARD\n{card}\nEND:VCARD\n" for card in cards).encode()
    said = await take(bot, "contacts.vcf", sample("contacts.vcf") + more)
    assert "3 events" in said and "Sam Example: no birthday" in said and "circa 1800" in said
    assert "Noor" in await bot.say("whats on my calendar may 17")
    assert "雷" in await bot.say("whats on my calendar april 2")
    assert "Leap" in await bot.say("whats on my calendar 2029-02-28")


async def test_an_archive_is_read_file_by_file(bot):
    files = {
        "Takeout/Calendar/a.ics": calendar(event("DTSTART:20270311T150000Z")),
        "Takeout/Tasks/Tasks.json": sample("Tasks.json"),
        "Takeout/index.html": b"<html>",
        "Home [6X7].csv": sample("Home.csv"),
        "Work [6X8].csv": b"TYPE,CONTENT\nmeta,\nmeta,\ntask,Report",
    }
    said = await take(bot, "takeout.zip", zipped(files))
    assert "4 todos and 1 event" in said and "Skipped Takeout/index.html" in said
    assert (await todos(bot))["Service the boiler"].list_name == "Home"


async def test_a_file_that_cannot_be_imported_names_the_cause(bot):
    for name, content, cause in [
        ("a.csv", b"name,age\nAna,3", "don't recognise"),
        ("a.csv", b'TYPE,CONTENT\ntask,One\ntask,"Two\ntask,Three', "at line 3"),
        ("a.json", sample("Tasks.json")[:200], "at line 2"),
        ("a.json", b'{"kind": "tasks#taskLists", "items": [1]}', "damaged"),
        ("a.json", b'{"format": 2, "exported_at": ""}', "newer Steward"),
        ("a.zip", b"PK", "damaged"),
        ("a.zip", zipped({"a.ics": bytes(21 * 2**20)}), "unzips to over 20 MB"),
        ("a.vcf", bytes(range(256)), "isn't text"),
    ]:
        said = await bot.attach(name, content)
        assert cause in said and "[Confirm]" not in said
