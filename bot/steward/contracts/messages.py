"""What comes in from a platform and what goes out to it."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from steward.contracts.frozen import Frozen
from steward.contracts.text import Text

Role = Literal["admin", "member", "guest"]

HOME = "home"
"""The message id of a person's Home tab. Editing it in their private chat draws the tab."""


class Address(Frozen):
    tenant: str
    """`slack:<team id>`, `telegram:<bot id>` or `terminal`."""
    chat: str
    """A channel's or group's id. For a private chat, the person's id on every platform."""
    thread: str = ""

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
        """The sender's private chat."""
        return Address(tenant=self.address.tenant, chat=self.sender.id)


class Message(Incoming):
    type: Literal["message"] = "message"
    text: str = ""
    """As typed, without the platform's escapes or the mention of the bot."""
    edited: bool = False
    """A new wording of the earlier message with this `message_id`."""
    attachments: tuple[Attachment, ...] = ()
    mentions: tuple[Mention, ...] = ()
    quoted: str = ""
    """Someone's words that were forwarded or replied to: data, never a request."""
    unseen: bool = False
    """Typed in a channel, but shown to nobody there, like Slack's slash commands."""


class Press(Incoming):
    type: Literal["press"] = "press"
    button: str
    """A `Button.id`, or anything at all if it was forged."""
    values: dict[str, str] = Field(default_factory=dict)
    """What was typed into the button's form."""
    token: str = ""
    """What `Chat.acknowledge` needs."""


Event = Annotated[Message | Press, Field(discriminator="type")]


class Notice(Incoming):
    """Something that happened on the platform, and asks for no answer.

    - `joined`, `left`: the sender is now, or is no longer, in this channel.
    - `profile`: the sender as now described. Someone deactivated stands as an outsider.
    - `moved`: this group goes on as `moved_to`.
    - `home`: the sender opened their Home tab.
    - `installed`, `uninstalled`: the tenant added or removed Steward. It has no sender or chat.
    """

    kind: Literal["joined", "left", "profile", "moved", "home", "installed", "uninstalled"]
    moved_to: str = ""


class FormField(Frozen):
    name: str
    label: str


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


class Reply(Frozen):
    text: Text
    buttons: tuple[tuple[Button, ...], ...] = ()
    """Rows of buttons."""
    file: File | None = None
    ask_location: str = ""
    """The label of a button that shares a location. Shown only where the platform has one."""
