"""The turns that `scale.py` times. A tool that needs no argument is there without being named."""

from typing import NamedTuple

from steward.contracts.calls import Call, call

CSV = b"TYPE,CONTENT,PRIORITY\ntask,oil the hinges,4\n"
ICS = (
    b"BEGIN:VCALENDAR\r\nBEGIN:VEVENT\r\nUID:fair\r\nSUMMARY:book fair\r\n"
    b"DTSTART:20270313T150000Z\r\nDURATION:PT1H\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n"
)
FILES = {"todos.csv": CSV, "fair.ics": ICS, "lease.txt": b"The lease runs until the end of May."}
GONE = "0" * 26
AT = "2027-03-12T15:00:00Z"


class Turn(NamedTuple):
    """A step is a message, a `[Label]` to press, or a call that is made by pressing a button.

    A Confirm that the timed step asks for is pressed and timed with it. Then Undo is pressed.
    """

    tool: str
    step: str | Call
    before: tuple[str | Call, ...] = ()
    after: tuple[str | Call, ...] = ()
    confirm: bool = True
    whole: bool = False
    """Its answer, or its change, is all of the items."""

    @property
    def name(self):
        said = self.step if isinstance(self.step, str) else ""
        return f"{self.tool}: {said}" if said else self.tool


def called(tool, /, *before, **arguments):
    return Turn(tool, call(tool, **arguments), before)


def file(name):
    return {"kind": "file", "reference": name, "name": name, "size": len(FILES[name])}


PLAN, PIN = call("plan_day"), call("list_pin")
ASSIGN = call("todo_assign", who="Ben", which="kettle")
NEW_TODO, RENAME = "todo: oil the hinges", "rename the kettle to polish the pot"

SENTENCES = [
    Turn("", "purple otters juggle loudly"),
    Turn("", "delete the harpsichord"),
    Turn("todo_add", NEW_TODO),
    Turn("todo_add", "add quinces to my shopping list"),
    Turn("todo_list", "show my todos"),
    Turn("todo_list", "[More]", ("show my todos",)),
    Turn("todo_list", "show my shopping list"),
    Turn("todo_list", "show my #work todos"),
    Turn("todo_list", "what's overdue"),
    Turn("todo_list", "show my todos for today"),
    Turn("todo_change", "mark the kettle as done"),
    Turn("todo_change", "mark the ketle as done"),
    Turn("todo_change", "2 done", ("show my todos",)),
    Turn("todo_change", RENAME),
    Turn("todo_tick", "[✓ 1]", ("show my todos",)),
    Turn("done_report", "polished it", (call("todo_show", which="kettle"),)),
    Turn("done_check", "when did I last take my iron?"),
    Turn("done_list", "what did I get done this week?"),
    Turn("reminder_create", "remind me tomorrow at 9 to call Jo"),
    Turn("reminder_list", "show my reminders"),
    Turn("reminder_list", "show my reminders for tomorrow"),
    Turn("reminder_change", "move the vet to 5pm"),
    Turn("reminder_change", "move my 4:10pm reminder to 5pm"),
    Turn("calendar_list", "what's on my calendar tomorrow"),
    Turn("calendar_list", "when is the dentist?"),
    Turn("calendar_change", "move the dentist to saturday"),
    Turn("search_all", "/find kettle"),
    Turn("plan_day", "plan my day"),
    Turn("plan_day", "plan my week"),
    Turn("briefing_show", "review my week"),
    Turn("undo", "[Undo]", (NEW_TODO,)),
    Turn("undo", "undo", (NEW_TODO,)),
    Turn("pinned_tick", "[✓ 1]", (PIN,), (call("list_unpin"),)),
    Turn("small_talk", "thanks"),
    Turn("import_undo", "[Undo]", (call("file_import", file=file("todos.csv")), "[Confirm]")),
]

CALLS = [
    called("briefing_move", todos=["kettle"], to="2027-03-15"),
    called("calendar_alert", which="dentist", before="10 minutes"),
    called("calendar_alert_stop", call("calendar_alert", which="dentist"), which="dentist"),
    called("calendar_answer_now", which="dentist", answer="accept"),
    called("calendar_check", asked=call("calendar_list", when="today")),
    called("calendar_create", title="haircut", when="saturday at 7am"),
    called("calendar_delete", which="dentist"),
    called("calendar_free", when="tomorrow"),
    called("calendar_import", file=file("fair.ics")),
    called("calendar_remind_after", which="dentist", title="pay"),
    called("checklist_import", text="- [ ] pack the tent\n- [x] book the campsite"),
    called("choose", among=[call("todo_show", which="kettle")]),
    called("document_keep", file=file("lease.txt")),
    called("document_forget", call("document_keep", file=file("lease.txt")), which="lease.txt"),
    called("file_import", file=file("todos.csv")),
    called("glossary_define", term="OKR", meaning="a goal"),
    called("glossary_remove", call("glossary_define", term="OKR", meaning="a goal"), term="OKR"),
    called("habit_set", title="gym", times_a_week=3),
    called("link_list", what="todo"),
    called("meeting_find", who="Ben", when="tomorrow"),
    called("meeting_propose", who="Ben", start=AT, end=AT.replace("15:", "16:")),
    called("meeting_repeat", who="Ben", when="every monday at 7am"),
    called("memory_share", fact="passport"),
    called("talking_point_add", who="Ben", text="the budget"),
    called("talking_point_clear", who="Ben"),
    called("talking_point_list", who="Ben"),
    called("memory_change", which="passport", text="my passport is in the safe"),
    called("memory_forget", which="passport"),
    called("memory_noticing", on=True),
    called("memory_save", text="my bicycle lock is green"),
    called("memory_search", query="passport"),
    called("memory_show", which="passport"),
    called("offer", said="kettle", options=[]),
    called("paste_read", text="The concert is on March 18 at 6:30pm.\nPlease pay by March 15."),
    called("person_change", who="Ben", role="member"),
    called("person_mute", who="Ben", muted=False),
    Turn("person_remove", call("person_remove", who="Ben"), confirm=False),
    called("person_restore", who="Ben"),
    called("plan_change", PLAN, which="kettle", when="after lunch"),
    called("plan_move", PLAN, "[Confirm]", which="kettle", when="8pm"),
    called("reminder_adopt", which="vet"),
    called("reminder_ahead", which="vet", by="1 hour"),
    called("reminder_delete", which="vet"),
    called("reminder_not_now", which="vet"),
    called("reminder_quoted", title="the minutes", when="tomorrow"),
    called("reminder_recall", who="Ben"),
    called("reminder_refuse", which="vet"),
    called("reminder_reread", which="vet", schedule={"zone": "UTC", "instants": [AT]}),
    called("reminder_send", who="Ben", title="send the deck", when="friday at 9am"),
    called("reminder_withdraw", sent={}, title="send the deck"),
    called("settings_restore", fields={"twelve_hour": True}),
    called("todo_assign", who="Ben", which="kettle"),
    called("todo_decline", which="kettle"),
    called("todo_delete", which="kettle"),
    called("todo_move", which="kettle", list="house", own=True),
    called("todo_remind", which="kettle", before="1 hour"),
    called("todo_show", which="kettle"),
    called("todo_step", which="kettle", step="1"),
    called("todo_unassign", ASSIGN, which="kettle"),
    called("weather_units", fahrenheit=True),
    called("zone_offer", timezone="Europe/Paris"),
    Turn("account_delete", call("account_delete"), confirm=False),
    Turn("done_forget", call("done_forget"), confirm=False),
]

WHOLE = [
    Turn("account_export", call("account_export"), whole=True),
    Turn("calendar_export", call("calendar_export"), whole=True),
    Turn("settings_change", "set my timezone to Chicago", whole=True),
    Turn("zone_follow", call("zone_follow", kind="reminder"), whole=True),
    Turn("todo_delete", "delete all my todos", whole=True),
    Turn("todo_change", "mark all my todos as done", whole=True),
    Turn("slice_apply", "delete all my reminders", whole=True),
    Turn("slice_undo", "[Undo]", ("delete all my todos", "[Confirm]"), whole=True),
]

NOTHING_THERE = [
    *(called(f"approval_{verb}", ticket=GONE) for verb in ("withdraw", "grant", "decline")),
    *(called(f"import_{verb}", run=GONE) for verb in ("continue", "stopped", "resume")),
    *(called(f"document_{verb}", document=GONE) for verb in ("import", "stopped")),
    *(called(f"plan_{verb}", plan=GONE) for verb in ("step", "mend")),
    called("plan_confirm", plan=GONE, place=0, fingerprint="", previewed_at=AT),
    called("plan_start", draft={}, cautious=False),
    called("calendar_connect_form", url=""),
    called("calendar_connect_google", answer={}),
    called("calendar_keep_in_step", connection_id=GONE),
    called("calendar_revoke", account={}),
    called("calendar_verify", writes=[]),
    called("channel_stop", channel=GONE, item=GONE),
    called("form_edit", item={}),
    called("lesson_forget", lesson=GONE),
    called("link_answer", code=GONE, accept=False),
    called("link_claim", code=GONE),
    called("meeting_answer", meeting=GONE, start=AT, accept=True),
    called("memory_notice", exchange=GONE),
    called("offer_edit", steps=None, was="kettle", clear=False),
    called("calendar_heads_up", alert={}, event=GONE),
    called("rota_change", who="Ben"),
    called("rota_tell", space=GONE, reminder=GONE),
    called("space_choose", space=GONE),
    called("summary_write", chat="ana"),
    called("todo_from_message", at={"tenant": "test", "chat": "ana"}, message_id=GONE),
]
"""These need a model, a channel, a connected calendar or someone's request, and find none."""


def turns(registry):
    named = [*SENTENCES, *CALLS, *NOTHING_THERE]
    left = registry.tools.keys() - {turn.tool for turn in (*named, *WHOLE)}
    fields = {name: registry.tools[name].arguments.model_fields.values() for name in sorted(left)}
    if lacking := [name for name in fields if any(each.is_required() for each in fields[name])]:
        raise LookupError(f"benchmarks/scale_turns.py needs a turn for {', '.join(lacking)}")
    return [*named, *map(called, fields), *WHOLE]
