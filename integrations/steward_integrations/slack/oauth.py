"""Slack's OAuth flow, by which each further workspace installs Steward."""

import hmac
import logging
import secrets
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field
from functools import partial
from urllib.parse import urljoin

from aiohttp import web
from slack_sdk.oauth import AuthorizeUrlGenerator, RedirectUriPageRenderer
from slack_sdk.web.async_client import AsyncWebClient

from steward.contracts.chat import ChatError, Installation, Installations
from steward_integrations.slack.api import Json, chat_errors
from steward_integrations.slack.scopes import SCOPES

log = logging.getLogger(__name__)

Installed = Callable[[str], Awaitable[None]]

INSTALL_PATH, RETURN_PATH = "/slack/install", "/slack/oauth"
# The prefix keeps a neighbouring subdomain from planting the cookie.
STATE_COOKIE = "__Host-steward-install"
STATE_SECONDS = 600
PAGES = RedirectUriPageRenderer(install_path=INSTALL_PATH, redirect_uri_path=RETURN_PATH)


@dataclass(frozen=True)
class OAuth:
    client_id: str
    client_secret: str = field(repr=False)
    public_url: str
    installations: Installations
    workspaces: Collection[str] = ()
    """The ids of those that may install. With none, any may."""

    @property
    def return_url(self) -> str:
        return self.public_url.rstrip("/") + RETURN_PATH

    def routes(self, client: AsyncWebClient, installed: Installed) -> list[web.RouteDef]:
        return [
            web.get(INSTALL_PATH, partial(self._begin, client)),
            web.get(RETURN_PATH, partial(self._finish, client, installed)),
        ]

    async def _begin(self, client: AsyncWebClient, _: web.Request) -> web.Response:
        """The state lives in the browser alone, so that any replica can finish the flow."""
        state = secrets.token_urlsafe()
        consent = AuthorizeUrlGenerator(
            client_id=self.client_id,
            redirect_uri=self.return_url,
            scopes=SCOPES,
            authorization_url=urljoin(client.base_url, "/oauth/v2/authorize"),
        )
        response = web.Response(status=302, headers={"Location": consent.generate(state)})
        response.set_cookie(
            STATE_COOKIE, state, max_age=STATE_SECONDS, secure=True, httponly=True, samesite="Lax"
        )
        return response

    async def _finish(
        self, client: AsyncWebClient, installed: Installed, request: web.Request
    ) -> web.Response:
        state, expected = request.query.get("state", ""), request.cookies.get(STATE_COOKIE, "")
        if not (state and (state + expected).isascii() and hmac.compare_digest(state, expected)):
            return _failure("invalid_state")
        if "code" not in request.query:
            return _failure("access_denied")
        try:
            with chat_errors():
                grant = await client.oauth_v2_access(
                    client_id=self.client_id,
                    client_secret=self.client_secret,
                    code=request.query["code"],
                    redirect_uri=self.return_url,
                )
        except ChatError as failure:
            log.warning("A Slack workspace could not install Steward: %s", failure)
            return _failure(str(failure))
        team: Json = grant.get("team") or {}
        if not team:
            return _failure("install_in_one_workspace")
        if self.workspaces and team["id"] not in self.workspaces:
            log.warning("The workspace %s is not in STEWARD_SLACK_WORKSPACES.", team["id"])
            return _failure("workspace_not_allowed")
        tenant = f"slack:{team['id']}"
        await self.installations.save(
            Installation(
                tenant=tenant,
                token=grant.get("access_token", ""),
                bot_user=grant.get("bot_user_id", ""),
            )
        )
        await installed(tenant)
        page = PAGES.render_success_page(app_id=grant.get("app_id", ""), team_id=team["id"])
        return web.Response(text=page, content_type="text/html")


def _failure(reason: str) -> web.Response:
    return web.Response(
        status=400, text=PAGES.render_failure_page(reason), content_type="text/html"
    )
