# Regular expressions over lower-case text, for reading who is meant.
me: me|myself|i
their_time: '(?:(?<=\d)|(?<=\d[ap]m)|(?<=\d [ap]m)|(?<=noon)) (?:in )?(?:his|her|their) (?:local )?time(?: ?zone)?\b'
lasting: for
between: and|&|with|,
