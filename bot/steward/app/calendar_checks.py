"""What `steward doctor` says of the operator's apps at Google and Microsoft."""

from collections.abc import Iterable

from steward.contracts.calendars import (
    CalendarSources,
    Misconfigured,
    OAuthApp,
    Service,
    SetupFault,
    SourceError,
)
from steward.contracts.errors import SetupError
from steward.skills.calendar_sync.setup_faults import SeenFault

_MAKERS = {"google": "Google", "outlook": "Microsoft"}
_CURES: dict[SetupFault, str] = {
    "bad_client": "{maker} rejects {prefix}_CLIENT_ID or {prefix}_CLIENT_SECRET. Copy both again; "
    "the secret may have expired.",
    "wrong_redirect": "{maker} does not know the redirect address. Register {redirect}",
    "api_disabled": "The Google Calendar API is off. Enable it in the app's Cloud project.",
    "testing": "The Google app is in testing, so each sign-in ends after 7 days. Publish it.",
    "needs_admin": "{maker} wants an admin's consent to the app. Grant it for the organisation.",
}


async def check_apps(sources: CalendarSources, seen: Iterable[SeenFault]) -> str:
    """Ask each service about the app, and add what people's sign-ins have run into."""
    found, faults = [], []
    for service, app in sources.apps.items():
        try:
            await app.check()
            found.append(f"{_MAKERS[service]} answers. Redirect address: {app.redirect}")
        except Misconfigured as error:
            faults.append(_cure(service, app, error.fault))
        except SourceError as error:
            faults.append(f"{_MAKERS[service]} cannot be reached ({error}). Check the network.")
    for each in seen:
        if held := sources.apps.get(each.service):
            cure = _cure(each.service, held, each.fault)
            faults.append(f"Seen on {each.at:%Y-%m-%d}, until someone next connects: {cure}")
    if faults:
        raise SetupError(" ".join(faults))
    return " ".join(found) or "No Google or Microsoft app is set up. CalDAV and .ics need none."


def _cure(service: Service, app: OAuthApp, fault: SetupFault) -> str:
    maker = _MAKERS[service]
    return _CURES[fault].format(maker=maker, prefix=maker.upper(), redirect=app.redirect)
