# Regular expressions over one lower-case sentence.

# It wants words back.
question:
  - >-
    ^(?:(?:so|ok|okay|hey|hi|and|but|also|oh|hmm|btw|well|please|pls|just)\W+)*(?:(?:can|could|would) (?:you|u) (?:please )?)?(?:(?:what|why|where|which|who|whose|how)(?:'?s)?\b(?! about| if| (?:don't|dont|not)\b)|when(?:'s| is| are| was| were| do| does| did| will| should)\b|(?:is|are|was|were|does|did|do (?:i|we|you (?!mind))|am|should|has|have (?:i|we|you)|will it|can i|any|anything)\b(?!.*\b(?:possible (?:to|for)|way|chance|able)\b)|(?:tell|show|give|teach) (?:me|us|an example)\b|(?:explain|describe|define|suggest|recommend|summari[sz]e|compare|analy[sz]e|calculate|convert|brainstorm)\b)
# It asks for a text, in which "I" is not Steward.
writing:
  - >-
    (?:^|\b(?:please|you|me|and|also|then) )(?:write(?! (?:down|off|(?:it|that|this) (?:down|off)))|draft|compose|translate|rephrase|rewrite|reword|proofread)\b
  - >-
    \bhow (?:do|would) (?:i|you) say\b|\bwhat (?:to|(?:do|should) i|i should) (?:say|write|answer|reply|tell)\b
  - >-
    ^(?:(?:give me|i need|i want) )?(?:an? )?(?:\w+ ){0,3}(?:poem|story|song|haiku|limerick|speech|toast|caption|excuse|apology|(?:note|letter|message|text|e-?mail|reply) (?:to|for) (?!self|myself))\b
# It names a kind of thing that Steward keeps.
item:
  - >-
    \b(?:remind(?:ers?)?|to-?dos?|tasks?|events?|meetings?|appointments?|alarms?|calendar|memory|(?:my|our|your|shopping|grocery) (?:\w+ )?(?:list|notes))\b
# It asks for a change, whatever the answer is.
order:
  - >-
    (?:^|[;:,] *|\b(?:and|then|also|please|pls|just|(?:can|could|would|will) you|now) )(?:(?:remind|ping|nag|wake|alert|notify) (?:me|us)\b(?! (?:again )?(?:what|who|why|how|which|where|of the|when (?:is|was|the))\b)|(?:re)?schedule (?!for|of|is)\b|snooze\b|(?:remember|note) that\b|(?:add|put|set|create|move|push|postpone|rename|change|update|delete|remove|cancel|clear|mark|take)\b.*\b(?:reminders?|to-?dos?|alarms?|(?:my|our) (?:\w+ ){0,2}(?:list|calendar|meetings?|appointments?|tasks?|events?))\b)
  - >-
    \b(?:don't|do not) let me forget\b
  - >-
    \bi(?:'d| would)? (?:need|want|like) an? (?:reminder|todo|to-do|alarm)\b
# It asks for a change, unless the answer shows that a text was meant.
change:
  - >-
    (?:^|[;:,] *|\b(?:and|then|also|actually|please|pls|just|(?:can|could|would|will) you|let's|now) )(?:add|book|pencil|set|move|push|shift|bump|postpone|delay|skip|pause|resume|rename|change|update|delete|remove|cancel|clear|wipe|erase|drop|scrap|forget|jot|save|store|mark|tick|cross|put|assign|invite|turn (?:on|off)|undo|refund|get rid|sort out|tidy|clean up|make (?:it|that|sure|a note)|take .{1,60} off|call off|block)\b(?! (?:\d+ (?:and|to|plus) \d+|simply|another way|about|of|is|vs)\b)
# The message is worth the deep model from the start.
depth:
  - >-
    \b(?:plan (?:my|our|a|an|the|out)|compare|analy[sz]e|prioriti[sz]e|reorgani[sz]e|pros and cons|trade-?offs?|step by step|think (?:hard|through|carefully)|work out|figure out)\b
  - >-
    \b(?:then|after that)\b.+\b(?:then|after that|finally)\b
# A clause may state something lasting about its writer.
personal:
  - >-
    (?<!if )(?<!when )(?<!until )\b(?:i|we)\b(?!'d|'ll| (?:need|should|must|want|wish|have to|will|might|could|mean|guess|think|did)(?:n't)?\b)|\bcall me\b
  - >-
    \b(?:my|our) (?:[\w']+ ){1,3}(?:is|are|has|have|lives|works|likes|loves|hates)\b|^(?:my|our)\b|(?:\b(?:is|are)|'s) (?:my|our|mine)\b
# In an answer, it says that something was changed, or will be.
claim:
  - >-
    \bi(?:'ve| have)?(?: (?:just|now|also|already|successfully|gone ahead and|went ahead and))* (?:added|set(?! out)|(?:re)?scheduled|booked|created|moved|pushed|postponed|snoozed|renamed|changed|updated|deleted|removed|cancell?ed|cleared|erased|forgotten|saved|stored|noted|marked|put(?! together)|sent|e-?mailed|ordered|paid|refunded|assigned|invited|turned (?:on|off)|made a note|taken care|done (?:it|that))\b
  - >-
    \bi(?:'ll| will)(?: be sure to)? (?:remind|remember|ping|notify)\b
  - >-
    \b(?:(?:^|(?<=[,—] ))(?:it|that|they|everything)|reminders?|todos?|tasks?|events?|meetings?|appointments?|your \w+(?: \w+)?)(?:'s| is| are| has| have)(?: now| all)? (?:been (?:set|added|(?:re)?scheduled|booked|created|moved|changed|updated|deleted|removed|cancell?ed|cleared|saved|marked|sent)|(?:now|all) (?:set|gone|deleted|booked|scheduled))\b
  - >-
    ^\W*(?:(?:all |it's |that's |consider it )?(?:done|set|noted|saved|sorted)\W*(?:[.!,:—–]|$)|(?:added|(?:re)?scheduled|booked|created|moved|updated|deleted|removed|cancell?ed|cleared|saved|marked)(?:\W*$|:| (?:it|that|them|all|the|your|to|for|["“*]))|(?:reminder|todo|task|event) (?:set|added|created|deleted)\b)
  - >-
    \b(?:it|that)(?:'s| is) (?:now )?(?:(?:on|off|in) your (?:\w+ )?(?:list|calendar) now|taken care of)\b|^\W*(?:\w+\W+)?(?:all |it's |they're )?gone\W*$
  - >-
    \[receipt\]|^✓
