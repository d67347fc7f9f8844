"""What someone who is not let in gets to hear."""

from steward.agent import presses
from steward.contracts.messages import Event, Message, Press, Reply
from steward.language.locales import FALLBACK, language_named
from steward.skills.account import invitations
from steward.store import owners, queues
from steward.store.database import Tx
from steward.tools.messages import Outgoing
from steward.tools.services import Services


def turn_away(services: Services, tx: Tx, event: Event) -> None:
    """At most once a minute, and without storing anything about them."""
    tenant = owners.tenant(tx, event.address.tenant)
    code = isinstance(event, Message) and invitations.code_in(event.text)
    key = "agent.bad_invitation" if code else "agent.stranger"
    language = language_named(event.sender.locale) or FALLBACK
    text = services.registry.wording.say(language, key, {})
    minute = f"{event.sent_at:%F %R}"
    if isinstance(event, Press):
        presses.acknowledge(tx, event, text)
    elif queues.first_sight(tx, key, tenant.id, event.sender.id, minute):
        refusal = Outgoing(to=event.address, reply=Reply(text=text))
        queues.push(tx, "outbox", tenant, event.address, refusal, urgent=False)
