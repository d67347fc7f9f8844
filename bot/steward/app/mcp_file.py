"""Reads `mcp.json`, as other programs and their manuals write it. No fault quotes a value."""

import json
import os
import re
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from steward.contracts.servers import ServerSettings
from steward.settings import saved_in

FILE = "mcp.json"
_SAME_AS = {"serverUrl": "url", "httpUrl": "url", "transport": "type"}
_VARIABLE = re.compile(r"\$\{(?:env:)?([\w:-]+?)(?::-([^}]*))?\}")


def configured(home: Path) -> tuple[dict[str, ServerSettings], list[str]]:
    """The servers by name, and what is wrong with the rest."""
    try:
        entries = _entries((home / FILE).read_bytes())
    except FileNotFoundError:
        return {}, []
    except (OSError, UnicodeDecodeError) as error:
        return {}, [f"{FILE} cannot be read as UTF-8 text ({type(error).__name__})."]
    except ValueError as error:
        return {}, [f"{FILE} {error}."]
    found, faults, environment = {}, [], {**saved_in(), **os.environ}
    for name, entry in entries.items():
        try:
            if settings := _settings(entry, environment):
                found[name] = settings
        except ValueError as error:
            faults.append(f"{name} in {FILE} was left out: {error}.")
    return found, faults


def _entries(saved: bytes) -> dict[str, Any]:
    import json5

    if not (text := saved.decode(json.detect_encoding(saved))).strip():
        return {}
    try:
        content = json5.loads(text, allow_duplicate_keys=False)
    except ValueError as error:
        raise ValueError(f"is not valid JSON: {str(error).replace('<string>:', 'line ')}") from None
    match content:
        case {"mcpServers": dict(entries)} | {"servers": dict(entries)}:
            return entries
    raise ValueError('should have the form {"mcpServers": {"name": {…}}}')


def _settings(entry: Any, environment: Mapping[str, str]) -> ServerSettings | None:
    """None for a server that is switched off."""
    if not isinstance(entry, dict):
        raise ValueError('it should be an object with "command" or "url"')
    if entry.get("disabled") in (True, "true") or entry.get("enabled") in (False, "false"):
        return None
    given: dict[str, Any] = {_SAME_AS.get(key) or key: value for key, value in entry.items()}
    for key in given.keys() - ServerSettings.model_fields.keys():
        _check_ignorable(key)
    if given.get("tools") == ["*"]:
        del given["tools"]
    known = {
        key: _expanded(value, environment)
        for key, value in given.items()
        if key in ServerSettings.model_fields and (value is not None or key == "roles")
    }
    try:
        settings = ServerSettings.model_validate(known)
    except ValidationError as error:
        fault = error.errors()[0]
        key, why = str(fault["loc"][0]), fault["msg"]
        unit = " seconds" if key == "timeout" else ""
        raise ValueError(f'"{key}" is not valid ({why}{unit})') from None
    if bool(settings.command) == bool(settings.url):
        raise ValueError('it needs either "command" or "url"')
    if settings.url and not settings.url.startswith(("http://", "https://")):
        raise ValueError('"url" should start with https:// or http://')
    return settings


def _check_ignorable(key: str) -> None:
    """Other programs' keys are ignored, unless that would leave a server more open than meant."""
    if key == "envFile":
        raise ValueError('"envFile" is not read; use "env", with ${NAME} for a secret')
    if re.search("tool|role", key.lower()) or get_close_matches(key, ("roles", "tools"), 1, 0.75):
        raise ValueError(f'"{key}" is unknown; the limits are "roles" and "tools"')


def _expanded(value: Any, environment: Mapping[str, str]) -> Any:
    def variable(found: re.Match[str]) -> str:
        if (meant := environment.get(found[1], found[2])) is None:
            raise ValueError(f"{found[1]} is not set in the environment or .env")
        return meant

    match value:
        case str():
            return _VARIABLE.sub(variable, value)
        case list():
            return [_expanded(part, environment) for part in value]
        case dict():
            return {key: _expanded(part, environment) for key, part in value.items()}
    return value
