"""The operator's apps at Google and Microsoft: signing people in, and keeping their access fresh.

Both speak the same OAuth flow. Microsoft's `msal` is not used: it blocks, and keeps refresh tokens
in a cache of its own, where Steward has to seal and store each one before going on.
"""

import time
from abc import ABC, abstractmethod
from base64 import urlsafe_b64decode, urlsafe_b64encode
from hashlib import sha256
from typing import ClassVar
from urllib.parse import urlencode

from yarl import URL

from steward.contracts.calendars import (
    CALLBACK_PATH,
    Down,
    GoogleAccount,
    Grant,
    KeepGrant,
    Misconfigured,
    OutlookAccount,
    SetupFault,
    SignedIn,
    SignedOut,
)
from steward_integrations.calendars.web import HttpResponse, Json, Web

_FAULTS: dict[bytes, SetupFault] = {
    b"redirect_uri_mismatch": "wrong_redirect",
    b"AADSTS50011": "wrong_redirect",
    b"invalid_client": "bad_client",
    b"unauthorized_client": "bad_client",
    b"deleted_client": "bad_client",
}
_WITHDRAWN = (b"invalid_grant", b"interaction_required")


class OAuthClient(ABC):
    grant_type: ClassVar[type[Grant]]
    scopes: ClassVar[tuple[str, ...]]
    consent_options: ClassVar[dict[str, str]]
    nowhere: ClassVar[str]
    """Browsers refuse port 1, so the code stays in the address bar and reaches no local program."""

    api_url: URL
    _consent_url: URL
    _token_url: URL

    def __init__(self, client_id: str, client_secret: str, public_url: str | None) -> None:
        path = CALLBACK_PATH.format(service=self.grant_type(refresh_token="").kind)
        self.has_callback = bool(public_url)
        self.redirect = public_url.rstrip("/") + path if public_url else self.nowhere
        self._client = {"client_id": client_id, "client_secret": client_secret}
        self._access: dict[str, tuple[str, float]] = {}

    def link(self, state: str, verifier: str) -> str:
        challenge = urlsafe_b64encode(sha256(verifier.encode()).digest()).rstrip(b"=")
        query = {
            "client_id": self._client["client_id"],
            "redirect_uri": self.redirect,
            "response_type": "code",
            "scope": " ".join(self.scopes),
            "state": state,
            "code_challenge": challenge.decode(),
            "code_challenge_method": "S256",
        }
        return f"{self._consent_url}?{urlencode(query | self.consent_options)}"

    async def finish(self, code: str, verifier: str) -> SignedIn:
        answer = await self._tokens(
            grant_type="authorization_code",
            code=code,
            code_verifier=verifier,
            redirect_uri=self.redirect,
        )
        wanted = _scope_names(" ".join(self.scopes)) - {"offline_access"}
        if "refresh_token" not in answer or not wanted <= _scope_names(answer.get("scope", "")):
            raise SignedOut("calendar not granted")
        grant = self.grant_type(refresh_token=answer["refresh_token"])
        self._remember(grant, answer)
        return SignedIn(grant=grant, testing=self._is_testing(answer))

    async def access(self, grant: Grant, keep: KeepGrant, renew: bool) -> tuple[Grant, str]:
        """Return the grant to use from now on, and an access token."""
        if not grant.refresh_token:
            raise SignedOut("given up")
        token, expires = self._access.get(grant.refresh_token, ("", 0))
        if not renew and time.monotonic() < expires:
            return grant, token
        answer = await self._tokens(grant_type="refresh_token", refresh_token=grant.refresh_token)
        if answer.get("refresh_token", grant.refresh_token) != grant.refresh_token:
            self._access.pop(grant.refresh_token, None)
            grant = self.grant_type(refresh_token=answer["refresh_token"])
            await keep(grant)
        self._remember(grant, answer)
        return grant, answer["access_token"]

    async def revoke(self, grant: Grant) -> None:
        self._access.pop(grant.refresh_token, None)

    async def check(self) -> None:
        # A made-up code is turned down only after the app's own credentials have been accepted.
        try:
            await self.finish("doctor", "v" * 43)
        except SignedOut:
            return

    @abstractmethod
    def _is_testing(self, answer: Json) -> bool: ...

    def _remember(self, grant: Grant, answer: Json) -> None:
        now = time.monotonic()
        self._access = {key: held for key, held in self._access.items() if held[1] > now}
        self._access[grant.refresh_token] = answer["access_token"], now + answer["expires_in"] - 60

    async def _tokens(self, **form: str) -> Json:
        page = await _request(self._token_url, self._client | form)
        if page.ok:
            return page.json()
        _raise_fault_in(page.body)
        if any(reason in page.body for reason in _WITHDRAWN):
            raise SignedOut("invalid_grant")
        raise Down(f"status {page.status} for a token")


class GoogleApp(OAuthClient):
    grant_type = GoogleAccount
    scopes = (
        "https://www.googleapis.com/auth/calendar.events",
        "https://www.googleapis.com/auth/calendar.calendarlist.readonly",
    )
    # Without the prompt, a second sign-in would bring no refresh token.
    consent_options: ClassVar[dict[str, str]] = {"access_type": "offline", "prompt": "consent"}
    nowhere = "http://127.0.0.1:1"

    def __init__(
        self,
        client_id: str,
        client_secret: str,
        public_url: str | None = None,
        api_url: str | None = None,
    ) -> None:
        """`api_url` stands in for all three of Google's hosts."""
        super().__init__(client_id, client_secret, public_url)
        self.api_url = URL(api_url or "https://www.googleapis.com") / "calendar/v3"
        self._consent_url = URL(api_url or "https://accounts.google.com") / "o/oauth2/v2/auth"
        self._token_url = URL(api_url or "https://oauth2.googleapis.com") / "token"

    async def revoke(self, grant: Grant) -> None:
        await super().revoke(grant)
        await _request(self._token_url.with_name("revoke"), {"token": grant.refresh_token})

    async def check(self) -> None:
        await super().check()
        # Google never sends a browser to a wrong redirect address, so only its own page says so.
        page = await _request(URL(self.link("doctor", "v" * 43), encoded=True))
        _raise_fault_in(urlsafe_b64decode(page.url.query.get("authError", "") + "=="))

    def _is_testing(self, answer: Json) -> bool:
        return "refresh_token_expires_in" in answer


class MicrosoftApp(OAuthClient):
    """Microsoft has no call that ends one app's grant, so revoking only forgets the tokens."""

    grant_type = OutlookAccount
    scopes = ("Calendars.ReadWrite", "offline_access")
    consent_options: ClassVar[dict[str, str]] = {"prompt": "select_account"}
    nowhere = "http://localhost:1"

    def __init__(
        self,
        client_id: str,
        client_secret: str,
        public_url: str | None = None,
        api_url: str | None = None,
        tenant: str = "common",
    ) -> None:
        """`api_url` stands in for both of Microsoft's hosts."""
        super().__init__(client_id, client_secret, public_url)
        self.api_url = URL(api_url or "https://graph.microsoft.com") / "v1.0"
        login = URL(api_url or "https://login.microsoftonline.com") / tenant / "oauth2/v2.0"
        self._consent_url, self._token_url = login / "authorize", login / "token"

    def _is_testing(self, answer: Json) -> bool:
        return False


def _scope_names(scopes: str) -> set[str]:
    """Microsoft may put Graph's address in front of a scope."""
    return {scope.rpartition("/")[2].lower() for scope in scopes.split()}


def _raise_fault_in(answer: bytes) -> None:
    for mark, fault in _FAULTS.items():
        if mark in answer:
            raise Misconfigured(fault)


async def _request(url: URL, form: dict[str, str] | None = None) -> HttpResponse:
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    async with Web(allow_private=True, timeout=15) as web:
        try:
            if form is None:
                return await web.request("GET", url, {})
            return await web.request("POST", url, headers, urlencode(form).encode())
        except Down as error:  # Never `OutcomeUnknown`: no event was written.
            raise Down(str(error), error.wait) from None
