"""The memory's tools."""
