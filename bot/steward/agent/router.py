"""Takes an inbox entry through its turn. The cheapest tier that is sure answers."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from difflib import get_close_matches

from steward.agent import admission, corrections, presses, quoting, rules, voice
from steward.agent.hints import not_understood
from steward.agent.model import photos
from steward.agent.turn import Journal, Tier, Turn
from steward.contracts.messages import Event, Message, Press, Reply
from steward.contracts.text import Text
from steward.language.script import language_of
from steward.skills.account import invitations
from steward.store import owners, queues, records
from steward.store.database import Tx
from steward.store.queues import Entry, LeaseLost
from steward.tools.executor import Order
from steward.tools.outgoing import Outgoing
from steward.tools.results import Call, Result
from steward.tools.services import Services
from steward.tools.work import Work

LONGEST_MESSAGE = 20_000


class Router:
    def __init__(
        self,
        services: Services,
        tiers: Sequence[Tier] = (),
        closed: Callable[[Journal], None] = lambda _: None,
    ) -> None:
        self._services, self._tiers, self._closed = services, tiers, closed

    async def take(self, entry: Entry) -> None:
        """Most turns end within `_begin`, and so are a single transaction."""
        turn = await self._services.database.run(lambda tx: self._begin(tx, entry))
        if turn and voice.is_spoken(turn.event):
            turn = await self._hear(turn)
        if turn is None:
            return
        for number, order in enumerate(turn.journal.orders):
            await turn.run(str(number), order)
        if isinstance(turn.event, Message) and not turn.journal.orders:
            await self._pass_on(turn, turn.event)
        await turn.read(lambda work: self._close(turn, work))

    def give_up(self, tx: Tx, entry: Entry) -> None:
        if person := admission.admit(self._services, tx, _journal(tx, entry).event):
            work = Work(self._services, tx, person, person.address)
            work.notify(Result(text=work.say("agent.gave_up")))

    def _begin(self, tx: Tx, entry: Entry) -> Turn | None:
        turn = Turn(self._services, entry, _journal(tx, entry))
        journal, event = turn.journal, turn.event
        if journal.person_id:
            return turn
        if not (person := admission.admit(self._services, tx, event)):
            queues.finish(tx, entry)
            self._turn_away(tx, event)
            return None
        space = admission.space_of(tx, event, person)
        person = presses.presser(tx, person, event)
        if _is_aside(turn.work_for(tx, person, space)):
            turn.event = journal.event = event.model_copy(update={"address": event.home})
            space = None
        journal.person_id, journal.space_id = person.id, space.id if space else ""
        return self._route(turn, turn.work_for(tx, person, space))

    async def _hear(self, turn: Turn) -> Turn | None:
        message = turn.event
        assert isinstance(message, Message)
        said = await voice.listen(turn, message)

        def go_on(work: Work) -> Turn | None:
            if isinstance(said, str):
                voice.as_typed(turn, work, message, said)
                return self._route(turn, turn.open_work(work.tx))
            turn.journal.tier = "refused"
            turn.reply(work, Result(text=said))
            self._close(turn, work)
            return None

        return await turn.read(go_on)

    def _route(self, turn: Turn, work: Work) -> Turn | None:
        """Returns the turn if it has more to do."""
        tx, journal, space = work.tx, turn.journal, work.space
        orders = _plan(turn, work)
        turn.mark("admission and rules")
        journal.orders = orders or []
        if orders is None or any(map(turn.is_slow, orders)):
            queues.save(tx, turn.entry, work.owner, journal)
            return turn
        for number, order in enumerate(orders):
            work = turn.work_for(tx, work.owner, space)
            turn.execute(work, str(number), order)
        self._close(turn, work)
        return None

    async def _pass_on(self, turn: Turn, message: Message) -> None:
        if self._is_sentence(message):
            message = message.model_copy(update={"text": message.text.removeprefix("/")})
        # A mistyped command may hold a password, and is never a question for a model.
        if not message.text.startswith("/"):
            for tier in self._tiers:
                if await tier.answer(turn, message):
                    return
        turn.journal.tier, turn.journal.confidence = "none", 0
        await turn.once("hints", lambda work: turn.reply(work, not_understood(work, message.text)))

    def _close(self, turn: Turn, work: Work) -> None:
        corrections.learn(turn, work)
        turn.close(work)
        self._closed(turn.journal)

    def _is_sentence(self, message: Message) -> bool:
        """Slack's one command takes any sentence. It may also be a mistyped `connect`."""
        if self._services.chats[message.address.platform].traits.command_prefix == "/":
            return False
        skills = self._services.toolbox.skills
        guarded = [name for s in skills if any(t.secret for t in s.tools) for name in s.commands]
        first = message.text.removeprefix("/").partition(" ")[0].lower()
        return not get_close_matches(first, guarded, cutoff=0.7)

    def _turn_away(self, tx: Tx, event: Event) -> None:
        tenant = owners.tenant(tx, event.address.tenant)
        code = isinstance(event, Message) and invitations.code_in(event.text)
        key = "agent.bad_invitation" if code else "agent.stranger"
        language = "zh" if event.sender.locale.startswith("zh") else "en"
        text = self._services.toolbox.wording.say(language, key, {})
        minute = f"{event.sent_at:%F %R}"
        if isinstance(event, Press):
            presses.acknowledge(tx, event, text)
        elif queues.first_sight(tx, key, tenant.id, event.sender.id, minute):
            refusal = Outgoing(to=event.address, reply=Reply(text=text))
            queues.push(tx, "outbox", tenant, event.address, refusal, urgent=False)


def _journal(tx: Tx, entry: Entry) -> Journal:
    if not (sealer := owners.get(tx, entry.owner_id, lock=False)):
        raise LeaseLost
    return Journal.model_validate_json(entry.open(sealer))


def _is_aside(work: Work) -> bool:
    """What nobody in a channel saw being typed is private, unless it is meant for the channel."""
    if not (work.message and work.message.unseen):
        return False
    understood = rules.understand(work, work.message.text[:LONGEST_MESSAGE])
    return not any(
        call.tool == "todo_assign"
        or call.arguments.get("whose") == "us"
        or call.arguments.get("shared")
        for call in (understood.calls if understood else ())
    )


def _plan(turn: Turn, work: Work) -> list[Order] | None:
    """The calls to make. None passes the message on to the next tier."""
    event = turn.event
    if isinstance(event, Press):
        turn.journal.tier = "button"
        orders = presses.orders_for(turn, work, event)
    elif (refusal := _refusal(turn, work, event)) is not None:
        turn.reply(work, Result(text=refusal))
        return []
    elif (calls := _calls(turn, work, event)) is None:
        return None
    else:
        orders = [Order(call=call) for call in calls]
    if corrections.declined(turn, work, orders):
        return None
    orders = corrections.spelled_out(turn, work, orders)
    tools = work.services.toolbox.tools
    turn.journal.secret = any(tools[o.call.tool].secret for o in orders if o.call.tool in tools)
    if turn.journal.secret and isinstance(event, Message) and event.message_id:
        work.post(Result(), event.address, action="delete", message_id=event.message_id)
    return orders


def _refusal(turn: Turn, work: Work, message: Message) -> Text | None:
    if limit := work.services.settings.rate_limit:
        minute_ago = message.sent_at - timedelta(minutes=1)
        tiers = records.tiers_between(work.tx, work.owner, minute_ago, message.sent_at)
        if sum(tier not in ("limited", "button") for tier in tiers) >= limit:
            turn.journal.tier = "limited"
            return Text() if "limited" in tiers else work.say("agent.too_fast", limit=limit)
    if len(message.text) > LONGEST_MESSAGE:
        refusal = work.say("agent.too_long", limit=f"{LONGEST_MESSAGE:,}")
    elif message.edited and message.attachments:
        refusal = work.say("agent.edited")
    elif not (message.text.strip() or message.attachments or message.quoted):
        refusal = work.say("agent.empty")
    else:
        return None
    turn.journal.tier = "refused"
    return refusal


def _calls(turn: Turn, work: Work, message: Message) -> Sequence[Call] | None:
    if voice.is_spoken(message):
        return None
    if any(map(photos.is_photo, message.attachments)):
        if not (refusal := photos.refusal(work, message.attachments)):
            return None
        turn.reply(work, Result(text=refusal))
        return []
    if message.attachments:
        return _attachment_calls(turn, work, message)
    if not message.text.strip():
        return quoting.alone(work, message.quoted)
    for rewrite in filter(None, (skill.rewrite for skill in work.services.toolbox.skills)):
        message = message.model_copy(update={"text": rewrite(work, message.text)})
    turn.event = turn.journal.event = message
    if message.edited and (offer := corrections.edit_offer(work, message)):
        return [offer]
    corrections.heed(turn, work)
    understood = rules.understand(work, message.text)
    language = (understood and understood.language) or language_of(message.text)
    if language and language != work.profile.language and not work.profile.language_chosen:
        work.update_profile(language=language)
    return quoting.filled(understood.calls, message.quoted) if understood else None


def _attachment_calls(turn: Turn, work: Work, message: Message) -> list[Call]:
    claims = [skill.attachment for skill in work.services.toolbox.skills if skill.attachment]
    calls = []
    for attachment in message.attachments:
        if call := next(filter(None, (claim(attachment, message.text) for claim in claims)), None):
            calls.append(call)
            question = work.dialogue.open_question(work.now)
            if question and question.expects == "zone" and call.tool == question.call.tool:
                calls += question.then
        else:
            kind = "file" if attachment.kind == "file" else "other"
            turn.reply(work, Result(text=work.say(f"agent.unreadable_{kind}")))
    return calls
