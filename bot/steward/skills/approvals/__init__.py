"""What needs another person: approvals, and handing over to a human."""
