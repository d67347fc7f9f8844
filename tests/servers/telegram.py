"""A loopback Telegram: what people do. `telegram_api` answers the bot."""

import re

from tests.servers.platforms import Group, Person, Said, units
from tests.servers.telegram_api import BOT, TelegramApi

HANDLE = f"@{BOT['username']}"
# A mention that touches a letter of any script is left unmarked.
AUTOMATIC = re.compile(
    r"(?P<bot_command>^/(?a:\w+(@\w+)?))|(?P<mention>(?<!\w)@(?a:\w{4,})(?!\w))"
    r"|(?P<url>https?://\S+)"
)


class TelegramServer(TelegramApi):
    tenant = f"telegram:{BOT['id']}"

    @property
    def env(self):
        return {"TELEGRAM_BOT_TOKEN": self.token, "STEWARD_TELEGRAM_API_URL": self.url}

    def person(self, name, started=True, **details):
        """With `started=False`, they have never opened the bot's chat."""
        person = Person(str(next(self._numbers)), name, **details)
        self.people[person.id] = person
        if started:
            self._started.add(person.id)
        return person

    def group(self, name, *members):
        group = Group(f"-100{next(self._numbers)}", name, list(members))
        self.groups[group.id] = group
        return group

    def migrate(self, group):
        """Turns a group into a supergroup, and returns that."""
        successor = self.group(group.name, *group.members)
        self._migrated[group.id] = successor.id
        service = {"migrate_to_chat_id": int(successor.id)}
        self.deliver(message=self._message(group.members[0], group.id, "") | service)
        service = {"migrate_from_chat_id": int(group.id)}
        self.deliver(message=self._message(group.members[0], successor.id, "") | service)
        return successor

    def join(self, person, group):
        group.members.append(person)
        arrival = {"new_chat_members": [self._user(person)]}
        self.deliver(message=self._message(person, group.id, "") | arrival)

    def leave(self, person, group, quietly=False):
        """In a large group there is no message about it."""
        group.members.remove(person)
        user, message = self._user(person), self._message(person, group.id, "")
        if quietly:
            before, after = ({"status": status, "user": user} for status in ("member", "left"))
            self.deliver(
                chat_member=message | {"old_chat_member": before, "new_chat_member": after}
            )
        else:
            self.deliver(message=message | {"left_chat_member": user})

    def share_location(self, person, latitude, longitude, venue=""):
        content = {"location": {"latitude": latitude, "longitude": longitude}}
        content |= {"venue": content | {"title": venue, "address": venue}} if venue else {}
        return self._post_as(person, None, "", content)

    def react(self, person, message, emoji):
        """To a person's message or the bot's. The update does not hold its words."""
        change = {name: message.wire[name] for name in ("chat", "message_id")}
        change |= {"user": self._user(person), "date": self._now(), "old_reaction": []}
        self.deliver(
            message_reaction=change | {"new_reaction": [{"type": "emoji", "emoji": emoji}]}
        )

    def touch(self, said):
        """Telegram reports an edit, as it may after a reaction, although no word has changed."""
        self.deliver(edited_message=said.wire | {"edit_date": self._now()})

    def album(self, person, *photos, caption=""):
        shared = {"media_group_id": str(next(self._numbers))}
        for number, photo in enumerate(photos):
            content = {"photo": [self._file(photo) | {"width": 1, "height": 1}]}
            content |= {"caption": caption} if caption and not number else {}
            self._post_as(person, None, "", shared | content)

    def mention(self, person):
        """What to put in a message to mention someone."""
        return f"@{person.username}"

    def say(self, person, text, group=None, thread="", mention=True, reply_to=None, **wire):
        """In a group, the bot is mentioned first unless `mention` is off."""
        if group and mention:
            text = f"{HANDLE} {text}"
        if reply_to:
            wire["reply_to_message"] = reply_to.wire
        return self._post_as(person, group, thread, _worded(text) | wire)

    def command(self, person, line, group=None):
        name, space, rest = line.partition(" ")
        return self.say(
            person, f"/{name}{HANDLE if group else ''}{space}{rest}", group, mention=False
        )

    def forward(self, person, text):
        origin = {"type": "hidden_user", "sender_user_name": "Someone", "date": 1}
        return self.say(person, text, forward_origin=origin)

    def edit(self, said, text):
        if said.chat in self.groups:
            text = f"{HANDLE} {text}"
        said.wire = said.wire | _worded(text) | {"edit_date": self._now()}
        self.deliver(edited_message=said.wire)

    def attach(self, person, name, content, media_type="text/plain", text=""):
        file = self._file(content) | {"file_name": name, "mime_type": media_type}
        return self._post_as(person, None, "", {"document": file, "caption": text or None})

    def sticker(self, person):
        looks = {"width": 1, "height": 1, "is_animated": False, "is_video": False}
        sticker = self._file(b"") | looks | {"type": "regular"}
        return self._post_as(person, None, "", {"sticker": sticker})

    def press(self, person, post, label):
        self.forge(person, post, post.value_of(label))

    def forge(self, person, post, value):
        query = {"id": str(next(self._numbers)), "chat_instance": "1", "data": value}
        self.open_queries[query["id"]] = person.id
        self.deliver(callback_query=query | {"from": self._user(person), "message": post.wire})

    def _post_as(self, person, group, thread, content):
        chat = (group or person).id
        if not group:
            self._started.add(chat)
        wire = self._message(person, chat, thread) | content
        if not group or self._visible(wire):
            self.deliver(message=wire)
        self._last_speaker[chat] = person.id
        self._peoples_messages[f"{chat}:{wire['message_id']}"] = wire
        return Said(str(wire["message_id"]), person, chat, thread, wire)

    def _visible(self, message):
        if not self.privacy_mode or message.get("reply_to_message", {}).get("from") == BOT:
            return True
        command = re.match(r"/\w+(@\w+)?", message.get("text", ""))
        spoke_last = self._last_speaker.get(str(message["chat"]["id"])) == BOT["id"]
        return command and (command[1] == HANDLE if command[1] else spoke_last)

    def _file(self, content):
        file_id = f"file{next(self._numbers)}"
        self._files[file_id] = content
        return {"file_id": file_id, "file_unique_id": file_id, "file_size": len(content)}


def _worded(text):
    entities = [
        {"type": found.lastgroup, "offset": units(text[: found.start()]), "length": len(found[0])}
        for found in AUTOMATIC.finditer(text)
    ]
    return {"text": text, "entities": entities}
