"""Store first, then acknowledge."""

from steward.agent.turn import Journal
from steward.contracts.messages import Event
from steward.store import owners, queues
from steward.store.database import Tx


def accept(tx: Tx, event: Event) -> None:
    """Drops a repeated delivery. One person's events in one chat are taken in order."""
    if queues.first_sight(tx, "event", event.address.tenant, event.key):
        sealer = owners.find(tx, event.home, lock=False) or owners.tenant(tx, event.address.tenant)
        queues.push(tx, "inbox", sealer, event.address, Journal(event=event), lane=event.sender.id)
