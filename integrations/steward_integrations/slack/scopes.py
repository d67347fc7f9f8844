"""The scopes that Steward asks for, and what is lost without each."""

from collections.abc import Collection

from steward.contracts.errors import SetupError

FEATURES = {
    "app_mentions:read": "mentions",
    "assistant:write": "the working status and suggested prompts",
    "channels:history": "threads in channels",
    "channels:read": "channels' names and members",
    "chat:write": "answers and reminders",
    "commands": "/steward",
    "files:read": "imports and voice clips",
    "files:write": "exports and pictures",
    "groups:history": "threads in private channels",
    "groups:read": "private channels' names and members",
    "im:history": "direct messages",
    "im:write": "files in direct messages",
    "mpim:history": "group messages",
    "mpim:read": "group messages' members",
    "pins:write": "pinned lists",
    "reactions:read": "todos and Done by reaction",
    "users:read": "zones and roles",
}
SCOPES = tuple(FEATURES)
NEEDED = frozenset({"app_mentions:read", "chat:write", "im:history", "users:read"})
CURE = "Update it from deploy/slack-manifest.yaml, and install it again."


def advice(granted: Collection[str]) -> str:
    """Names what further scopes would add. Raises `SetupError` if a needed one is missing."""
    missing = [scope for scope in SCOPES if scope not in granted]
    if NEEDED.intersection(missing):
        raise SetupError(f"The Slack app lacks the scopes {', '.join(missing)}. {CURE}")
    gains = ", ".join(f"{scope} ({FEATURES[scope]})" for scope in missing)
    return gains and f"The Slack app works, and these scopes would add features: {gains}. {CURE}"
