"""Two people and their channel, with the whole product on a loopback platform."""

from contextlib import asynccontextmanager

from tests.platforms.product import running

LISBON = "Europe/Lisbon"


class Office:
    def __init__(self, product, server):
        self.product, self.server = product, server
        self.ana, self.ben = (server.person(name, zone=LISBON) for name in ("Ana", "Ben"))
        self.room = server.group("team", self.ana, self.ben)
        self.wait, self.settle = product.wait, product.settle

    async def say(self, text, group=None, by=None, **how):
        self.server.say(by or self.ana, text, group, **how)
        return await self.settle()

    async def press(self, post, label, by=None):
        self.server.press(by or self.ana, post, label)
        return await self.settle()


@asynccontextmanager
async def open_office(home, server, **env):
    settings = {"STEWARD_TELEGRAM_ALLOW": "*", "STEWARD_TIMEZONE": LISBON} | env
    async with server, running(home, server, **settings) as product:
        yield Office(product, server)
