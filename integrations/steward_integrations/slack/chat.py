"""The `Chat` port on Slack."""

import asyncio
import logging
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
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
from steward.contracts.messages import (
    HOME,
    PROMPTS,
    Address,
    Attachment,
    Notice,
    Press,
    Quote,
    Reply,
    User,
)
from steward.contracts.text import Text
from steward_integrations.downloads import download
from steward_integrations.slack import blocks, contents, scopes, streams
from steward_integrations.slack.api import BAD_TOKEN, SILENT, Json, chat_errors
from steward_integrations.slack.drafts import DraftMessages
from steward_integrations.slack.oauth import OAuth
from steward_integrations.slack.reader import SlackReader
from steward_integrations.slack.receiver import SlackReceiver
from steward_integrations.slack.responses import EPHEMERAL, respond
from steward_integrations.slack.status import Statuses
from steward_integrations.slack.workspace import Workspace

log = logging.getLogger(__name__)

EVENTS_PATH = "/slack/events"
TIMEOUT = aiohttp.ClientTimeout(total=30)
LONGEST_ALT = 1000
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
        todo_reactions: Collection[str] = (),
    ) -> None:
        self._bot_token, self._app_token = (bot_token or "").strip(), (app_token or "").strip()
        self._signing_secret = signing_secret or ""
        self._api_url = api_url or AsyncWebClient.BASE_URL
        self._oauth = oauth
        self._own: Workspace | None = None
        self._installed: dict[str, Workspace] = {}
        self._todo_reactions = todo_reactions
        self._statuses = Statuses()
        self._clock = clock or SystemClock()
        self._drafts = DraftMessages(self.send, self.edit, self._clock)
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
        self._receiver = SlackReceiver(self._client(), self._signing_secret, self._store)
        return self._own.tenant if self._own else self.traits.platform

    async def advice(self) -> str:
        if not self._bot_token:
            return ""
        with chat_errors():
            answer = await self._client(self._bot_token).auth_test()
        headers = {name.lower(): value for name, value in answer.headers.items()}
        granted = headers.get("x-oauth-scopes")
        return "" if granted is None else scopes.advice(granted.replace(" ", "").split(","))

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
        if _in_place(to) and not reply.file and await respond(self._session, to.token, reply):
            return ""
        channel = workspace.direct_channels.get(to.chat, to.chat)
        with chat_errors():
            if reply.file and self._uploaded.get(to) != reply:
                await workspace.client.files_upload_v2(
                    filename=reply.file.name,
                    file=reply.file.content,
                    alt_txt=reply.file.alt[:LONGEST_ALT] or None,
                    channel=await workspace.channel(to.chat),
                    thread_ts=to.thread or None,
                )
                if not reply.text:
                    return ""
                self._uploaded[to] = reply
            posted = await workspace.client.chat_postMessage(
                channel=channel,
                thread_ts=to.thread or None,
                **blocks.LITERAL,
                **blocks.message(reply),
            )
        self._uploaded.pop(to, None)
        self._statuses.answered(to)
        if reply.pin:
            with suppress(ChatError), chat_errors():
                await workspace.client.pins_add(channel=channel, timestamp=posted["ts"])
        return f"{posted.get('channel', channel)}:{posted['ts']}"

    async def edit(self, to: Address, message_id: str, reply: Reply) -> None:
        workspace = await self._workspace(to.tenant)
        if message_id in (HOME, PROMPTS):
            await _decorate(workspace, to.chat, message_id, reply)
        elif message_id != EPHEMERAL:
            await self._drafts.end_stream(workspace, message_id)
            await _update(workspace, message_id, reply)
            self._statuses.answered(to)
        elif not await respond(self._session, to.token, reply, replace=True):
            raise Rejected("the message can no longer be replaced")

    async def delete(self, to: Address, message_id: str) -> None:
        workspace = await self._workspace(to.tenant)
        channel, _, ts = message_id.partition(":")
        with chat_errors("message_not_found"):
            await workspace.client.chat_delete(channel=channel, ts=ts)

    async def acknowledge(self, press: Press, note: str = "") -> None:
        # The spinner ended when the press was stored.
        if not note:
            return
        if _in_place(press.address):
            await respond(self._session, press.address.token, Reply(text=Text.of(note)))
            return
        workspace = await self._workspace(press.address.tenant)
        with chat_errors():
            await workspace.client.chat_postEphemeral(
                channel=press.token,
                user=press.sender.id,
                thread_ts=press.address.thread or None,
                **blocks.message(Reply(text=Text.of(note))),
            )

    async def preview(self, to: Address, draft: str, text: str) -> str | None:
        if _in_place(to):
            return None
        message_id = self._drafts.id_of(draft)
        workspace = await self._workspace(to.tenant)
        if not text.strip() and (message_id or await self._statuses.show(workspace, to)):
            return message_id
        start = Text.of(text.strip()).split(self.traits.text_limit)[0].plain
        return await self._drafts.show(workspace, to, draft, start)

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
        return await contents.thread(await self._workspace(at.tenant), at)

    async def quote(self, at: Address, message_id: str, user_id: str) -> Quote:
        return await contents.reacted_to(await self._workspace(at.tenant), message_id)

    async def channel_name(self, at: Address) -> str:
        return await (await self._workspace(at.tenant)).channel_name(at.chat)

    async def is_member(self, at: Address, user_id: str) -> bool | None:
        return await (await self._workspace(at.tenant)).is_member(at.chat, user_id)

    def invite_link(self, code: str) -> None:
        return None

    @property
    def _session(self) -> aiohttp.ClientSession:
        if not self._open_session:
            proxied = bool(getproxies())
            # With a limit on connections, downloads that hang would keep replies from going out.
            self._open_session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0), timeout=TIMEOUT, trust_env=proxied
            )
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
        if event := await SlackReader(workspace, self._clock, self._todo_reactions).read(body):
            await accept(event)


def _in_place(to: Address) -> bool:
    """Whether a private reply goes to where a command was typed."""
    return bool(to.token) and to.chat.startswith(("U", "W"))


async def _update(workspace: Workspace, message_id: str, reply: Reply) -> None:
    channel, _, ts = message_id.partition(":")
    try:
        with chat_errors():
            await workspace.client.chat_update(channel=channel, ts=ts, **blocks.message(reply))
    except Rejected as refusal:
        if str(refusal) != "streaming_state_conflict":
            raise
        # Its stream was started by another replica, or before a restart.
        await streams.stop(workspace, message_id)
        raise RetryLater("still streaming", after=0.1) from None
    if reply.pin is False:
        with suppress(ChatError), chat_errors():
            await workspace.client.pins_remove(channel=channel, timestamp=ts)


async def _decorate(workspace: Workspace, person: str, part: str, reply: Reply) -> None:
    """Draws the Home tab or the prompts. Tried once, since it must not hold up a reminder."""
    try:
        with chat_errors():
            if part == HOME:
                view = {"type": "home", "blocks": blocks.layout(reply)}
                await workspace.client.views_publish(user_id=person, view=view)
            else:
                await workspace.client.assistant_threads_setSuggestedPrompts(
                    channel_id=await workspace.channel(person),
                    title=reply.text.plain,
                    prompts=blocks.prompts(reply),
                )
    except ChatError as failure:
        # An app that is no agent is refused prompts each time.
        level = logging.WARNING if part == HOME else logging.DEBUG
        log.log(level, "Slack did not draw the %s: %s", part, failure)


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
