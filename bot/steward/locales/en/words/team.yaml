# Regular expressions over lower-case text, for reading who is meant.
me: me|myself|i
their_time: '(?:(?<=\d)|(?<=\d[ap]m)|(?<=\d [ap]m)|(?<=noon)) (?:in )?(?:his|her|their) (?:local )?time(?: ?zone)?\b'
lasting: for
between: and|&|with|,
before_space: '(?:the )?#|the '
after_space: '''s\b| (?:channel|group)\b'
possessive: '''s\b'
our_fact: (?:our|we)\b
shared_calendar: our|shared|team|channel|group|family|household
us: '(?:all of |both of )?us(?: all| both)?|every(?:one|body)(?: here)?|the (?:whole )?(?:team|group|channel|family)'
company: ' with $'
pronoun: him|her|them
one_on_one: '1[:-]1|1[ -]?on[ -]?1|one[ -](?:on|to)[ -]one|\b121\b'
for: ' for'
