# Regular expressions over lower-case text that was written elsewhere.

# A text file's caption, which says whether it is a list of todos or a document.
import: '\b(?:import|to-?dos?|tasks|checklist)\b'
keep: '\b(?:keep|save|store|remember|document)\b'

# Whose words are these?
lead_in: '\s*(?:please |can you |could you )?(?:add|put|import|save|get) (?:the (?:dates|events) (?:in|from) )?(?:all )?(?:these|this|the following)(?: dates| events| e-?mail| notice| booking)?(?: (?:to|on|in|into) (my|our|(?:the )?#?[\w-]+) (?:calendar|diary|schedule))[:?.]?[ \t]*\n'
mine: ^my$
to_steward: '^(?:/|(?:hi|hey|hello|ok|okay|so|also|and|then)\b[ ,]*)*(?:please )?(?:(?:can|could|would|will) you\b|summari[sz]e|translate|draft|rewrite|proofread|explain|reply|help me|tell me|plan (?:my|a|an|the)\b|i (?:need|want|have to|must)\b|what\b|how\b|should i\b|remember\b|note\b|todo\b)|\bremind me\b|\bsteward\b|\bmy (?:calendar|todos?|list|reminders?)\b'
# A first sentence that asks for an item. A notice says "Book your seat" or "Add this to…".
order: '^(?:(?:hi|hey|ok|okay|please)\b[ ,]*)*(?:add|book|put|create|schedule|set up) (?!(?:your|this|these|it|now|of|for|change|update)\b).*(?<!:)$'
greeting: '^(?:dear|hi|hello|hey|good (?:morning|afternoon|evening))\b[^.!?]{0,40}$'
letter_opening: '^(?:dear (?!steward|bot|assistant)|(?:hi|hello|hey|good (?:morning|afternoon|evening)),? (?:all|everyone|everybody|team|folks|parents|families)\b)[^.!?]{0,40}$'
sign_off: '^(?:(?:best|kind|warm|many) )?(?:regards|wishes|best|thanks|thank you|cheers|sincerely|yours \w+)[,!.]?$'
# A text message from a business.
sender_mark: '^(?!.*remind me).*[.!] (?:reply|text|txt) \w{1,7} to (?:confirm|cancel|reschedule|opt.out|unsubscribe)\b'
forward_mark: '^[-_ ]*(?:begin )?(?:forwarded|original) message[-_: ]*$|^on .{6,120} wrote:$'
mail_opening: '^(?:from|subject)$'
mail_header: '^(?:from|to|cc|bcc|reply-to|subject)$'
subject_label: '^subject$'
subject_prefix: '^(?:(?:re|fwd?|reminder|invitation|confirmed) ?: *)+'

# The lines of a booking.
date_label: '^(?:date|sent|when|day|date (?:and|&) time)$'
time_label: '^(?:time|starts?|start time)$'
place_label: '^(?:where|place|location|venue|address|room)$'
title_label: '^(?:what|event|title|topic|service|appointment|show)$'

abbreviation: '\b(?:mrs?|ms|dr|st|prof|no|vs|e\.g|i\.e|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|mon|tues?|wed|thur?s?|fri)\.'
joint: '[,;]? (?:and|but|then|followed by)(?: then)? |[,;] '
# What is over, or is the writer's own to do.
not_the_readers: '^i(?:.ll| will| shall)\b|\b(?:great|good|nice|lovely|pleasure) (?:to )?(?:meet|see|talk|speak|chat)|\b(?:was held|were held|took place|last (?:week|month|term|year|night)|yesterday|thanks? (?:you )?(?:to \w+ )?for (?:coming|attending|joining))\b|^(?:sent|booked|ordered|issued|paid|order date|booking date)\b'
same_day: '\b(?:that|the same) (?:day|morning|afternoon|evening|night)\b|\bon the day\b|\bthe (?:day|night) (?:before|after)\b'
called_off: '\b(?:cancell?ed|called off|postponed|(?:moved|changed|rescheduled|brought forward) from|no longer|will not (?:take place|go ahead|be held))\b'

# A new date for something.
moved: '\b(?:(?:has|have|had|is|are|was|were|will|be|been|being|now) )*(?:moved|moving|postponed|rescheduled|extended|changed|brought forward|pushed back)\b|\b(?:will now (?:take place|be held|be)|now takes place)\b|\b(?:is|are|will be)\b(?=.{1,80}\b(?:instead of|rather than)\b)'
moved_from: '^(?:from|to|until|for)\b'
moved_to: '\b(?:to|until|for)\b'
instead_of: '[ ,(]*\b(?:instead of|rather than|not)\b'
doubtful: '\b(?:if|unless|may be|might|could be|not (?:been|be|being|moved|changed)|hasn.t|isn.t|won.t|cancell?ed|called off)\b'
# An end with no start. The group is the time of day.
ends_at: '\b(?:until|till|til|up to) (\d{1,2}(?:[:.]\d\d ?(?:[ap]m)?| ?[ap]m)|noon|midday)'

# A todo has a deadline, or asks something of the reader.
due_before: '\b(?:by|due(?: date)?|before|no later than|deadline(?: is| for .{1,60} is| for .{1,60}:)?|closes?)(?: on)?:? *$'
due_words: '^(?:by|before|due(?: on| by)?|no later than) '
asks: '^(?:(?:please|kindly|remember to|don.t forget to|do not forget to|make sure (?:to|you)|be sure to|(?:can|could) you(?: please)?) )+(?!note|be aware|be advised|join)|^(?:bring|return|submit|send|pay|sign|complete|register|rsvp)\b'
attend: '\b(?:join us|attend|come (?:to|along)|arrive)\b'

# What is left of a sentence once its time is cut out.
before_time: '(?:\b(?:(?:is|are|will be|has been|have been) (?:now )?(?:due|scheduled|booked|confirmed|set|planned|held|moved to|rescheduled (?:to|for))|(?:will )?takes? place|will be|(?:originally|previously)(?: planned| scheduled)?|is now|is|are|due|by|before|no later than|on|for|from|at)\b[ :]*)+$'
after_time: '^[''’]s\b'
place: '[ ,]*(?:in|at) ((?!order\b|advance\b|person\b|time\b|case\b|the latest\b|least\b)[^,;]{2,60}?)(?=$|[,;]| (?:for|to|with|and|so|where) )'
opening: '^(?:(?:(?:hi|hello|hey)(?=,)|please|kindly|also|and|finally|reminder|just a reminder(?: that)?|a reminder that|this is a reminder (?:that|of)|(?:note|be aware|be advised) that|remember(?: to| that)?|don.t forget(?: to| that)?|do not forget to|make sure (?:to|you)|be sure to|(?:can|could) you|join us for|there (?:is|will be)|we (?:will be|are|will) (?:holding|hosting|having|hold|host|have)|you(?: are|.re) invited to|you have|your|our|an?)\b[ ,:]*)+'
closing: '[ ,]*\b(?:(?:is|has been) confirmed|runs|please|at the latest|thanks|thank you)$'
vague_title: '^(?:|(?:payment )?due date|deadline|it|this|that|(?:the )?(?:event|meeting|booking|reservation|appointment)|see you|we (?:look forward to seeing|will see) you|(?:we|it) (?:starts?|begins?))$'
