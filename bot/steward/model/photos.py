"""A photo as a model takes it: upright, small, and without its place and time."""

from asyncio import to_thread
from collections.abc import Sequence
from io import BytesIO

from steward.contracts.messages import Attachment
from steward.contracts.model import Picture
from steward.contracts.text import Text
from steward.domain.usage.model_calls import obstacle
from steward.tools.async_context import AsyncToolContext
from steward.tools.results import Refuse
from steward.tools.turn_context import TurnContext

MOST_PHOTOS = 4
LARGEST_FILE = 20 * 2**20
MOST_PIXELS = 64_000_000
LONGEST_SIDE = 1568
FORMATS = ("JPEG", "PNG", "WEBP", "GIF")


def is_photo(attachment: Attachment) -> bool:
    return attachment.kind == "photo" or attachment.media_type.startswith("image/")


def refusal(ctx: TurnContext, attachments: Sequence[Attachment]) -> Text | None:
    """Why these, of which some are photos, cannot go to a model."""
    if len(attachments) > MOST_PHOTOS or not all(map(is_photo, attachments)):
        return ctx.say("model.photo_alone", limit=MOST_PHOTOS)
    why = obstacle(ctx)
    return ctx.say(f"usage.cannot_{why}") if why in ("no_model", "switched_off") else None


async def fetch(actx: AsyncToolContext, photo: Attachment) -> Picture:
    name = photo.name or (await actx.say("model.photo")).plain
    content = await actx.download(photo.model_copy(update={"name": name}), LARGEST_FILE)
    if not (jpeg := await to_thread(_shrunk, content)):
        raise Refuse(await actx.say("model.bad_photo", limit=MOST_PIXELS // 10**6))
    return Picture(jpeg=jpeg)


def _shrunk(content: bytes) -> bytes | None:
    from PIL import Image, ImageOps

    saved = BytesIO()
    try:
        with Image.open(BytesIO(content), formats=FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                return None
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    page = Image.new("RGB", upright.size, "white")
    page.paste(upright, mask=upright)
    page.save(saved, "JPEG", quality=85)
    return saved.getvalue()
