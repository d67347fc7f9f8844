"""The port that faces the internet. It stays closed unless something needs it."""

from collections.abc import Mapping

from aiohttp import web

from steward.contracts.calendars import CALLBACK_PATH
from steward.contracts.text import Text
from steward.skills.calendar_sync import google
from steward.store.database import Tx
from steward.store.directory import Directory
from steward.tools.services import Services
from steward.tools.turn_context import TurnContext


def google_routes(services: Services) -> list[web.RouteDef]:
    async def signed_in(request: web.Request) -> web.Response:
        page = await services.database.run(lambda tx: _google_page(services, tx, request.query))
        return web.Response(text=page.plain)

    wanted = services.settings.public_url and services.settings.google_client_id
    return [web.get(CALLBACK_PATH, signed_in, allow_head=False)] if wanted else []


def _google_page(services: Services, tx: Tx, query: Mapping[str, str]) -> Text:
    person = google.signing_in(Directory(tx), query)
    page = person and google.returned(TurnContext.at_home(services, tx, person), query)
    return page or services.registry.wording.say("en", "connections.page_lapsed", {})
