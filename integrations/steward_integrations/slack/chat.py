"""The `Chat` port on Slack."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.request import getproxies
from uuid import uuid4

import aiohttp
from aiohttp import web
from slack_bolt.request.internals import extract_team_id
from slack_sdk.web.async_client import AsyncWebClient

from steward.contracts.chat import (
    Accept,
    ChatError,
    Rejected,
    RetryLater,
    Traits,
    Unreachable,
)
from steward.contracts.clock import Clock, SystemClock
from steward.contracts.errors import SetupError
from steward.contracts.messages import HOME, Address, Attachment, Notice, Press, Reply, User
from steward.contracts.text import Text
from steward_integrations.downloads import download
from steward_integrations.slack import outgoing
from steward_integrations.slack.api import BAD_TOKEN, SILENT, Json, chat_errors
from steward_integrations.slack.incoming import Reader
from steward_integrations.slack.installing import NEEDED_SCOPES, SCOPES, OAuth
from steward_integrations.slack.receiver import Receiver
from steward_integrations.slack.status import Statuses
from steward_integrations.slack.workspace import Workspace

log = logging.getLogger(__name__)

EVENTS_PATH = "/slack/events"
TIMEOUT = aiohttp.ClientTimeout(total=30)
MOST_DRAFTS = 1000
WORKING = "…"
LACKS_SCOPES = (
    "The Slack app lacks the scopes {}. "
    "Update it from deploy/slack-manifest.yaml, and install it again."
)
CURES = {
    "SLACK_BOT_TOKEN": "Copy the Bot User OAuth Token (xoxb-…) from the app's Install App page.",
    "SLACK_APP_TOKEN": (
        "Make an app-level token (xapp-…) with the connections:write scope "
        "on the app's Basic Information page."
    ),
}


class SlackChat:
    """Listens by Socket Mode with an `app_token`, and on `routes()` with a `signing_secret`."""

    traits = Traits(
        platform="slack",
        text_limit=3000,
        private_gap=1,
        group_gap=1,
        command_prefix="/steward ",
        forms=True,
    )

    def __init__(
        self,
        bot_token: str | None,
        app_token: str | None,
        api_url: str | None = None,
        *,
        signing_secret: str | None = None,
        oauth: OAuth | None = None,
        clock: Clock | None = None,
    ) -> None:
        self._bot_token, self._app_token = (bot_token or "").strip(), (app_token or "").strip()
        self._signing_secret = signing_secret or ""
        self._api_url = api_url or AsyncWebClient.BASE_URL
        self._oauth = oauth
        self._own: Workspace | None = None
        self._installed: dict[str, Workspace] = {}
        self._drafts: OrderedDict[str, str] = OrderedDict()
        self._statuses = Statuses()
        self._clock = clock or SystemClock()
        self._uploaded: dict[Address, Reply] = {}
        """Replies whose file has arrived but whose text has not, so a retry sends only that."""
        self._accept: Accept | None = None
        self._open_session: aiohttp.ClientSession | None = None

    async def open(self) -> str:
        """With `oauth` alone there is no one tenant, and the platform's name stands in."""
        if self._bot_token or not self._oauth:
            with _checking("SLACK_BOT_TOKEN", self._bot_token):
                self._own = await Workspace.of(self._client(self._bot_token))
        if self._app_token:
            with _checking("SLACK_APP_TOKEN", self._app_token), chat_errors("ratelimited"):
                await self._client().apps_connections_open(app_token=self._app_token)
        elif not self._signing_secret:
            raise SetupError(f"SLACK_APP_TOKEN is not set. {CURES['SLACK_APP_TOKEN']}")
        self._receiver = Receiver(self._client(), self._signing_secret, self._store)
        return self._own.tenant if self._own else self.traits.platform

    async def advice(self) -> str:
        if not self._bot_token:
            return ""
        with chat_errors():
            answer = await self._client(self._bot_token).auth_test()
        headers = {name.lower(): value for name, value in answer.headers.items()}
        granted = headers.get("x-oauth-scopes", ",".join(SCOPES)).replace(" ", "").split(",")
        missing = [scope for scope in SCOPES if scope not in granted]
        advice = LACKS_SCOPES.format(", ".join(missing)) if missing else ""
        if NEEDED_SCOPES.intersection(missing):
            raise SetupError(advice)
        return advice

    async def listen(self, accept: Accept) -> None:
        self._accept = accept
        try:
            if self._app_token:
                await self._receiver.over_socket(self._app_token)
            await asyncio.Future()
        finally:
            self._accept = None

    def routes(self) -> list[web.RouteDef]:
        by_http = self._signing_secret and not self._app_token
        routes = [web.post(EVENTS_PATH, self._on_request)] if by_http else []
        return routes + (
            self._oauth.routes(self._client(), self._on_install) if self._oauth else []
        )

    async def close(self) -> None:
        await self._statuses.close()
        if self._open_session:
            await self._open_session.close()
            self._open_session = None

    async def send(self, to: Address, reply: Reply) -> str:
        workspace = await self._workspace(to.tenant)
        channel = workspace.direct_channels.get(to.chat, to.chat)
        with chat_errors():
            if reply.file and self._uploaded.get(to) != reply:
                await workspace.client.files_upload_v2(
                    filename=reply.file.name,
                    file=reply.file.content,
                    channel=await workspace.channel(to.chat),
                    thread_ts=to.thread or None,
                )
                if not reply.text:
                    return ""
                self._uploaded[to] = reply
            posted = await workspace.client.chat_postMessage(
                channel=channel,
                thread_ts=to.thread or None,
                mrkdwn=False,
                # Unfurling would have Slack fetch every address in a private note.
                unfurl_links=False,
                unfurl_media=False,
                **outgoing.message(reply),
            )
        self._uploaded.pop(to, None)
        self._statuses.answered(to)
        return f"{posted.get('channel', channel)}:{posted['ts']}"

    async def edit(self, to: Address, message_id: str, reply: Reply) -> None:
        workspace = await self._workspace(to.tenant)
        if message_id == HOME:
            await _draw_home(workspace, to.chat, reply)
            return
        channel, _, ts = message_id.partition(":")
        with chat_errors():
            await workspace.client.chat_update(channel=channel, ts=ts, **outgoing.message(reply))

    async def delete(self, to: Address, message_id: str) -> None:
        workspace = await self._workspace(to.tenant)
        channel, _, ts = message_id.partition(":")
        with chat_errors("message_not_found"):
            await workspace.client.chat_delete(channel=channel, ts=ts)

    async def acknowledge(self, press: Press, note: str = "") -> None:
        # The spinner ended when the press was stored.
        if not note:
            return
        workspace = await self._workspace(press.address.tenant)
        with chat_errors():
            await workspace.client.chat_postEphemeral(
                channel=press.token,
                user=press.sender.id,
                thread_ts=press.address.thread or None,
                **outgoing.message(Reply(text=Text.of(note))),
            )

    async def preview(self, to: Address, draft: str, text: str) -> str | None:
        message_id = self._drafts.get(draft)
        workspace = await self._workspace(to.tenant)
        if not text.strip() and (message_id or await self._statuses.show(workspace, to)):
            return message_id
        reply = Reply(text=Text.of(text.strip() or WORKING).split(self.traits.text_limit)[0])
        if message_id:
            await self.edit(to, message_id, reply)
            return message_id
        self._drafts[draft] = message_id = await self.send(to, reply)
        if len(self._drafts) > MOST_DRAFTS:
            self._drafts.popitem(last=False)
        return message_id

    async def download(self, attachment: Attachment, limit: int) -> bytes:
        if not attachment.reference or attachment.size > limit:
            raise Rejected("file too large" if attachment.reference else "file not available")
        tenant, _, url = attachment.reference.partition(" ")
        bearer = {"Authorization": f"Bearer {(await self._workspace(tenant)).client.token}"}
        content, media_type = await download(self._session, url, limit, bearer)
        # Without the files:read scope, Slack answers with its sign-in page.
        if media_type == "text/html" != attachment.media_type:
            raise Rejected("file not available")
        return content

    async def thread(self, at: Address) -> list[str]:
        return await Reader(await self._workspace(at.tenant), self._clock).thread(at)

    def invite_link(self, code: str) -> None:
        return None

    @property
    def _session(self) -> aiohttp.ClientSession:
        if not self._open_session:
            proxied = bool(getproxies())
            self._open_session = aiohttp.ClientSession(timeout=TIMEOUT, trust_env=proxied)
        return self._open_session

    def _client(self, token: str | None = None) -> AsyncWebClient:
        # The SDK's default retry after a broken connection can post twice.
        return AsyncWebClient(
            token, self._api_url, session=self._session, logger=SILENT, retry_handlers=[]
        )

    async def _workspace(self, tenant: str) -> Workspace:
        if self._bot_token and not self._own:
            raise RetryLater("Slack is not connected yet")
        # Asked each time, since another replica may have seen a reinstall or an uninstall.
        if self._oauth and (granted := await self._oauth.installations.find(tenant)):
            if (
                tenant not in self._installed
                or self._installed[tenant].client.token != granted.token
            ):
                client, team = self._client(granted.token), tenant.partition(":")[2]
                self._installed[tenant] = Workspace(client, team, granted.bot_user)
            return self._installed[tenant]
        if self._own and self._own.tenant == tenant:
            return self._own
        self._installed.pop(tenant, None)
        raise Unreachable("not installed in this workspace")

    async def _on_request(self, request: web.Request) -> web.Response:
        return await self._receiver.over_http(request) if self._accept else web.Response(status=503)

    async def _on_install(self, tenant: str) -> None:
        if self._accept:
            await self._accept(
                Notice(
                    kind="installed",
                    key=f"installed:{uuid4()}",
                    address=Address(tenant=tenant, chat=""),
                    sender=User(id=""),
                    sent_at=self._clock.now(),
                )
            )

    async def _store(self, body: Json) -> None:
        if not (accept := self._accept):
            raise RetryLater("not listening")
        team = extract_team_id(body) or (self._own and not self._oauth and self._own.team)
        try:
            workspace = await self._workspace(f"slack:{team}")
        except Unreachable:
            return
        if event := await Reader(workspace, self._clock).read(body):
            await accept(event)


async def _draw_home(workspace: Workspace, person: str, reply: Reply) -> None:
    """Tried once: it is drawn again when next opened, and must not hold up a reminder."""
    view = {"type": "home", "blocks": outgoing.blocks(reply)}
    try:
        with chat_errors():
            await workspace.client.views_publish(user_id=person, view=view)
    except ChatError as failure:
        log.warning("A Home tab was not drawn: %s", failure)


@contextmanager
def _checking(setting: str, token: str) -> Iterator[None]:
    refusal = SetupError(f"Slack does not accept {setting}. {CURES[setting]}")
    if not (token.isascii() and token.isprintable()):
        raise refusal
    try:
        yield
    except ChatError as failure:
        if isinstance(failure, RetryLater) and str(failure) not in BAD_TOKEN:
            raise
        raise refusal from None
