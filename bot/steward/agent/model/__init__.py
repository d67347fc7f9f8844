"""The model tiers: what answers when no rule is sure."""
