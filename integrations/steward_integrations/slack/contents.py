"""What Slack's messages hold: words, files, links and threads, with the look-ups they need."""

from contextlib import suppress

from steward.contracts.chat import ChatError, PartialThread, Rejected, RetryLater, Unreachable
from steward.contracts.messages import Address, Attachment, Mention, Quote
from steward_integrations.slack import markup
from steward_integrations.slack.api import Json, chat_errors
from steward_integrations.slack.workspace import Workspace

# Each costs a look-up, and Slack waits three seconds for its acknowledgement.
MOST_MENTIONS = 10
LONGEST_THREAD = 200
MEDIA = {"image": "photo", "audio": "voice", "video": "video"}


async def words(workspace: Workspace, text: str) -> tuple[str, tuple[Mention, ...]]:
    """Slack's `text` as it was typed, and the other people whom it mentions."""
    others = [each for each in markup.mentioned(text) if each != workspace.bot_user]
    users = [user for each in others[:MOST_MENTIONS] if (user := await workspace.user(each))]
    names = {user.id: user.name or user.id for user in users}
    mentions = tuple(Mention(text=f"@{names[user.id]}", user=user) for user in users)
    for channel in markup.NAMELESS_CHANNEL.findall(text)[:MOST_MENTIONS]:
        names[channel] = await workspace.channel_name(channel)
    return markup.typed(text, workspace.bot_user, names), mentions


async def attachment(workspace: Workspace, file: Json) -> Attachment:
    if file.get("file_access") == "check_file_info":
        # A file in a channel shared with another organisation arrives as a stub.
        with suppress(Rejected, Unreachable), chat_errors():
            file = (await workspace.client.files_info(file=file["id"]))["file"]
    media_type = file.get("mimetype", "")
    # A linked file lives on someone else's host, which must not be sent the bot's token.
    url = "" if file.get("is_external") else file.get("url_private", "")
    is_clip = file.get("subtype") == "slack_audio"
    kind = "voice" if is_clip else MEDIA.get(media_type.partition("/")[0], "file")
    return Attachment.model_validate(
        {
            "kind": kind if url else "other",
            "reference": f"{workspace.tenant} {url}" if url else "",
            "name": file.get("name") or "",
            "media_type": media_type,
            "size": file.get("size", 0),
        }
    )


async def quote(workspace: Workspace, channel: str, message: Json) -> Quote:
    """The link is left out if Slack will not give it."""
    text, _ = await words(workspace, markup.in_full(message))
    link = message.get("permalink", "")
    if channel and not link:
        with suppress(ChatError), chat_errors():
            found = await workspace.client.chat_getPermalink(
                channel=channel, message_ts=message["ts"]
            )
            link = found.get("permalink", "")
    return Quote(text=text, link=link)


async def reacted_to(workspace: Workspace, message_id: str) -> Quote:
    """`reactions.get` returns the message too, and is spared the limit on reading history."""
    channel, _, ts = message_id.partition(":")
    with chat_errors():
        found = await workspace.client.reactions_get(channel=channel, timestamp=ts)
    return await quote(workspace, channel, {"ts": ts} | found["message"])


async def thread(workspace: Workspace, at: Address) -> list[str]:
    """What people said, without bots' messages. Raises `PartialThread` if its end is missing."""
    if not at.thread:
        return []
    messages: list[Json] = []
    channel, cursor = await workspace.channel(at.chat), None
    while cursor != "" and len(messages) < LONGEST_THREAD:
        try:
            with chat_errors():
                page = await workspace.client.conversations_replies(
                    channel=channel, ts=at.thread, limit=LONGEST_THREAD, cursor=cursor
                )
        except RetryLater:
            # Some apps may read one page a minute.
            if not messages:
                raise
            break
        messages += page["messages"] or []
        cursor = (page["response_metadata"] or {}).get("next_cursor") or ""
    lines = []
    for message in messages:
        spoken = "user" in message and not message.get("bot_id")
        if spoken and (user := await workspace.user(message["user"])):
            lines.append(f"{user.name}: {(await words(workspace, markup.in_full(message)))[0]}")
    if cursor:
        raise PartialThread(lines)
    return lines
