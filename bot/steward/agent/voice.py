"""A voice note becomes text, which is shown and then handled as if it had been typed."""

from steward.agent.turn import Turn
from steward.contracts.lanes import Lane
from steward.contracts.messages import Event, Message
from steward.contracts.text import Text
from steward.contracts.transcriber import Inaudible
from steward.tools.results import Refuse, Result
from steward.tools.services import Services
from steward.tools.turn_context import AsyncTurnContext, TurnContext

LARGEST_FILE = 20 * 2**20
MOST_MINUTES = 5
SECONDS = 300


def is_spoken(event: Event) -> bool:
    return isinstance(event, Message) and any(each.kind == "voice" for each in event.attachments)


async def listen(turn: Turn, message: Message) -> str | Text:
    """What was said, or why that cannot be told."""
    services, note = turn.services, message.attachments[0]
    actx = AsyncTurnContext(services, turn.open_context, turn.show)
    if len(message.attachments) > 1:
        return await actx.say("agent.voice_alone")
    if not services.transcriber:
        return await actx.say("agent.voice_not_installed")
    name = note.name or (await actx.say("agent.voice_note")).plain
    try:
        await turn.show()
        audio = await actx.download(note.model_copy(update={"name": name}), LARGEST_FILE)
        transcribe = services.transcriber.transcribe
        said = await services.shared(_lane).run(transcribe, audio, MOST_MINUTES * 60)
    except TimeoutError:
        return await actx.say("agent.voice_too_slow")
    except Refuse as refusal:
        return refusal.result.text
    except Inaudible as error:
        return await actx.say(f"agent.voice_{error.why}", limit=MOST_MINUTES)
    return said or await actx.say("agent.voice_silent")


def as_typed(turn: Turn, ctx: TurnContext, message: Message, said: str) -> None:
    """Someone else's voice note is a quotation, and never a request."""
    forwarded = message.attachments[0].forwarded
    turn.reply(ctx, Result(text=ctx.say("agent.voice_heard", said=said), outside=forwarded))
    words = {"quoted": said} if forwarded else {"text": f"{message.text} {said}".strip()}
    turn.event = turn.journal.event = message.model_copy(update={"attachments": (), **words})
    turn.mark("transcribed")


def _lane(_: Services) -> Lane:
    """One at a time, since each takes every core."""
    return Lane("voice", 1, SECONDS)
