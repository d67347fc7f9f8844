"""The documented name of `consult`, which plug-ins import."""

from steward.domain.usage.model_calls import consult

__all__ = ["consult"]
