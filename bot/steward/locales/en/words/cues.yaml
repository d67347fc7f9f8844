# Regular expressions over lower-case text.

# A sentence that only wants words back. Any other may ask for a change, so a gap here is harmless.
talk:
  - >-
    ^(?:(?:so|ok|okay|hey|hi|and|but|hmm|btw|well|please|pls|just)\W+)*(?:(?:can|could|would) (?:you|u) (?:please )?)?(?:(?:what|why|when|where|which|who|whose|how)(?:'?s)?\b(?! about| if| (?:don't|dont|not)\b)|(?:is|are|was|were|does|did|do (?:i|we|you (?!mind))|am|should|has|have (?:i|we)|will it|can i|any|anything)\b(?!.*\b(?:possible|way|chance|able)\b)|(?:tell|show|give|teach) (?:me|us)\b|(?:explain|describe|define|suggest|recommend|summari[sz]e|compare|analy[sz]e|calculate|convert|brainstorm|go on|continue)\b)
  - >-
    ^(?:thanks?|thank you|thx|cheers|hi|hello|hey|good (?:morning|evening|night)|lol|haha|wow|nice|cool|great|interesting|really)\b(?:\W+(?:you|so|a lot|much|that|that's|was|is|great|helpful|again|there))*\W*$
  - >-
    ^i(?:'m| am|m)? (?:feel|feeling|live|love|wonder|was wondering|bored|tired|sad|happy|stressed|curious)\b
# Within talk, the start of something else.
aside:
  - >-
    (?:\b(?:and|then|also|plus|but|so)|,) (?:(?:then|also|just|please|pls|you|can|could) )*(?!(?:what|why|when|where|which|who|how|is|are|was|were|do|does|did|in|on|at|for|of|to|with|if|tell|explain)\b)\w+(?: off| out| up| rid of)? (?:the|my|our|it|that|them|those|everything|all)\b
  - >-
    (?:[,;—]| -) (?!(?:what|why|when|where|which|who|how|or|and)\b)\S+ \S+ \S
# The message asks for a change.
change:
  - >-
    (?:^|[;:,] *|\b(?:and|then|also|actually|please|pls|just|(?:can|could|would|will) you|let's|now) )(?:add|remind|ping|nag|wake|alert|notify|(?:re)?schedule|book|pencil|set|create|move|push|shift|bump|postpone|delay|snooze|skip|pause|resume|rename|change|update|edit|delete|remove|cancel|clear|wipe|erase|drop|scrap|forget|remember|note|jot|save|store|mark|tick|cross|complete|put|assign|invite|turn (?:on|off)|switch|undo|refund|get rid|sort out|tidy|clean up|make (?:it|that|sure|a note)|take .{1,60} off|call off|block)\b
  - >-
    \b(?:don't|do not) let me forget\b
  - >-
    \bi(?:'d| would)? (?:need|want|like) an? (?:reminder|todo|to-do|alarm|event|appointment)\b
# The answer is a text that the person asked for, in which "I" is not Steward.
writing:
  - >-
    (?:^|\b(?:please|you|me) )(?:write(?! (?:down|off|(?:it|that|this) (?:down|off)))|draft|compose|translate|rephrase|rewrite|reword|proofread)\b
  - >-
    \bhow (?:do|would) (?:i|you) say\b
# The message is worth the deep model from the start.
depth:
  - >-
    \b(?:plan (?:my|our|a|an|the|out)|compare|analy[sz]e|prioriti[sz]e|reorgani[sz]e|pros and cons|trade-?offs?|step by step|think (?:hard|through|carefully)|work out|figure out)\b
  - >-
    \b(?:then|after that)\b.+\b(?:then|after that|finally)\b
# The message may state something about its writer.
personal:
  - >-
    \b(?:i|we|call me)\b
  - >-
    ^(?!(?:what|where|who|when|which|how|is|are)\b[^.,!\n]*$)(?s:.*)\b(?:my|mine|our)\b
# A sentence of the answer says that something was changed, or will be.
claim:
  - >-
    \bi(?:'ve| have)?(?: (?:just|now|also|already|successfully|gone ahead and|went ahead and))* (?:added|set|(?:re)?scheduled|booked|created|moved|pushed|postponed|snoozed|renamed|changed|updated|deleted|removed|cancell?ed|cleared|erased|forgotten|saved|stored|noted|marked|put|sent|e-?mailed|ordered|paid|refunded|assigned|invited|turned (?:on|off)|made a note|taken care|done (?:it|that))\b
  - >-
    \bi(?:'ll| will)(?: be sure to)? (?:remind|remember|ping|notify)\b
  - >-
    \b(?:it|that|they|everything|reminders?|todos?|tasks?|events?|meetings?|appointments?|your \w+(?: \w+)?)(?:'s| is| are| has| have)(?: now| all)? (?:been (?:set|added|(?:re)?scheduled|booked|created|moved|changed|updated|deleted|removed|cancell?ed|cleared|saved|marked|sent)|(?:now|all) (?:set|gone|deleted|booked|scheduled))\b
  - >-
    ^\W*(?:(?:all |it's |that's |consider it )?(?:done|set|noted|saved|sorted)\W*(?:[.!,:—–]|$)|(?:added|(?:re)?scheduled|booked|created|moved|updated|deleted|removed|cancell?ed|cleared|saved|marked)(?:\W*$|:| (?:it|that|them|all|the|your|to|for|["“*]))|(?:reminder|todo|task|event) (?:set|added|created|deleted)\b)
  - >-
    \[receipt\]
