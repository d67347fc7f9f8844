"""Slack, through async Bolt."""

from steward_integrations.slack.chat import SlackChat
from steward_integrations.slack.oauth import OAuth

__all__ = ["OAuth", "SlackChat"]
