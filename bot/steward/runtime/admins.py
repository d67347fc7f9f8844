"""What only whoever runs Steward can put right."""

from steward.store import owners, queues
from steward.store.database import Tx
from steward.tools.results import Result
from steward.tools.services import Services
from steward.tools.turn_context import TurnContext


def tell_admins(services: Services, tx: Tx, key: str, **values: object) -> None:
    """At most once a day for each `key`, whatever the number of replicas and restarts."""
    if not queues.first_sight(tx, "told admins", key, str(services.clock.now().date())):
        return
    for tenant in owners.tenants(tx):
        for person in owners.within(tx, tenant.id):
            if person.role == "admin":
                ctx = TurnContext.at_home(services, tx, person)
                ctx.notify(Result(text=ctx.say(key, **values)))
