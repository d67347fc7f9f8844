"""The tools for approvals and hand-offs."""
