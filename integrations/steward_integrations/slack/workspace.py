"""One workspace: its client, and what is remembered about its people and channels."""

import re
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from slack_sdk.web.async_client import AsyncWebClient

from steward.contracts.chat import ChatError, Rejected, RetryLater, Unreachable
from steward.contracts.messages import Role, User
from steward_integrations.recent import Recent
from steward_integrations.slack.api import Json, UnknownMethod, chat_errors

PROFILE_SECONDS = 300
MEMBERS_PER_PAGE = 1000
SLACKBOT = "USLACKBOT"


@dataclass
class Workspace:
    client: AsyncWebClient
    team: str
    bot_user: str
    direct_channels: dict[str, str] = field(default_factory=dict)
    """Each person's conversation with the bot, as far as it is known."""
    askers: Recent[str, str] = field(default_factory=Recent)
    """Who last called on the bot in each thread. A stream in a channel must name them."""
    can_stream: bool = True
    _names: dict[str, tuple[float, str]] = field(default_factory=dict)
    _profiles: dict[str, tuple[float, Json]] = field(default_factory=dict)

    @classmethod
    async def of(cls, client: AsyncWebClient) -> "Workspace":
        with chat_errors():
            me = await client.auth_test()
        if not (me.get("bot_id") or str(client.token).startswith("xoxb-")):
            raise Rejected("not_allowed_token_type")
        return cls(client, me.get("team_id", ""), me.get("user_id", ""))

    @property
    def tenant(self) -> str:
        return f"slack:{self.team}"

    async def user(self, user_id: str, team: str = "") -> User | None:
        """None for a bot. `team` is where their request says they belong, if it does."""
        try:
            return self._user({"team_id": team or self.team} | await self._profile(user_id))
        except Unreachable:
            return User(id=user_id, standing="outsider")

    def remember(self, profile: Json) -> User | None:
        self._profiles[profile["id"]] = (time.monotonic(), profile)
        return self._user({"team_id": self.team} | profile)

    async def channel(self, chat: str) -> str:
        """The channel behind a chat: for a person, their conversation with the bot."""
        if chat.startswith(("U", "W")) and chat not in self.direct_channels:
            with chat_errors():
                opened: Json = (await self.client.conversations_open(users=chat)).get("channel", {})
            self.direct_channels[chat] = opened.get("id", chat)
        return self.direct_channels.get(chat, chat)

    async def has_joined(self, channel: str) -> bool:
        """True unless Slack says otherwise: it decides where to answer, not who gets in."""
        try:
            with chat_errors():
                found = await self.client.conversations_info(channel=channel)
        except ChatError as failure:
            return isinstance(failure, UnknownMethod | RetryLater)
        return bool((found.get("channel") or {}).get("is_member", True))

    async def channel_name(self, channel: str) -> str:
        """The last known name, or none, if Slack will not tell."""
        read_at, name = self._names.get(channel, (None, ""))
        if read_at is None or time.monotonic() - read_at >= PROFILE_SECONDS:
            with suppress(ChatError), chat_errors():
                found = await self.client.conversations_info(channel=channel)
                name = (found["channel"] or {}).get("name", "")
            # A group message is named like `mpdm-ana--ben--cy-1`.
            name = re.sub(r"^mpdm-(.+)-\d+$", lambda group: group[1].replace("--", ", "), name)
            self._names[channel] = (time.monotonic(), name)
        return name

    async def is_member(self, channel: str, user_id: str) -> bool | None:
        try:
            with chat_errors():
                pages = await self.client.conversations_members(
                    channel=channel, limit=MEMBERS_PER_PAGE
                )
                async for page in pages:
                    if user_id in (page["members"] or ()):
                        return True
        except Unreachable:
            # The bot was removed from a private channel, or the channel is gone.
            return False
        except Rejected:
            return None
        return False

    async def _profile(self, user_id: str) -> Json:
        """During an outage, an old profile is better than none."""
        read_at, profile = self._profiles.get(user_id, (0, {}))
        if profile and time.monotonic() - read_at < PROFILE_SECONDS:
            return profile
        try:
            # A server that keeps no profiles has no guests or admins either.
            with suppress(UnknownMethod), chat_errors():
                found = await self.client.users_info(user=user_id, include_locale=True)
                profile = found.get("user") or profile
        except RetryLater:
            if profile:
                return profile
            raise
        profile = profile | {"id": user_id}
        self.remember(profile)
        return profile

    def _user(self, profile: Json) -> User | None:
        if profile.get("is_bot") or profile["id"] == SLACKBOT:
            return None
        names, username = profile.get("profile") or {}, profile.get("name") or ""
        name = names.get("display_name") or names.get("real_name") or profile.get("real_name")
        return User(
            id=profile["id"],
            name=name or username,
            username=username,
            zone=profile.get("tz") or "",
            locale=profile.get("locale") or "",
            standing=self._standing(profile),
        )

    def _standing(self, profile: Json) -> Role | Literal["outsider"]:
        # In an Enterprise organisation, a person's home can be another of its workspaces.
        teams = [profile["team_id"], *(profile.get("enterprise_user") or {}).get("teams", [])]
        if self.team not in teams or profile.get("is_stranger") or profile.get("deleted"):
            return "outsider"
        if profile.get("is_admin") or profile.get("is_owner"):
            return "admin"
        is_guest = profile.get("is_restricted") or profile.get("is_ultra_restricted")
        return "guest" if is_guest else "member"
