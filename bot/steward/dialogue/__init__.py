"""The conversation's rules, with no I/O: acts, selections, state and the policy."""
