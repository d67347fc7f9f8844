"""Who is typing in `steward chat`, and where."""

from steward.contracts.messages import Address, User
from steward_integrations.terminal import CHANNEL, TENANT


class Speaker:
    def __init__(self, name: str, channel: str = "") -> None:
        """With no channel, they are in their private chat."""
        name = name.lstrip(CHANNEL) or "you"
        self.user = User(id=name, name=name, username=name, standing="admin")
        self.channel = channel.lstrip(CHANNEL)
        self.address = Address(tenant=TENANT, chat=CHANNEL + self.channel if self.channel else name)
