"""One workspace: its client, and what is remembered about its people."""

import time
from dataclasses import dataclass, field

from slack_sdk.web.async_client import AsyncWebClient

from steward.contracts.chat import Rejected, RetryLater, Unreachable
from steward.contracts.messages import User
from steward_integrations.slack.api import Json, chat_errors

PROFILE_SECONDS = 300
SLACKBOT = "USLACKBOT"


@dataclass
class Workspace:
    client: AsyncWebClient
    team: str
    bot_user: str
    _profiles: dict[str, tuple[float, User | None]] = field(default_factory=dict)
    _direct_channels: dict[str, str] = field(default_factory=dict)

    @classmethod
    async def of(cls, client: AsyncWebClient) -> "Workspace":
        with chat_errors():
            me = await client.auth_test()
        if not me.get("bot_id"):
            raise Rejected("not_allowed_token_type")
        return cls(client, me.get("team_id", ""), me.get("user_id", ""))

    @property
    def tenant(self) -> str:
        return f"slack:{self.team}"

    async def user(self, user_id: str) -> User | None:
        """None for a bot. During an outage, an old profile is better than none."""
        known = self._profiles.get(user_id)
        if known and time.monotonic() - known[0] < PROFILE_SECONDS:
            return known[1]
        try:
            with chat_errors():
                found = await self.client.users_info(user=user_id, include_locale=True)
        except Unreachable:
            return User(id=user_id, standing="outsider")
        except RetryLater:
            if known:
                return known[1]
            raise
        return self.remember(found["user"] or {})

    def remember(self, profile: Json) -> User | None:
        is_bot = profile.get("is_bot") or profile["id"] == SLACKBOT
        user = None if is_bot else self._user(profile)
        self._profiles[profile["id"]] = (time.monotonic(), user)
        return user

    async def channel(self, chat: str) -> str:
        """The channel behind a chat: for a person, their conversation with the bot."""
        if not chat.startswith(("U", "W")):
            return chat
        if chat not in self._direct_channels:
            with chat_errors():
                opened: Json = (await self.client.conversations_open(users=chat)).get("channel", {})
            self._direct_channels[chat] = opened["id"]
        return self._direct_channels[chat]

    async def has_joined(self, channel: str) -> bool:
        try:
            with chat_errors():
                info: Json = (await self.client.conversations_info(channel=channel)).get(
                    "channel", {}
                )
        except (Unreachable, Rejected):
            return False
        return bool(info.get("is_member"))

    def _user(self, profile: Json) -> User:
        names = profile.get("profile", {})
        user = {
            "id": profile["id"],
            "name": names.get("display_name") or names.get("real_name") or profile.get("name", ""),
            "username": profile.get("name", ""),
            "zone": profile.get("tz") or "",
            "locale": profile.get("locale") or "",
            "standing": self._standing(profile),
        }
        return User.model_validate(user)

    def _standing(self, profile: Json) -> str:
        # In an Enterprise organisation, a person's home can be another of its workspaces.
        teams = [
            profile.get("team_id", self.team),
            *profile.get("enterprise_user", {}).get("teams", []),
        ]
        if self.team not in teams or profile.get("is_stranger") or profile.get("deleted"):
            return "outsider"
        if profile.get("is_admin") or profile.get("is_owner"):
            return "admin"
        is_guest = profile.get("is_restricted") or profile.get("is_ultra_restricted")
        return "guest" if is_guest else "member"
