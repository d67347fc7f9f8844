class SetupError(Exception):
    """Steward cannot start. The message names the setting and the cure, never a secret."""
