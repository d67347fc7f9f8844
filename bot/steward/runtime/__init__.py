"""The workers that empty the inbox, the outbox and the job queue."""
