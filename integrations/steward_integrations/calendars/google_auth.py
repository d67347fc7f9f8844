"""The operator's Google app: signing people in, and keeping their access fresh."""

import json
import time
from base64 import urlsafe_b64encode
from hashlib import sha256
from typing import Any
from urllib.parse import urlencode

from yarl import URL

from steward.contracts.calendars import CALLBACK_PATH, Down, GoogleAccount, SignedOut
from steward_integrations.calendars.web import Page, Web

SCOPES = (
    "https://www.googleapis.com/auth/calendar.events",
    "https://www.googleapis.com/auth/calendar.calendarlist.readonly",
)
# Browsers refuse this port, so the code stays in the address bar and reaches no local program.
NOWHERE = "http://127.0.0.1:1"


class GoogleApp:
    def __init__(
        self,
        client_id: str,
        client_secret: str,
        public_url: str | None = None,
        api_url: str | None = None,
    ) -> None:
        """`api_url` stands in for all three of Google's hosts."""
        self.has_callback = bool(public_url)
        self.calendar_url = URL(api_url or "https://www.googleapis.com") / "calendar/v3"
        self._consent_url = URL(api_url or "https://accounts.google.com") / "o/oauth2/v2/auth"
        self._oauth_url = URL(api_url or "https://oauth2.googleapis.com")
        self._redirect = public_url.rstrip("/") + CALLBACK_PATH if public_url else NOWHERE
        self._client = {"client_id": client_id, "client_secret": client_secret}
        self._access: dict[str, tuple[str, float]] = {}

    def link(self, state: str, verifier: str) -> str:
        challenge = urlsafe_b64encode(sha256(verifier.encode()).digest()).rstrip(b"=")
        query = {
            "client_id": self._client["client_id"],
            "redirect_uri": self._redirect,
            "response_type": "code",
            "scope": " ".join(SCOPES),
            "access_type": "offline",
            "prompt": "consent",  # Or a second sign-in would bring no refresh token.
            "state": state,
            "code_challenge": challenge.decode(),
            "code_challenge_method": "S256",
        }
        return f"{self._consent_url}?{urlencode(query)}"

    async def finish(self, code: str, verifier: str) -> GoogleAccount:
        grant = await self._grant(
            grant_type="authorization_code",
            code=code,
            code_verifier=verifier,
            redirect_uri=self._redirect,
        )
        if "refresh_token" not in grant or not set(SCOPES) <= set(grant.get("scope", "").split()):
            raise SignedOut("calendar not granted")
        return GoogleAccount(refresh_token=grant["refresh_token"])

    async def revoke(self, account: GoogleAccount) -> None:
        self._access.pop(account.refresh_token, None)
        await self._post("revoke", {"token": account.refresh_token})

    async def access_token(self, account: GoogleAccount, renew: bool = False) -> str:
        now = time.monotonic()
        token, expires = self._access.get(account.refresh_token, ("", now))
        if renew or expires <= now:
            self._access = {key: held for key, held in self._access.items() if held[1] > now}
            grant = await self._grant(
                grant_type="refresh_token", refresh_token=account.refresh_token
            )
            token = grant["access_token"]
            self._access[account.refresh_token] = (token, now + grant["expires_in"] - 60)
        return token

    async def _grant(self, **form: str) -> dict[str, Any]:
        page = await self._post("token", self._client | form)
        if page.ok:
            return decoded(page)
        if b"invalid_grant" in page.body:
            raise SignedOut("invalid_grant")
        raise Down(f"status {page.status} for a token; check GOOGLE_CLIENT_ID and its secret")

    async def _post(self, path: str, form: dict[str, str]) -> Page:
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        async with Web(allow_private=True, timeout=15) as web:
            try:
                url = self._oauth_url / path
                return await web.request("POST", url, headers, urlencode(form).encode())
            except Down as error:  # Never `OutcomeUnknown`: no event was written.
                raise Down(str(error)) from None


def decoded(page: Page) -> dict[str, Any]:
    try:
        return dict(json.loads(page.body or b"{}"))
    except (ValueError, TypeError):
        raise Down("malformed answer") from None
