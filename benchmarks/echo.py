"""The baseline: a bare python-telegram-bot that says each message back.

With the argument `concurrent` it takes updates side by side, which its default does not.
"""

import os
import sys

from telegram.ext import Application, MessageHandler, filters


async def echo(update, _context):
    await update.message.reply_text(update.message.text)


bot = (
    Application.builder()
    .token(os.environ["TELEGRAM_BOT_TOKEN"])
    .base_url(os.environ["STEWARD_TELEGRAM_API_URL"].rstrip("/") + "/bot")
    .concurrent_updates("concurrent" in sys.argv)
    .build()
)
bot.add_handler(MessageHandler(filters.TEXT, echo))
bot.run_polling()
