talk_thanks: Prego.
