"""Lists that stay pinned in their chat and keep themselves up to date."""
