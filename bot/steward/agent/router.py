"""Takes an inbox entry through its turn. The cheapest tier that is sure answers."""

from collections.abc import Callable, Sequence
from difflib import get_close_matches
from functools import partial

from steward.agent import admission, corrections, presses, strangers, turn_end, voice
from steward.agent.hints import decline
from steward.agent.journal import Journal
from steward.agent.orders import is_aside, plan
from steward.agent.turn import Tier, Turn
from steward.contracts.messages import Message
from steward.store import owners, queues
from steward.store.database import Tx
from steward.store.queues import Entry, LeaseLost
from steward.tools.executor import CallRequest
from steward.tools.membership_checks import MembershipUnchecked
from steward.tools.results import Result
from steward.tools.services import Services
from steward.tools.turn_context import TurnContext

MOST_SLOW_TURNS = 2000


class Router:
    def __init__(
        self,
        services: Services,
        tiers: Sequence[Tier] = (),
        closed: Callable[[Journal], None] = lambda _: None,
    ) -> None:
        self._services, self._tiers, self._closed = services, tiers, closed
        self.slow: set[str] = set()
        """The ids of entries that may wait on a service, and so leave their places to others."""

    async def take(self, entry: Entry) -> None:
        """Most turns end within `_begin`, and so are a single transaction.

        That needs no sync of its own. The message is on disk, so after a power cut the turn is
        taken again, and recording the reply as sent syncs all that came before.
        """
        database = self._services.database
        try:
            turn = await database.run(lambda tx: self._begin(tx, entry), durable=False)
        except MembershipUnchecked as unchecked:
            if not await database.run(partial(self._admit_newcomer, entry, unchecked)):
                raise
            turn = await database.run(lambda tx: self._begin(tx, entry))
        if turn:
            if len(self.slow) < MOST_SLOW_TURNS:
                self.slow.add(entry.id)
            try:
                await self._go_on(turn)
            finally:
                self.slow.discard(entry.id)

    async def _go_on(self, begun: Turn) -> None:
        if not (turn := await self._hear(begun) if voice.is_spoken(begun.event) else begun):
            return
        for number, order in enumerate(turn.journal.orders):
            await turn.run(str(number), order)
        if isinstance(turn.event, Message) and not turn.journal.orders:
            await self._pass_on(turn, turn.event)
        await turn.read(lambda ctx: self._close(turn, ctx))

    def give_up(self, tx: Tx, entry: Entry) -> None:
        if person := admission.admit(self._services, tx, _journal(tx, entry).event):
            ctx = TurnContext.at_home(self._services, tx, person)
            ctx.notify(Result(text=ctx.say("agent.gave_up")))

    def _begin(self, tx: Tx, entry: Entry) -> Turn | None:
        turn = Turn(self._services, entry, _journal(tx, entry))
        journal, event = turn.journal, turn.event
        if journal.person_id:
            return turn
        if not (person := admission.admit(self._services, tx, event)):
            queues.finish(tx, entry)
            strangers.turn_away(self._services, tx, event)
            return None
        space = admission.space_of(tx, event, person)
        person = presses.presser(tx, person, event)
        if is_aside(turn.context_for(tx, person, space)):
            turn.event = journal.event = event.model_copy(update={"address": event.home})
            space = None
        journal.person_id, journal.space_id = person.id, space.id if space else ""
        return self._route(turn, turn.context_for(tx, person, space))

    def _admit_newcomer(self, entry: Entry, unchecked: MembershipUnchecked, tx: Tx) -> bool:
        """Store a person or space that the rollback took back, so that a check has a subject."""
        wanted = (unchecked.person, *unchecked.spaces)
        if all(owners.get(tx, each.id, lock=False) for each in wanted):
            return False
        event = _journal(tx, entry).event
        if person := admission.admit(self._services, tx, event):
            admission.space_of(tx, event, person)
        return True

    async def _hear(self, turn: Turn) -> Turn | None:
        message = turn.event
        assert isinstance(message, Message)
        said = await voice.listen(turn, message)

        def go_on(ctx: TurnContext) -> Turn | None:
            if isinstance(said, str):
                voice.as_typed(turn, ctx, message, said)
                return self._route(turn, turn.open_context(ctx.tx))
            turn.journal.tier = "refused"
            turn.reply(ctx, Result(text=said))
            self._close(turn, ctx)
            return None

        return await turn.read(go_on)

    def _route(self, turn: Turn, ctx: TurnContext) -> Turn | None:
        """Returns the turn if it has more to do."""
        tx, journal, space = ctx.tx, turn.journal, ctx.space
        orders = plan(turn, ctx)
        turn.mark("admission and rules")
        journal.orders = orders or []
        if orders is None or any(map(turn.is_slow, orders)):
            queues.save(tx, turn.entry, ctx.owner, journal)
            return turn
        for number, order in enumerate(orders):
            ctx = turn.context_for(tx, ctx.owner, space)
            turn.execute(ctx, str(number), order)
            if journal.held or not journal.orders:
                queues.save(tx, turn.entry, ctx.owner, journal)
                return turn
        self._close(turn, ctx)
        return None

    async def _pass_on(self, turn: Turn, message: Message) -> None:
        turn.journal.outcomes.pop("0", None)  # Of a call that could not read its words.
        if self._is_sentence(message):
            message = message.model_copy(update={"text": message.text.removeprefix("/")})
        # A mistyped command may hold a password, and is never a question for a model.
        if not message.text.startswith("/"):
            for tier in self._tiers:
                if await tier.answer(turn, message):
                    return
        journal = turn.journal
        journal.tier, journal.confidence = "none", 0
        if journal.offer:
            await turn.run("offer", CallRequest(call=journal.offer))
        else:
            await turn.once("hints", lambda ctx: decline(turn, ctx, message))

    def _close(self, turn: Turn, ctx: TurnContext) -> None:
        corrections.learn(turn, ctx)
        turn_end.close(turn, ctx)
        self._closed(turn.journal)

    def _is_sentence(self, message: Message) -> bool:
        """Slack's one command takes any sentence. It may also be a mistyped `connect`."""
        if self._services.chats[message.address.platform].traits.command_prefix == "/":
            return False
        skills = self._services.registry.skills
        guarded = [name for s in skills if any(t.secret for t in s.tools) for name in s.commands]
        first = message.text.removeprefix("/").partition(" ")[0].lower()
        return not get_close_matches(first, guarded, cutoff=0.7)


def _journal(tx: Tx, entry: Entry) -> Journal:
    if not (sealer := owners.get(tx, entry.owner_id, lock=False)):
        raise LeaseLost
    return Journal.model_validate_json(entry.open(sealer))
