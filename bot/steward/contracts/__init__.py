"""Frozen data that crosses layers, and the ports that integrations fill."""
