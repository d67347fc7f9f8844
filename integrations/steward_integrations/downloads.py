"""Fetches a file that someone sent in a chat."""

from collections.abc import Mapping

import aiohttp

from steward.contracts.chat import Rejected, RetryLater

TIMEOUT = aiohttp.ClientTimeout(total=60)


async def download(
    session: aiohttp.ClientSession, url: str, limit: int, headers: Mapping[str, str] | None = None
) -> tuple[bytes, str]:
    """The content and its media type. Reading stops as soon as `limit` bytes are passed."""
    content = bytearray()
    try:
        async with session.get(url, headers=headers, timeout=TIMEOUT) as response:
            if response.status == 429 or response.status >= 500:
                raise RetryLater(f"download failed with status {response.status}")
            if response.status != 200:
                raise Rejected(f"download failed with status {response.status}")
            async for chunk in response.content.iter_any():
                content += chunk
                if len(content) > limit:
                    raise Rejected("file too large")
            return bytes(content), response.content_type
    except (aiohttp.ClientError, TimeoutError):
        # The cause quotes the URL, which can hold a token.
        raise RetryLater("download interrupted") from None
