"""What the stand-ins for Google and Microsoft share: OAuth with PKCE, and ways to fail."""

from base64 import urlsafe_b64encode
from hashlib import sha256
from itertools import count

from aiohttp import web
from yarl import URL

from tests.servers.loopback import Loopback

CLIENT_ID, CLIENT_SECRET = "steward.apps.example", "client-s3cret"
ME, HOST = "ana@example.com", "bo@example.com"
PAGE = 2


class Failure(Exception):
    def __init__(self, status, reason, **more):
        self.status, self.reason, self.more = status, reason, more


def require(condition, status=400, reason="invalid"):
    if not condition:
        raise Failure(status, reason)


class OAuthServer(Loopback):
    """`consent` acts as Ana's browser. A subclass serves its calendars under `API`."""

    def __init__(self):
        self.down = False
        self.throttled = False
        self.lose_answers = 0
        """How many of the next writes are carried out, and then not answered."""
        self.writes_left = None
        """The service goes down after this many more."""
        self.ignores_writes = False
        self.secret = CLIENT_SECRET
        self.redirects = None
        """The registered addresses. None allows any."""
        self.requests = []
        self.mailed = []
        self.full_listings = 0
        self.grants = set()
        self.access_tokens = {}
        self._codes = {}
        self._ticks = count(1)
        self._oldest_token = 0

    def consent(self, link, scope=None):
        """The address that the browser is sent back to."""
        query = URL(link).query
        assert (query["client_id"], query["response_type"]) == (CLIENT_ID, "code")
        code = f"4/code-{next(self._ticks)}"
        self._codes[code] = {**query, "scope": scope or query["scope"]}
        return str(URL(query["redirect_uri"]).with_query(state=query["state"], code=code))

    def grant(self):
        self.grants.add(token := f"1//refresh-{next(self._ticks)}")
        return token

    def sign_out(self):
        self.grants.clear()

    def expire_sync_tokens(self):
        self._oldest_token = next(self._ticks)

    @web.middleware
    async def _front(self, request, handler):
        to_api = request.path.startswith(self.API)
        writes = to_api and request.method != "GET"
        try:
            if writes and self.writes_left is not None:
                self.down = not self.writes_left
                self.writes_left = self.writes_left - 1 if self.writes_left else None
            require(not self.down, 503, "backendError")
            if to_api:
                self.requests.append(request.method)
                token = request.headers.get("Authorization", "").removeprefix("Bearer ")
                require(self.access_tokens.get(token) in self.grants, 401, "authError")
                if self.throttled:
                    return web.json_response({}, status=429, headers={"Retry-After": "600"})
                self._admit(request)
            answer = {} if writes and self.ignores_writes else await handler(request)
        except Failure as failure:
            error = self._error(failure) if to_api else failure.reason
            return web.json_response({"error": error}, status=failure.status)
        if writes and self.lose_answers:
            self.lose_answers -= 1
            request.transport.abort()
        if isinstance(answer, web.Response):
            return answer
        return web.Response(status=204) if answer is None else web.json_response(answer)

    async def _token(self, request):
        form = await request.post()
        client = (form["client_id"], form["client_secret"])
        require(client == (CLIENT_ID, self.secret), 401, "invalid_client")
        answer = {"access_token": f"access.{next(self._ticks)}", "expires_in": 3599}
        if form["grant_type"] == "authorization_code":
            asked = self._codes.pop(form["code"], None)
            digest = urlsafe_b64encode(sha256(form["code_verifier"].encode()).digest())
            require(asked and asked["code_challenge"] == digest.decode()[:-1], 400, "invalid_grant")
            require(len(form["code_verifier"]) >= 43, 400, "invalid_grant")
            require(asked["redirect_uri"] == form["redirect_uri"], 400, "redirect_uri_mismatch")
            answer |= self._signed_in(asked)
        else:
            require(form["refresh_token"] in self.grants, 400, "invalid_grant")
            answer |= self._refreshed(form["refresh_token"])
        grant = answer.get("refresh_token") or form.get("refresh_token")
        self.access_tokens[answer["access_token"]] = grant
        return answer
