# Regular expressions over simplified text, for reading a list of people.
me: 我(?!们)
between: 和|跟|与|还有
