"""The Web API's failures in the port's terms."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import aiohttp
from slack_sdk.errors import SlackApiError, SlackClientError

from steward.contracts.chat import ChatError, Rejected, RetryLater, Unreachable

Json = dict[str, Any]

# Handed to the SDKs, which log whole requests, some of them as errors.
SILENT = logging.getLogger("slack_sdk.silenced")
SILENT.setLevel(logging.CRITICAL + 1)

BAD_TOKEN = frozenset(
    {"account_inactive", "invalid_auth", "not_authed", "token_expired", "token_revoked"}
)
OUTAGE = frozenset(
    {
        "fatal_error",
        "internal_error",
        "message_limit_exceeded",
        "org_login_required",
        "rate_limited",
        "ratelimited",
        "request_timeout",
        "service_unavailable",
        "team_added_to_org",
    }
)
# These are about the app or its network, which the operator can mend, and not about the request.
LOCKED_OUT = frozenset({"accesslimited", "enterprise_is_restricted", "two_factor_setup_required"})
CLOSED_CHAT = frozenset(
    {
        "cannot_dm_bot",
        "cannot_reply_to_message",
        "channel_not_found",
        "ekm_access_denied",
        "is_archived",
        "messages_tab_disabled",
        "not_in_channel",
        "team_access_not_granted",
        "thread_not_found",
        "user_disabled",
        "user_not_found",
        "user_not_in_channel",
        "user_not_visible",
    }
)

NO_SUCH_METHOD = frozenset({"method_deprecated", "not_implemented", "unknown_method"})
# To these, "not found" can only mean a broken proxy, and what waits to be sent is kept.
BASIC_METHODS = ("apps.connections.open", "auth.test", "chat.postMessage")


class UnknownMethod(Rejected):
    """The server has no such method. That is neither a refusal nor an outage."""


@contextmanager
def chat_errors(*harmless: str) -> Iterator[None]:
    """Raises `ChatError` for the SDK's errors, except those with a `harmless` code.

    The SDK's own text can quote the message, so it is not chained.
    """
    try:
        yield
    except SlackApiError as failure:
        if _code(failure) not in harmless:
            raise _chat_error(failure) from None
    except (SlackClientError, aiohttp.ClientError, TimeoutError):
        raise RetryLater("Slack cannot be reached") from None


def _code(failure: SlackApiError) -> str:
    body = getattr(failure.response, "data", None)
    return str(body.get("error", "")) if isinstance(body, dict) else ""


def _chat_error(failure: SlackApiError) -> ChatError:
    # For a body that is not the JSON it claims to be, the SDK passes on aiohttp's own response.
    code = _code(failure)
    status = getattr(failure.response, "status_code", None) or failure.response.status
    if status == 429:
        wait = failure.response.headers.get("Retry-After", "")
        return RetryLater("rate limited", after=int(wait) if wait.isdecimal() else None)
    url = getattr(failure.response, "api_url", None) or failure.response.url.path
    if code in NO_SUCH_METHOD or status in (404, 405, 501):
        error = RetryLater if url.endswith(BASIC_METHODS) else UnknownMethod
        return error(code or "unknown_method")
    # What waits to be sent is still wanted once the token or its scopes are mended.
    cannot_post = code == "missing_scope" and url.endswith("chat.postMessage")
    if status >= 500 or not code or cannot_post or code in OUTAGE | BAD_TOKEN | LOCKED_OUT:
        return RetryLater(code or "Slack cannot be reached")
    if code in CLOSED_CHAT or code.startswith("restricted_action"):
        return Unreachable(code)
    return Rejected(code)
