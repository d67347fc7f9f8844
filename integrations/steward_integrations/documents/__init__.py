"""Takes the text out of text, Markdown, PDF and Word files."""

from steward_integrations.documents.process import read_with_deadline
from steward_integrations.documents.reader import read_document

__all__ = ["read_document", "read_with_deadline"]
