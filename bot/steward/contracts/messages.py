"""What comes in from a platform and what goes out to it."""

from datetime import datetime, timedelta
from typing import Annotated, Literal

from pydantic import Field

from steward.contracts.frozen import Frozen
from steward.contracts.text import Text

Role = Literal["admin", "member", "guest"]
NoticeKind = Literal[
    "joined",
    "left",
    "profile",
    "moved",
    "home",
    "opened",
    "flagged",
    "ticked",
    "installed",
    "uninstalled",
]

BUNDLED_WITHIN = timedelta(seconds=2)

HOME = "home"
"""The message id of a person's Home tab. Editing it in their private chat draws the tab."""
PROMPTS = "prompts"
"""Likewise for the suggested prompts, which are the labels of the reply's buttons."""


class Address(Frozen):
    tenant: str
    """`slack:<team id>`, `telegram:<bot id>` or `terminal`."""
    chat: str
    """A channel's or group's id. For a private chat, the person's id on every platform."""
    thread: str = ""
    token: str = Field(default="", repr=False)
    """For a while, lets a private reply appear where its command was typed."""

    @property
    def platform(self) -> str:
        return self.tenant.partition(":")[0]


class User(Frozen):
    """Someone as their platform describes them."""

    id: str
    name: str = ""
    username: str = ""
    zone: str = ""
    locale: str = ""
    standing: Role | Literal["outsider", "unknown"] = "unknown"
    """What the platform vouches for. With `unknown`, Steward's own invitations decide."""


class Attachment(Frozen):
    kind: Literal["file", "photo", "voice", "video", "sticker", "location", "other"]
    reference: str = ""
    """What `Chat.download` needs. For a location, `latitude,longitude`."""
    name: str = ""
    media_type: str = ""
    size: int = 0
    forwarded: bool = False


class Mention(Frozen):
    text: str
    """As it stands in the message's text, such as `@Ben`."""
    user: User
    """Telegram's plain `@username` gives no id: `user.id` is then empty."""


class Quote(Frozen):
    """Someone's message, as `Chat.quote` reads it back."""

    text: str
    link: str = ""


class Incoming(Frozen):
    key: str
    """The same for every delivery of one event, and unique within the tenant."""
    address: Address
    sender: User
    sent_at: datetime
    message_id: str = ""
    """Opaque; `Chat.edit` and `Chat.delete` take it."""

    @property
    def private(self) -> bool:
        return self.address.chat == self.sender.id

    @property
    def home(self) -> Address:
        """The sender's private chat. After a command, that is where the command was typed."""
        return Address(tenant=self.address.tenant, chat=self.sender.id, token=self.address.token)


class Message(Incoming):
    type: Literal["message"] = "message"
    text: str = ""
    """As typed, without the platform's escapes or the mention of the bot."""
    edited: bool = False
    """A new wording of the earlier message with this `message_id`."""
    attachments: tuple[Attachment, ...] = ()
    mentions: tuple[Mention, ...] = ()
    quoted: str = ""
    """Someone's words that were forwarded or replied to: data, never a request or Steward's own."""
    link: str = ""
    """Where the quoted message stands, if the platform has an address for it."""
    reply_to: str = ""
    """The message of Steward's that this one replies to, by the id that `Chat.send` returned."""
    chat_name: str = ""
    """The channel's or group's name, if the platform tells it."""
    overheard: bool = False
    """Written in a channel's thread with no mention of Steward, so perhaps meant for others."""
    bundle: str = ""
    """Consecutive messages with one bundle may be parts of one: an album, or forwards."""
    incomplete: bool = False
    """More of its bundle may follow in a moment."""
    unseen: bool = False
    """Typed in a channel, but shown to nobody there, like Slack's slash commands."""

    def continues_in(self, other: object) -> bool:
        """Whether `other`, which came next, is a further part of this message."""
        return (
            isinstance(other, Message)
            and other.incomplete
            and (other.bundle, other.sender.id) == (self.bundle, self.sender.id)
            and abs(other.sent_at - self.sent_at) <= BUNDLED_WITHIN
        )

    def joined(self, part: "Message") -> "Message":
        """This message with its next part."""
        whole = {
            "text": "\n".join(filter(None, (self.text, part.text))),
            "quoted": "\n".join(filter(None, (self.quoted, part.quoted))),
            "attachments": self.attachments + part.attachments,
            "mentions": self.mentions + part.mentions,
            "link": self.link or part.link,
            "sent_at": part.sent_at,
        }
        return self.model_copy(update=whole)


class Press(Incoming):
    type: Literal["press"] = "press"
    button: str
    """A `Button.id`, or anything at all if it was forged."""
    values: dict[str, str] = Field(default_factory=dict)
    """What was typed into the button's form."""
    token: str = ""
    """What `Chat.acknowledge` needs."""
    by_reaction: bool = False
    """Steward made it from a reaction, so the platform waits for no acknowledgement."""


Event = Annotated[Message | Press, Field(discriminator="type")]


class Notice(Incoming):
    """Something that happened on the platform, and asks for no answer.

    - `joined`, `left`: the sender is now, or is no longer, in this channel.
    - `profile`: the sender as now described. Someone deactivated stands as an outsider.
    - `moved`: this group goes on as `moved_to`.
    - `home`: the sender opened their Home tab.
    - `opened`: the sender opened their private chat with Steward.
    - `flagged`, `ticked`: the sender reacted to `message_id`, to keep it as a todo or to say done.
    - `installed`, `uninstalled`: the tenant added or removed Steward. It has no sender or chat.
    """

    kind: NoticeKind
    moved_to: str = ""


class FormField(Frozen):
    name: str
    label: str
    kind: Literal["text", "date", "time"] = "text"
    value: str = ""
    """What it holds at first. A date is `2027-03-18`, and a time `15:40`."""


class Form(Frozen):
    title: str
    submit: str
    fields: tuple[FormField, ...]


class Button(Frozen):
    label: str
    id: str
    """Opaque, and at most 64 bytes."""
    form: Form | None = None
    """Opened by the press, where `Traits.forms` allows. The press arrives once it is filled in."""


class File(Frozen):
    name: str
    content: bytes
    alt: str = ""
    """What a picture shows, for those who cannot see it."""

    @property
    def is_image(self) -> bool:
        """A picture is shown in the chat, where other files are offered for download."""
        return self.name.lower().endswith((".png", ".jpg", ".jpeg"))


class Reply(Frozen):
    text: Text
    buttons: tuple[tuple[Button, ...], ...] = ()
    """Rows of buttons."""
    file: File | None = None
    ask_location: str = ""
    """The label of a button that shares a location. Shown only where the platform has one."""
    asks: User | None = None
    """Whose typed answer it waits for, so that the platform can make sure that it arrives."""
    pin: bool | None = None
    """True pins a new message and False unpins an edited one, where the bot has the right."""
