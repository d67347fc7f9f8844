"""What the platform's word that someone left, or that Steward was removed, does to access."""

from dataclasses import replace

from steward.agent.admission import meet
from steward.contracts.messages import Address, Notice
from steward.store import installations, memberships, owners, tenants
from steward.store.database import Tx
from steward.tools.services import Services


def apply(services: Services, tx: Tx, notice: Notice) -> None:
    tenant, now = notice.address.tenant, services.clock.now()
    channel = Address(tenant=tenant, chat=notice.address.chat)
    if notice.kind == "uninstalled":
        installations.revoke(tx, tenant)
        tenants.suspend(tx, tenant, now)
    elif notice.kind == "installed":
        tenants.resume(tx, tenant)
    elif notice.kind == "moved":
        owners.move(tx, channel, notice.moved_to)
    elif notice.kind in ("home", "opened", "flagged", "ticked"):
        meet(services, tx, tenant, notice.sender)
    elif not (person := owners.find(tx, notice.home)):
        return
    elif notice.kind in ("joined", "left"):
        if space := owners.find(tx, channel):
            change = memberships.take if notice.kind == "joined" else memberships.give_up
            change(tx, space, person, notice.sent_at)
    elif notice.sender.standing != "outsider":
        meet(services, tx, tenant, notice.sender)
    elif person.role:
        owners.update(tx, replace(person, role=None), deactivated_at=notice.sent_at)
