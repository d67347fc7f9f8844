# Regular expressions for words inside a tool's arguments.
all_day: '\b(?:(?:for )?(?:the )?(?:whole|entire) day|all[- ]day(?: long)?)\b'
# Things that happen at a time of day, so that a date alone draws a question.
timed: '\b(?:meet(?:ing)?|call|appointment|appt|interview|review|sync|stand-?up|1[:-]1|one[- ]on[- ]one|demo|breakfast|brunch|lunch|dinner|coffee|drinks|dentist|doctor|haircut|class|lesson|session)\b'
article: '^(?:an?|my|our|the) +'
company: '\b(?:with|invite|inviting)\b'
every: '^(?:all(?: of)?|every(?:thing| one| time)?|each(?: of)?|anything|whatever)\b|\b(?:meetings|events|appointments|plans|entries|items|things)\b'
series: '\b(?:series|recurring|repeating|(?:every|each|all)(?: future)? (?:occurrence|instance)s?(?: of)?|altogether|for good|entirely)\b'
just_one: '^(?:just |only )?(?:(?:this|that|the next)(?: one| time| once)?|once|one)(?: only)?$'
next: '\b(?:next|upcoming|coming)\b'
generic: '\b(?:calendar|meetings?|events?|appointments?|appts?|plans?|entry|entries|items?|things?|scheduled?|planned|booked|called|named|titled|with|on|at|in|i have|that|is|are|one)\b'
determiner: '^(?:(?:the|my|our|an?|of|any)(?: +|$))+'
possessive: "'s\\b"
built_in: '\b(?:built[- ]?in|steward)\b'
deadline: '^(?:by|before|until|till|no later than)\b'
inclusive: '^(?:by|until|till|no later than)\b'
plural: '(?:(?<=morning)|(?<=afternoon)|(?<=evening))s\b'
following: '\b(?:following|future|onwards?|from (?:now|then|here) on|going forward)\b'
own_address: '^(?:my|another of my) (?:\w+ )?e-?mail(?: address)?(?:es|s)?(?: is| are|:)'
