"""Real `steward serve` processes."""

import asyncio
import os
import sys


async def start_serve(home, servers, output=asyncio.subprocess.PIPE, **settings):
    """Open to everyone, with pacing and the rate limit off."""
    kept = ("PATH", "HOME", "HF_", "SSL_", "PYTHON")
    env = {name: value for name, value in os.environ.items() if name.startswith(kept)}
    env |= {"STEWARD_HOME": str(home), "STEWARD_PORT": "0", "STEWARD_TELEGRAM_ALLOW": "*"}
    env |= {"STEWARD_RATE_LIMIT": "0", "STEWARD_SEND_RATE": "0", "STEWARD_TIMEZONE": "UTC"}
    for server in servers:
        env |= server.env
    home.mkdir(exist_ok=True)
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "steward", "serve"),
        cwd=home,
        env=env | settings,
        stdout=output,
        stderr=asyncio.subprocess.STDOUT,
    )
