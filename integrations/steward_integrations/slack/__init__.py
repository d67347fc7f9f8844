"""Slack, through async Bolt."""

from steward_integrations.slack.chat import SlackChat
from steward_integrations.slack.installing import OAuth

__all__ = ["OAuth", "SlackChat"]
