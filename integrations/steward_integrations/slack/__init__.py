"""Slack, through async Bolt."""

from steward_integrations.slack.chat import SlackChat

__all__ = ["SlackChat"]
