"""Who is let in, and with what role."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from steward.contracts.messages import Address, Event, Message, Role, User
from steward.language.locales import FALLBACK, language_named
from steward.skills.account import groups, invitations
from steward.store import memberships, owners
from steward.store.database import Tx
from steward.store.directory import Directory
from steward.store.owners import Owner, Profile
from steward.tools.services import Services
from steward.tools.turn_context import TurnContext


def admit(services: Services, tx: Tx, event: Event) -> Owner | None:
    """The sender, brought up to date with their platform's profile. None for a stranger."""
    code = invitations.code_in(event.text) if isinstance(event, Message) and event.private else ""
    tenant = event.address.tenant
    person = meet(services, tx, tenant, event.sender, code, event.sent_at)
    if not person and not event.private and isinstance(event, Message):
        person = meet_in_group(services, tx, event.address, event.sender, event.sent_at)
    if person and isinstance(event, Message):
        # Those whom the platform vouches for can be given things before they ever write.
        for mention in event.mentions:
            if mention.user.standing != "unknown" and mention.user.id != event.sender.id:
                meet(services, tx, tenant, mention.user, at=event.sent_at)
    return person


def meet_in_group(
    services: Services, tx: Tx, group: Address, user: User, at: datetime
) -> Owner | None:
    """Lets in someone who was in the group at that time, if the group is admitted."""
    spaces = groups.admitted(Directory(tx), group.tenant)
    space = next((each for each in spaces if each.address.chat == group.chat), None)
    if not space or user.standing == "outsider":
        return None
    home = Address(tenant=group.tenant, chat=user.id)
    memberships.take(tx, space, owners.find(tx, home) or _newcomer(tx, home, user, "member"), at)
    return meet(services, tx, group.tenant, user, at=at)


def groups_to_ask(services: Services, tx: Tx, event: Event) -> list[Address]:
    """The admitted groups that could let the sender in, if nothing else does.

    A message in a group shows by itself that its sender is there.
    """
    if event.sender.standing != "unknown" or (isinstance(event, Message) and not event.private):
        return []
    person = owners.find(tx, event.home, lock=False)
    if _own_role(services, event.home, event.sender, person):
        return []
    return [space.address for space in groups.admitted(Directory(tx), event.address.tenant)]


def note_answers(services: Services, tx: Tx, event: Event, answers: dict[Address, bool]) -> None:
    """Records which of those groups the platform says that the sender is in."""
    person, now = owners.find(tx, event.home), services.clock.now()
    for group, is_member in answers.items():
        if is_member:
            meet_in_group(services, tx, group, event.sender, now)
        elif person and memberships.is_in(tx, space := memberships.space_at(tx, group), person):
            memberships.give_up(tx, space, person, now)


def meet(
    services: Services, tx: Tx, tenant: str, user: User, code: str = "", at: datetime | None = None
) -> Owner | None:
    """`at` is when the platform described the user so, if not just now."""
    if user.standing == "outsider":
        return None
    home = Address(tenant=tenant, chat=user.id)
    person = owners.find(tx, home)
    if person and not person.role and not _reactivated(person, at):
        return None
    invited = code and invitations.redeem(Directory(tx), tenant, code, person, services.clock.now())
    role = invited or _own_role(services, home, user, person) or _role_by_group(tx, person)
    if not role:
        return None
    person = person or _newcomer(tx, home, user, role)
    news = _news(person.profile, user) | ({"invited": True} if invited else {})
    if role == person.role and not news:
        return person
    ctx = TurnContext(services, tx, replace(person, role=role), home)
    ctx.update_profile(**news)
    return ctx.owner


def space_of(tx: Tx, event: Event, person: Owner) -> Owner | None:
    if event.private:
        return None
    if isinstance(event, Message):
        return memberships.join(tx, event.address, person, event.sent_at, event.chat_name)
    return memberships.space_at(tx, event.address)


def _reactivated(person: Owner, at: datetime | None) -> bool:
    """What an admin took away, only an admin gives back: no invitation does."""
    ended = person.profile.deactivated_at
    return bool(ended and (not at or at > ended))


def _newcomer(tx: Tx, home: Address, user: User, role: Role) -> Owner:
    language = language_named(user.locale) or FALLBACK
    return owners.create(tx, "person", Profile(address=home, language=language), role)


def _role_by_group(tx: Tx, person: Owner | None) -> Role | None:
    if not person:
        return None
    spaces = groups.admitted(Directory(tx), person.address.tenant)
    return person.role if any(memberships.is_in(tx, space, person) for space in spaces) else None


def _own_role(services: Services, home: Address, user: User, person: Owner | None) -> Role | None:
    if user.standing not in ("unknown", "outsider"):
        return user.standing
    if person and person.profile.invited:
        return person.role
    if (chat := services.chats.get(home.platform)) and chat.traits.allows(user):
        return person.role if person else "member"
    return None


def _news(profile: Profile, user: User) -> dict[str, Any]:
    told = {"name": user.name, "username": user.username, "locale": user.locale}
    news: dict[str, Any] = {
        field: value for field, value in told.items() if value != getattr(profile, field)
    }
    if profile.deactivated_at:
        news["deactivated_at"] = None
    if user.zone and user.zone != profile.platform_zone:
        news |= {"zone": user.zone, "platform_zone": user.zone}
    return news
