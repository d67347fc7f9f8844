"""Facts, notes, documents and a glossary: kept sealed, recalled by meaning, forgotten for good."""
