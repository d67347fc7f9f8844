"""A working week through the real SDKs, with no model.

Ana (New York), Ben (London) and Mei (Tokyo) work in one Slack workspace, and Raj (London) in
another. Ana is also on Telegram, in a family group with Dev. Their talk in #ops on Monday is the
transcript in docs/teams.md and the README.
"""

import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

from aiohttp.test_utils import unused_port

from tests.platforms.product import running
from tests.servers.slack import SlackServer
from tests.servers.telegram import TelegramServer

MONDAY = datetime(2027, 3, 1, 14, tzinfo=UTC)
"""09:00 in New York."""
ROOT = Path(__file__).parents[2]


class Week:
    def __init__(self, product, slack, telegram):
        self.product, self.slack, self.telegram = product, slack, telegram
        self.transcript = []

    async def say(self, person, text, group=None, **how):
        """A mention is written `{Ben}`."""
        server = self._server(person)
        everyone = server.people.values()
        server.say(
            person, text.format(**{p.name: server.mention(p) for p in everyone}), group, **how
        )
        shown = text.format(**{each.name: f"@{each.name}" for each in everyone})
        self.transcript.append(
            f"{person.name} in {f'#{group.name}' if group else 'private'}: {shown}"
        )
        return self._heard(await self.product.settle())

    async def press(self, person, label, group=None):
        server = self._server(person)
        showing = reversed(server.posts_in(group or person))
        post = next(p for p in showing if any(each.startswith(label) for each in p.labels))
        server.press(person, post, label)
        self.transcript.append(f"{person.name} presses [{label}]")
        return self._heard(await self.product.settle())

    async def until(self, day, hour):
        """The day of the week from 0, and the hour in UTC."""
        then = MONDAY.replace(hour=hour) + timedelta(days=day)
        return await self.product.wait(seconds=(then - self.product.clock.now()).total_seconds())

    def _heard(self, posts):
        for post in sorted(
            posts, key=lambda post: (post.chat not in self.slack.groups, not post.edits)
        ):
            group, person = self.slack.groups.get(post.chat), self.slack.people.get(post.chat)
            where = f"in #{group.name}" if group else f"to {person.name}" if person else "elsewhere"
            shown = " ".join([post.text, *(f"[{label}]" for label in post.labels)])
            self.transcript.append(f"  Steward {where}: " + shown.replace("\n", "\n    "))
        return posts

    def _server(self, person):
        return self.slack if person.team else self.telegram


def settings(port):
    return {
        "STEWARD_PUBLIC_URL": f"http://127.0.0.1:{port}",
        "STEWARD_WEBHOOK_PORT": str(port),
        "STEWARD_TELEGRAM_WEBHOOK": "1",
        "STEWARD_TELEGRAM_ALLOW": "*",
        "SLACK_BOT_TOKEN": "",
        "SLACK_APP_TOKEN": "",
        "SLACK_SIGNING_SECRET": SlackServer.signing_secret,
        "SLACK_CLIENT_ID": SlackServer.client_id,
        "SLACK_CLIENT_SECRET": SlackServer.client_secret,
    }


async def test_a_working_week(tmp_path):
    env = settings(unused_port())
    async with SlackServer() as slack, TelegramServer() as telegram:
        slack.request_url = f"{env['STEWARD_PUBLIC_URL']}/slack/events"
        ana = slack.person("Ana", team="T1", zone="America/New_York", role="admin")
        ben = slack.person("Ben", team="T1", zone="Europe/London")
        mei = slack.person("Mei", team="T1", zone="Asia/Tokyo")
        raj = slack.person("Raj", team="T2", zone="Europe/London")
        ana_at_home, dev = telegram.person("Ana"), telegram.person("Dev")
        ops, desk = slack.group("ops", ana, ben, mei), slack.group("desk", raj)
        family = telegram.group("family", ana_at_home, dev)

        async with running(tmp_path, slack, telegram, now=MONDAY, **env) as product:
            for team in ("T1", "T2"):
                await slack.install(team, env["STEWARD_PUBLIC_URL"])
            week = Week(product, slack, telegram)

            # Monday: the team plans, and so do the other workspace and the family.
            await week.say(ben, "schedule physio tomorrow 2-4pm")
            await week.say(ana, "assign order toner to {Ben} by Friday", ops)
            await week.say(ana, "find an hour for me and {Ben} tomorrow to plan the launch", ops)
            await week.press(ana, "11:00 AM", ops)
            await week.press(ben, "Accept")
            await week.say(ana, "remind {Mei} tomorrow at 7pm to send the figures", ops)
            transcript = "\n".join(week.transcript)
            await week.say(mei, "remind us every weekday at 10am to post updates", ops)
            await week.say(ana, "post our digest every Thursday at 9am", ops)
            await week.say(ana, "add book the venue to our list", ops)
            await week.say(ben, "remember for the team that the door code is 4711", ops)
            await week.say(raj, "remind us every day at noon to restock", desk)
            assert "nothing" in await week.say(raj, "show our list", desk)
            assert "4711" not in await week.say(raj, "what's the door code?", desk)
            assert "don't know anyone" in await week.say(raj, "remind @Ben at 5pm to call")
            for person in (ana_at_home, dev):
                await week.say(person, "set my timezone to New York")
            await week.say(dev, "add milk, eggs and bread to shopping", family)
            await week.say(
                dev, "remind us on Wednesday at 6pm to take the bins out", family, thread="7"
            )

            # Tuesday: Ana links her two accounts, and her school run blocks a slot at work.
            assert "post updates" in (await week.until(1, 14)).to(ops)
            code = re.search(r"link [\w-]{14}", (await week.say(ana, "link my accounts"))[0].text)
            await week.say(ana_at_home, code[0])
            await week.press(ana_at_home, "Confirm")
            assert "Linked" in (await week.press(ana, "Confirm")).to(ana_at_home)
            await week.say(ana_at_home, "schedule school play on Thursday 9am to noon")
            (slots,) = await week.say(ben, "find an hour with {Ana} on Thursday")
            assert slots.labels == ["17:00"] and "school" not in slots.text
            await week.say(ana_at_home, "remind me on Saturday at 10am to call Gran")
            assert "4711" in (await week.say(mei, "what's the door code?", ops)).to(ops)

            # Wednesday: things ring where they belong, and get done.
            assert "From Ana: send the figures" in (await week.until(2, 14)).to(mei)
            await week.say(ana_at_home, "show the shopping list", family)
            assert "Done by Dev: eggs" in await week.press(dev, "✓ 2", family)
            slack.open_home(ben)
            await product.settle()
            assert "order toner" in slack.homes[ben.id].text
            slack.press(ben, slack.homes[ben.id], "✓ 1")
            assert "Ben finished order toner" in (await product.settle()).to(ana)
            assert "Nothing to do" in slack.homes[ben.id].text
            slack.shortcut(ben, slack.say(mei, "The figures are in the drive", ops, mention=False))
            await product.settle()
            await week.press(ben, "In 1 hour")
            request = telegram.say(dev, "Parcel comes at 8", family, mention=False)
            await week.say(ana_at_home, "remind me about this at 5pm", family, reply_to=request)
            await week.say(ana_at_home, "remind {Dev} at 5pm to preheat the oven", family)
            evening = await week.until(2, 23)
            assert "figures are in the drive" in evening.to(ben)
            assert "Parcel comes at 8" in evening.to(ana_at_home)
            assert "From Ana: preheat the oven" in evening.to(dev)
            assert [(p.text, p.thread) for p in evening.to(family)] == [
                ("⏰ take the bins out", "7")
            ]

        # Thursday, after a restart: the digest, and Mei leaves the channel.
        async with running(tmp_path, slack, telegram, now=product.clock.now(), **env) as product:
            week = Week(product, slack, telegram)
            morning = (await week.until(3, 14)).to(ops)
            assert "book the venue" in morning and "toner" not in morning
            await week.say(ana, "assign book the venue to {Mei}", ops)
            slack.leave(mei, ops)
            assert "Mei has left" in (await product.settle()).to(ana)
            assert "last time" in (await week.until(4, 12)).to(ops)
            await week.press(ben, "Keep it going", ops)

            # Friday: an audit, an uninstall, and Ana's last day. Her home goes on.
            trail = await week.say(ana, "show the audit trail for {Ben}")
            assert "calendar_create" in trail and "physio" not in trail
            slack.uninstall("T2")
            slack.change(ana, role="deactivated")
            await product.settle()
            weekend = await week.until(7, 2)
            assert [(post.chat, post.text) for post in weekend] == [
                (ops.id, "⏰ post updates"),
                (ana_at_home.id, "⏰ call Gran"),
            ]
        assert transcript in (ROOT / "docs/teams.md").read_text(), f"Now it is:\n{transcript}"
        assert transcript.partition("\nAna in #ops: remind")[0] in (ROOT / "README.md").read_text()
        assert slack.refusals == telegram.refusals == []
        assert [
            post.text for post in slack.posts if "physio" in post.text and post.chat != ben.id
        ] == []
