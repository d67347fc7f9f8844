# What shows that words taken for a title or a fact are more than that.
# Regular expressions over lower-case text, with quotations left out.

# A clause for Steward, after the title's end.
aimed:
  - >-
    (?:[,;.!?] |\b(?:and|then|also|but|btw) )(?:(?:and|also|then|btw|oh|please),? )*(?:what(?:'?s| is| are| do| time| should)|when (?:is|am)|how (?:many|much|long|do|can)|do i|am i|should i|(?:can|could|would|do) you|(?:show|tell|give|teach|help|write|find|draft) me)\b
  - >-
    [;.!?] (?:(?:and|also|btw|oh),? )*(?:what|when|where|which|who|why|how|is|are|any)\b
  - >-
    \S (?:nag me|keep reminding me)\b
condition:
  - >-
    \S (?:unless|except|(?:but|only) (?:if|when|not|only)|depending on|provided that) \S
  - >-
    \S (?:before|after) \d\d?(?::\d\d)?$
correction:
  - >-
    \b(?:no,? wait|wait,? no|(?:sorry|no|oops),? i meant?|scratch that|or rather|actually,? make (?:it|that))\b
# It describes things that somebody has to think up.
description:
  - >-
    ^(?:whatever|(?:everything|anything|what|all|the (?:stuff|things)) (?:that )?(?:i|we|you)(?:'ll| will)? need|the (?:usual )?(?:stuff|things) for)\b|\bthe ingredients (?:for|of)\b
question:
  - \?$

# The rest are only doubts. They send a message to the model, if there is one.
clause:
  - >-
    [a-z]{4}[.!?] +\w+ \w+ \w|[,;] (?:and|but|then|also|so) \w+ \w+ \w|;
  - >-
    , (?:any|got any|what|which|who|why|how|is|are|do|does|can|should|will) \w
  - >-
    \b(?:and|then) (?:think of|suggest|recommend|explain|describe|translate|summari[sz]e|calculate|work out|make up|come up with|let me know)\b
# Several things, named by their number or their purpose.
plural:
  - >-
    ^(?:(?:all )?the (?:\w+ ){0,2}\w+s (?:for|needed|to make)|enough|something|anything|everything|what|each of)\b
  - >-
    ^\w+s (?:that |which )?(?:i|we|you|an? \w+) (?:can|could|would|might|will|need)\b|\bfor each\b
# In a whole message: it depends on something, or changes its mind.
hedge:
  - >-
    (?<!ask)(?<!check)(?<!see)(?<!find out)(?<!know) if \w|\b(?:assuming|permitting|whenever|whichever|as long as|otherwise)\b
  - >-
    \w, (?:er|erm|um|uh|make that|hang on|hold on|wait|no|oh no|sorry|actually|i mean)\b
  - >-
    \b(?:schedule|book|create|set up|add) (?:two|three|four|five|six|several|some|a few) (?:\w+ )?(?:reminders|sessions|lessons|meetings|events|slots|blocks|tasks|todos)\b
# In a request with no time, it may say when in words that the grammar does not read.
occasion:
  - >-
    ^(?:at|in|on|by|around|during|right|just|halfway|sometime)\b|\b(?:when(?:ever)?|once|as soon as|before|after|if|at a time|(?:next|every) time|the (?:moment|minute))\b|, 
# In a whole message: a question follows the request.
afterthought:
  - >-
    \w \w+ \w+[,.;] (?:(?:and|also|btw) )?(?:how|what|why)\b(?! about| if)
  - >-
    \w \w+[,.;] (?:(?:and|also|btw) )?(?:how|what|why|which|who|where)\b(?! about| if).*\?$
# In a message after a model's prose, it may mean that prose.
pointer:
  - >-
    \b(?:it|them|those|these)\b|\b(?:that|this)(?:\W*$|,| (?:to|for|in|into|on|at|as|down|one|list|recipe|plan|today|tonight|tomorrow|every|next)\b)
  - >-
    \bthe (?:(?:first|second|third|fourth|fifth|last|top|other)\b(?! of| \w+day| day)|ingredients|steps|items|above|recipe)
# The same, in a title alone, where these words cannot be the request's own.
pronoun:
  - >-
    \b(?:that|this|ones?|both|the (?:lot|rest|same|list)|number \w+)\b|^(?:all|everything|#?\d+)$
