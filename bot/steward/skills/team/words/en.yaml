# Regular expressions over lower-case text, for reading a list of people.
me: me|myself|i
between: and|&|with|,
