"""Telegram, through python-telegram-bot."""

from steward_integrations.telegram.chat import TelegramChat

__all__ = ["TelegramChat"]
