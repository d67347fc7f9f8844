"""One person on two platforms. Each side keeps its own items, under its own key."""
