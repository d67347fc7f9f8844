"""A reader for each kind of file. Each yields rows, and knows no person and no database."""
