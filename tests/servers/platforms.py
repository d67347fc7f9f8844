"""What the loopback Slack and Telegram share, so that one test can drive either.

Acting as a person is synchronous, and waiting is by signal:

    async with TelegramServer() as server:      # or SlackServer(); start Steward with server.env
        ana = server.person("Ana")
        server.say(ana, "remind me in 5 minutes to stretch")
        receipt = await server.next_post(ana)
        server.press(ana, receipt, "Undo")
        await server.until(lambda: not receipt.buttons)
"""

import asyncio
import itertools
import math
import time
from collections import Counter, defaultdict, deque
from dataclasses import dataclass, field

from aiohttp import web

from steward.contracts.clock import SystemClock

PATIENCE = 20


@dataclass
class Person:
    id: str
    name: str
    zone: str = ""
    locale: str = "en"
    role: str = "member"
    """admin, member, guest, outsider, deactivated or bot. Telegram knows only the last."""
    team: str = ""
    """Their Slack workspace."""

    @property
    def username(self):
        return f"{self.name.lower()}_{self.id[-3:]}"


@dataclass
class Group:
    id: str
    name: str
    members: list[Person]


@dataclass
class Said:
    """A person's message."""

    id: str
    person: Person
    chat: str
    thread: str
    wire: dict


@dataclass
class Post:
    """The bot's message, as its readers see it now."""

    id: str
    chat: str
    """A group's id, or the person's for a private chat."""
    thread: str = ""
    text: str = ""
    styles: list[tuple[str, str]] = field(default_factory=list)
    buttons: list[tuple[str, str]] = field(default_factory=list)
    """Each button's label and hidden value."""
    pings: set[str] = field(default_factory=set)
    file: tuple[str, bytes] | None = None
    asks_location: str = ""
    alt: str = ""
    inline: bool = False
    """Its file shows as a picture."""
    pinned: bool = False
    shown_in: str = ""
    """The channel in which this private message appears, to its reader alone."""
    streaming: bool = False
    prompts_reply: bool = False
    """It opens the reply box of those whom it mentions."""
    edits: int = 0
    deleted: bool = False
    at: float = field(default_factory=time.monotonic)
    wire: dict = field(default_factory=dict, repr=False)

    @property
    def labels(self):
        return [label for label, _ in self.buttons]

    def value_of(self, label):
        values = [value for shown, value in self.buttons if shown.startswith(label)]
        assert values, f"no {label!r} among {self.labels} under {self.text!r}"
        return values[0]


@dataclass
class Fault:
    status: int | str
    """An HTTP status, or "drop" to hang up without answering."""
    method: str | None
    times: float
    retry_after: int


class Refusal(Exception):
    """A request that breaks the service's rules."""


class PlatformServer:
    def __init__(self, paced=False):
        self.paced = paced
        """Whether the service's flood limits apply."""
        self.clock = SystemClock()
        """Dates what people say."""
        self.people: dict[str, Person] = {}
        self.groups: dict[str, Group] = {}
        self.posts: list[Post] = []
        self.notes: list[tuple[str, str]] = []
        """Who was shown what, alone, after a press."""
        self.activity: list[tuple[str, str]] = []
        """Chats that were shown a status or a draft, and its text."""
        self.calls = Counter()
        self.refusals: list[str] = []
        self.blocked: set[str] = set()
        self._posts_by_id: dict[str, Post] = {}
        self._unread = defaultdict(deque)
        self._sent_at = defaultdict(deque)
        self._faults: list[Fault] = []
        self._waiters = set()
        self._numbers = itertools.count(1001)

    async def __aenter__(self):
        app = web.Application(client_max_size=64 << 20)
        app.add_routes(self._routes())
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.01
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.origin = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def fail(self, status, method=None, times=1, retry_after=1):
        """Fails the next calls of `method`, or of any. `times` may be `math.inf`."""
        self._faults.append(Fault(status, method, times, retry_after))

    def recover(self):
        self._faults.clear()

    def block(self, chat):
        """Closes a person's or a group's chat to the bot."""
        self.blocked.add(chat.id)

    def posts_in(self, chat):
        return [post for post in self.posts if post.chat == chat.id]

    async def next_post(self, chat, containing=""):
        """The oldest post that no earlier call took, passing over those without `containing`."""
        unread = self._unread[chat.id]
        while True:
            await self.until(lambda: unread)
            if containing.lower() in (post := unread.popleft()).text.lower():
                return post

    async def settled(self):
        """Waits until the bot has acknowledged everything."""
        await self.until(lambda: not self.unacknowledged)

    async def until(self, condition, patience=PATIENCE):
        """Waits for `condition` to be truthy, looking again after each request from the bot."""
        if result := condition():
            return result
        waiter = (condition, asyncio.get_running_loop().create_future())
        self._waiters.add(waiter)
        try:
            async with asyncio.timeout(patience):
                return await waiter[1]
        except TimeoutError:
            latest = [(post.chat, post.text[:200], post.labels) for post in self.posts[-5:]]
            raise AssertionError(
                f"still waiting; posts {latest}; refused {self.refusals}"
            ) from None
        finally:
            self._waiters.discard(waiter)

    def _now(self):
        return int(self.clock.now().timestamp())

    def _changed(self):
        for condition, future in self._waiters:
            if not future.done() and (result := condition()):
                future.set_result(result)

    def _publish(self, post):
        self.posts.append(post)
        self._posts_by_id[post.id] = post
        self._unread[post.chat].append(post)

    def _fault_for(self, method):
        self.calls[method] += 1
        for fault in self._faults:
            if fault.times > 0 and fault.method in (None, method):
                fault.times -= 1
                return fault
        return None

    def _flood_wait(self, *limits, always=False):
        """Counts one send against each (key, most, seconds), or says how long to wait."""
        if not (self.paced or always):
            return 0
        now = time.monotonic()
        for key, most, seconds in limits:
            sent = self._sent_at[key]
            # A little slack, since the network makes evenly spaced sends arrive unevenly.
            while sent and sent[0] <= now - seconds + 0.1:
                sent.popleft()
            if len(sent) >= most:
                return math.ceil(sent[0] + seconds - now)
        for key, _, _ in limits:
            self._sent_at[key].append(now)
        return 0


def require(rule, complaint):
    if not rule:
        raise Refusal(complaint)


def units(text):
    return len(text.encode("utf-16-le")) // 2
