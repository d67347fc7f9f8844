"""The port that faces the internet. It stays closed unless something needs it."""

from aiohttp import web

from steward.contracts.calendars import CALLBACK_PATH
from steward.skills.calendar_sync import google
from steward.tools.services import Services


def google_routes(services: Services) -> list[web.RouteDef]:
    async def signed_in(request: web.Request) -> web.Response:
        return web.Response(text=await google.callback(services, request.query))

    wanted = services.settings.public_url and services.settings.google_client_id
    return [web.get(CALLBACK_PATH, signed_in, allow_head=False)] if wanted else []
