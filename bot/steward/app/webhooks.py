"""The port that faces the internet. It stays closed unless something needs it."""

from collections.abc import Mapping

from aiohttp import web

from steward.contracts.calendars import CALLBACK_PATH
from steward.contracts.text import Text
from steward.skills.calendar_sync import sign_in
from steward.store.database import Tx
from steward.store.directory import Directory
from steward.tools.services import Services
from steward.tools.turn_context import TurnContext


def sign_in_routes(services: Services) -> list[web.RouteDef]:
    async def signed_in(request: web.Request) -> web.Response:
        page = await services.database.run(lambda tx: _page(services, tx, request.query))
        return web.Response(text=page.plain)

    return [
        web.get(CALLBACK_PATH.format(service=service), signed_in, allow_head=False)
        for service, app in (services.calendars.apps if services.calendars else {}).items()
        if app.has_callback
    ]


def _page(services: Services, tx: Tx, query: Mapping[str, str]) -> Text:
    person = sign_in.signing_in(Directory(tx), query)
    page = person and sign_in.returned(TurnContext.at_home(services, tx, person), query)
    return page or services.registry.wording.say("en", "connections.page_lapsed", {})
