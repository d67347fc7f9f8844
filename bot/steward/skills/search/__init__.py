"""One search over everything that a person keeps."""
