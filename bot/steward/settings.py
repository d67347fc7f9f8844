"""The operator's settings, from the environment or a `.env` file."""

import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Self
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from steward.contracts.errors import SetupError

ENV_FILE = Path(".env")
SERVICE_ENV_FILE, SERVICE_HOME = Path("/etc/steward.env"), Path("/var/lib/steward")
"""Those of deploy/steward.service."""

_UNPREFIXED = ("telegram_bot", "slack_bot", "slack_app", "slack_signing", "slack_client")
_VENDORS = ("anthropic_", "google_client", "microsoft_")
_PRICE = re.compile(r"(\S+?) *= *([\d.]+) */ *([\d.]+)")
_LONGEST_PROMPT = 6000


def _variable(name: str) -> str:
    return (name if name.startswith((*_UNPREFIXED, *_VENDORS)) else f"steward_{name}").upper()


def _zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        raise ValueError("it should be a zone's name, such as Europe/Lisbon") from None


def _address(url: str) -> str:
    if not url.startswith(("http://", "https://")):
        raise ValueError("it should start with https:// or http://")
    return _well_formed(url)


def _database(url: str) -> str:
    if not url.startswith(("postgresql://", "postgres://", "postgresql+psycopg://")):
        raise ValueError("it should start with postgresql://")
    return _well_formed(url)


def _well_formed(url: str) -> str:
    """A driver's complaint about a misread address would quote part of its password."""
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.port != 0 and url.count("@") == parts.netloc.count("@") <= 1:
            return url
    raise ValueError("check its port, and write any @ / ? # in a password as %40 %2F %3F %23")


def _prices(given: object) -> object:
    if not isinstance(given, str):
        return given
    found = [_PRICE.fullmatch(each.strip()) for each in given.split(",") if each.strip()]
    if not all(found):
        raise ValueError("it should be like claude-haiku-5-5=0.10/0.50, with commas between models")
    return {price[1]: (price[2], price[3]) for price in found if price}


def _expanded(path: Path) -> Path:
    """As a shell would read it. A folder that already bears the literal name may hold data."""
    if path.is_dir():
        return path
    written = os.path.expandvars(path)
    if unset := re.search(r"\$\{?[A-Za-z_]\w*\}?", written):
        raise ValueError(f"{unset[0]} is not set. Write the whole path")
    return Path(written).expanduser()


def _prompt_in(path: str) -> str:
    try:
        text = _expanded(Path(path)).read_text(encoding="utf-8-sig").strip()
    except OSError as error:
        raise ValueError(f"the file cannot be read ({error.strerror})") from None
    except UnicodeDecodeError:
        raise ValueError("the file is not UTF-8 text") from None
    if not text or "\0" in text or len(text) > _LONGEST_PROMPT:
        raise ValueError(f"the file should hold 1 to {_LONGEST_PROMPT:,} characters of UTF-8 text")
    return text


def _keyless(fields: Mapping[str, object]) -> bool:
    """A server that takes no key is not Anthropic's, and is asked which model it has."""
    return bool(fields.get("anthropic_base_url") and not fields.get("anthropic_api_key"))


Url = Annotated[str, AfterValidator(_address)]
Folder = Annotated[Path, AfterValidator(_expanded)]
Count = Annotated[int, Field(ge=0)]
Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]
Share = Annotated[float, Field(ge=0, le=1)]
Seconds = Annotated[float, Field(gt=0, le=3000)]
Port = Annotated[int, Field(ge=0, le=65535)]


class Settings(BaseModel):
    """`rate_limit` is read from `STEWARD_RATE_LIMIT`; vendors' credentials keep their own names."""

    model_config = ConfigDict(frozen=True, alias_generator=_variable, validate_by_name=True)

    home: Folder = user_data_path("steward")
    backup_dir: Folder | None = None
    backup_keep: Annotated[int, Field(ge=1)] = 7
    master_key: str = ""
    new_master_key: str = ""
    host: str = "127.0.0.1"
    port: Port = 8080
    database_url: Annotated[str, AfterValidator(_database)] = ""
    timezone: Annotated[str, AfterValidator(_zone)] = ""
    rate_limit: Count = 20
    item_limit: Annotated[int, Field(gt=0)] = 100_000
    cache_items: Count = 60_000
    send_rate: Amount = 30
    history_days: Annotated[float, Field(gt=0, le=3650)] = 7
    done_days: Annotated[float, Field(gt=0, le=36500)] = 730
    todo_reaction: str = "pushpin,✍"

    telegram_bot_token: str = ""
    telegram_allow: str = ""
    telegram_api_url: Url | None = None
    telegram_webhook: bool = False
    slack_bot_token: str = ""
    slack_app_token: str = ""
    slack_signing_secret: str = ""
    slack_client_id: str = ""
    slack_client_secret: str = ""
    slack_workspaces: str = ""
    slack_api_url: Url | None = None
    webhook_host: str = "127.0.0.1"
    webhook_port: Port = 8443

    local_act: Share = 0.85
    local_ask: Share = 0.2

    anthropic_api_key: str = ""
    anthropic_base_url: Url | None = None
    light_model: str = Field(default_factory=lambda s: "" if _keyless(s) else "claude-haiku-5-5")
    deep_model: str = Field(
        default_factory=lambda s: s["light_model"] if _keyless(s) else "claude-sonnet-5-6"
    )
    prices: Annotated[dict[str, tuple[Amount, Amount]], BeforeValidator(_prices)] = {}
    """Dollars for a million tokens in, and out, beside the list prices."""
    daily_budget: Amount = 1
    total_budget: Amount = 50
    model_calls: Annotated[int, Field(ge=1)] = 20
    model_timeout: Seconds = 45
    turn_timeout: Seconds = 120
    turn_tokens: Annotated[int, Field(ge=1)] = 80_000
    context_tokens: Count = 6000
    routines: bool = True
    fallback_url: Url | None = None
    fallback_api_key: str = ""
    fallback_model: str = ""
    trial_percent: Annotated[int, Field(ge=0, le=100)] = 0
    trial_light_model: str = ""
    trial_deep_model: str = ""
    trial_prompt: Annotated[str, AfterValidator(_prompt_in)] = ""
    """Given as a file's path, and kept as its text."""

    qdrant_url: Url | None = None
    qdrant_api_key: str = ""
    embedder: str = "Xenova/all-MiniLM-L6-v2"

    voice_model: str = "small"

    allow_private_urls: bool = False
    public_url: Url | None = None
    google_client_id: str = ""
    google_client_secret: str = ""
    google_api_url: Url | None = None
    microsoft_client_id: str = ""
    microsoft_client_secret: str = ""
    microsoft_tenant: str = "common"
    graph_api_url: Url | None = None
    weather_url: Url | None = None
    geocoding_url: Url | None = None
    weather_key: str = ""

    def __repr_args__(self) -> list[tuple[str, object]]:
        return [("home", self.home)]

    @property
    def has_model(self) -> bool:
        return bool(self.anthropic_api_key or self.anthropic_base_url)

    @property
    def telegram_allowed(self) -> frozenset[str]:
        return frozenset(name.strip(" @").lower() for name in self.telegram_allow.split(",")) - {""}

    @property
    def todo_reactions(self) -> frozenset[str]:
        return frozenset(name.strip(" :") for name in self.todo_reaction.split(",")) - {""}

    @classmethod
    def load(cls, environment: Mapping[str, str] = os.environ, file: Path | None = None) -> Self:
        """The environment wins over the file, and an empty value counts as unset."""
        given = {
            name: value.strip()
            for name, value in (*saved_in(file).items(), *environment.items())
            if value.strip()
        }
        try:
            return cls.model_validate(given, by_name=False)
        except ValidationError as error:
            faults = (
                f"{fault['loc'][0]} is not valid: {fault['msg'].removeprefix('Value error, ')}."
                for fault in error.errors()
                if fault["type"] != "default_factory_not_called"
            )
            raise SetupError("\n".join(faults)) from None


def saved_in(file: Path | None = None) -> dict[str, str]:
    """A command that the system service's user runs has the service's settings and data."""
    if file or "STEWARD_HOME" in os.environ or not _is_service_user():
        return _values_in(file or ENV_FILE)
    return {"STEWARD_HOME": str(SERVICE_HOME)} | _values_in(SERVICE_ENV_FILE)


def _is_service_user() -> bool:
    with suppress(OSError):
        return SERVICE_ENV_FILE.exists() and SERVICE_HOME.stat().st_uid == os.getuid()
    return False


def _values_in(file: Path) -> dict[str, str]:
    """A line that cannot be read is refused: skipping it could mean another key or database."""
    if not file.exists() or file.is_dir():
        return {}
    try:
        with file.open(encoding="utf-8-sig") as stream:
            lines = list(parse_stream(stream))
    except UnicodeDecodeError:
        raise SetupError(f"{file} is not UTF-8 text. Save it again as UTF-8.") from None
    for line in lines:
        if line.error or (line.key and not line.key.isidentifier()):
            written = line.original.string
            number = line.original.line + written.removesuffix(written.lstrip()).count("\n")
            raise SetupError(f"Line {number} of {file} should read NAME=value. Check its quotes.")
    return {line.key: line.value for line in lines if line.key and line.value}


def misspelt(names: Iterable[str]) -> dict[str, str]:
    """Each name that is no setting but looks like one, and that setting."""
    known = [_variable(name) for name in Settings.model_fields]
    near = {name: get_close_matches(name.upper(), known, 1, 0.85) for name in names}
    return {name: like[0] for name, like in near.items() if like and name not in known}
